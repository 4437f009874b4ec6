"""Made-up pages for the reader's models, put together at random from the parts that pages have.

The saved pages are nearly all large and from big sites. These add what they lack: small pages, plain markup,
and parts whose right reading is known, such as a note in an aside. Their sentences come from the saved pages.
"""

from collections.abc import Iterator
from html import escape
from random import Random
from typing import NamedTuple

_NEUTRAL = "", "", "content", "text", "wrap", "post", "entry-content", "article-body", "x4", "part", "box", "row"
_BOILERPLATE = [
    "newsletter",
    "newsletter-box",
    "authorBio",
    "related",
    "related_links",
    "share",
    "pullquote",
    "reflist",
    "promo",
    "ad-slot",
    "subscribe-box",
    "login-prompt",
    "sidebar",
    "cookie-consent",
    "donate",
    "disclaimer",
]
_COMMENTS = ["comments", "comment-list", "comentarios", "liste-commentaires", "Kommentare", "reviews"]
_SUBJECTS = [
    "history",
    "share-price",
    "related-work",
    "comments",
    "informed-consent",
    "credit-cards",
    "release-date",
    "menu",
    "costs",
    "bio",
]
_NOTES = "note", "warning", "alert error", "admonition tip", "callout", "notice", "", ""
_LABELS = [
    "Home",
    "News",
    "Sport",
    "About",
    "Contact",
    "Shop",
    "Events",
    "Help",
    "Search",
    "Archive",
    "Jobs",
    "Weather",
]
_PROMPTS = (
    "Log in or create a free account to save this article and to follow its author.",
    "Sign up for our newsletter, and get the best of our stories in your inbox every week.",
    "© 2024 The Publisher. All rights reserved. No part of this site may be reproduced without permission.",
    "You must be logged in to post a comment. New here? Register now, it only takes a minute.",
    'You must be <a href="/login">logged in</a> to post a comment on this story.',
    '<a href="/join">See our offers</a>',
)
_STATED = '<script type="application/ld+json">{{"@type": "{}"}}</script>'


class Example(NamedTuple):
    html: str
    url: str | None
    type: str
    text: str


def examples(sentences: list[str], boilerplate: list[str], seeds: range) -> Iterator[Example]:
    for seed in seeds:
        yield _Writer(sentences, boilerplate, Random(seed)).page()


class _Writer:
    def __init__(self, sentences: list[str], boilerplate: list[str], random: Random) -> None:
        self.sentences, self.boilerplate, self.random = sentences, boilerplate, random
        self.main: list[str] = []
        self.longest = random.choice([1, 1, 2, 4])
        self.naming = self.pick("id", "id", "class")
        self.is_terse = random.random() < 0.15

    def pick(self, *options: str) -> str:
        return self.random.choice(options)

    def count(self, *options: int) -> range:
        return range(self.random.choice(options))

    def words(self, most: int, is_main: bool = False) -> str:
        words = self.random.choice(self.sentences).split()[: self.random.randint(most // 2, most)]
        return self.written(" ".join(words)[: most * 8].rstrip(".,"), is_main)

    def prose(self, is_main: bool = False) -> str:
        if self.is_terse:
            return f"{self.words(10, is_main)}."
        texts = self.random.choices(self.sentences, k=self.random.randint(1, self.longest))
        return self.written(" ".join(texts), is_main)

    def short_sentence(self) -> tuple[str, str]:
        """In two parts."""
        words = [word[:8] for word in self.random.choice(self.sentences).split()[: self.random.randint(3, 7)]]
        self.main.append(" ".join(words))
        return escape(" ".join(words[:-1])), escape(words[-1])

    def written(self, text: str, is_main: bool) -> str:
        self.main += [text] * is_main
        return escape(text)

    def box(self, content: str, *names: str, tag: str = "div") -> str:
        return f'<{tag} {self.pick("class", "class", "id")}="{self.pick(*names or _NEUTRAL)}">{content}</{tag}>'

    def paragraphs(self, *counts: int, is_main: bool = False, form: str = "<p>{}</p>") -> str:
        return "".join(form.format(self.prose(is_main)) for _ in self.count(*counts))

    def links(self) -> str:
        links = "".join(f'<li><a href="/{n}">{self.pick(*_LABELS)}</a></li>' for n in self.count(1, 3, 6, 30))
        return self.box(f"<ul>{links}</ul>", tag=self.pick("div", "header"))

    def small_print(self) -> str:
        text = self.pick(*_PROMPTS, *map(escape, self.random.choices(self.boilerplate, k=9)))
        return self.box(f"<p>{text}</p>{self.pick('', self.links())}", "bottom", "info", *_NEUTRAL[:5])

    def teasers(self, *counts: int, is_main: bool = False) -> str:
        form = self.pick(
            '<div class="card"><h3><a href="/{0}">{1}</a></h3><p>{2}</p></div>',
            '<article><h2><a href="/{0}">{1}</a></h2><p>{2}</p></article>',
            '<div class="item"><h2><a href="/{0}">{1}</a></h2><p>{2}</p><a href="/{0}">More</a></div>',
            '<li>{0}. <a href="/{0}">{1}</a></li>',
            '<div class="topic"><div><a href="/t/{0}">{1}</a></div><a href="/members/{0}">user{0}</a></div>',
            '<div class="item"><img><div><a href="/p/{0}">{1}</a></div><div class="price">${0}9.00</div></div>',
        )
        items = (
            form.format(n + 1, self.words(9, is_main), self.prose(is_main and "{2}" in form))
            for n in self.count(*counts)
        )
        return self.box("".join(items), "", "list", "more", tag=self.pick("div", "section"))

    def posts(self, *counts: int, is_main: bool = False) -> str:
        name = self.pick("post", "message", "comment", "answer", "reply", "forum-post", "topic", "x7")
        posts = []
        for number in self.count(*counts):
            body = self.paragraphs(1, 1, 2, is_main=is_main, form=self.pick("<p>{}</p>", "{}<br>"))
            # Whether a quotation repeats a post is told later, by its words.
            is_quoted = is_main and self.random.random() < 0.1
            lead = self.written(f"user{number + 7} said:", is_quoted)
            quotation = f"<blockquote><div>{lead}</div>{self.prose(is_quoted)}</blockquote>"
            extra = (
                quotation if is_quoted else self.pick(*[""] * 7, *[self.box(self.prose(), "signature")] * 2, quotation)
            )
            author = f'<div><a href="/members/{number}">user{number}</a><div>Posts: {number}</div></div>'
            text = f'<div class="{name}-{"text" if self.longest == 1 else "body"}">{body}{extra}</div>'
            posts.append(f'<div class="{name}">{author}{text}<div><a href="#reply">Reply</a></div></div>')
        return "".join(posts)

    def section(self, name: str) -> str:
        """One that is named for its subject, whatever else that name may mean."""
        heading = self.written(name.capitalize(), True) if self.random.random() < 0.3 else self.words(4, True)
        return f'<div {self.naming}="{name}"><h2>{heading}</h2>{self.paragraphs(2, 2, 3, 5, is_main=True)}</div>'

    def insert(self) -> str:
        """Something amid an article's paragraphs."""
        match self.random.randrange(12):
            case 0 | 1:
                form = self.pick("<p>{}</p>", "<p>{}</p>", "<b>Note:</b> {}", "<strong>Warning:</strong> {}")
                return self.box(self.paragraphs(1, is_main=True, form=form), *_NOTES, tag=self.pick("aside", "div"))
            case 2:
                return f'<p><a href="/source">{self.prose(True)}</a></p>'
            case 3 | 4:
                return self.section(self.pick(*_SUBJECTS, "comments")) + self.paragraphs(1, 4, is_main=True)
            case 5:
                rows = (f"<tr><td>{self.words(3, True)}<td>{self.words(4, True)}" for _ in self.count(1, 3, 6))
                return f"<table><tr><th>{self.words(2, True)}<th>{self.words(2, True)}{''.join(rows)}</table>"
            case 6:
                form = self.pick(
                    "<ul><li>{}</li></ul>",
                    "<blockquote><p>{}</p></blockquote>",
                    "<pre>{}</pre>",
                    '<p class="hidden md:block">{}</p>',
                )
                return form.format(self.words(self.random.choice([4, 8, 30]), True))
            case 7:
                return self.box(
                    f"<p>{self.pick(*_PROMPTS)}</p>{self.pick('', '<form><input></form>')}", *_NEUTRAL, *_BOILERPLATE
                )
        action = self.pick("", "", "<form><input></form>", '<p><a href="/join">Join</a></p>')
        heading = self.pick("", f"<h2>{self.words(3)}</h2>") if action else ""
        return self.box(heading + self.paragraphs(1) + action, *_BOILERPLATE)

    def article(self, headline: str) -> str:
        form = self.pick(*["<p>{}</p>"] * 6, "<div>{}</div>", "{}<br>", '<div class="part"><p>{}</p></div>')
        body = self.paragraphs(1, 2, 3, 3, 5, 5, 5, 12, 12, 150, is_main=True, form=form)
        if is_sectioned := self.random.random() < 0.12:
            names = ["history", *self.random.choices([*_SUBJECTS, *["comments"] * 4], k=self.random.randint(1, 2))]
            body = "".join(map(self.section, names))
        for _ in self.count(0) if is_sectioned else self.count(0, 0, 1, 1, 2, 5):
            body += self.insert() + self.paragraphs(0, 1, 4, is_main=True, form=form)
        if self.random.random() < 0.15:
            body += form.format(self.pick("{} {}", '{} <a href="/x">{}</a>').format(*self.short_sentence()))
        if self.random.random() < 0.25:
            link = self.pick("{1}", '<a href="/{0}">{1}</a>', '<a href="/{0}">{0}. {1}</a>')
            entry = self.pick("<h2>{}</h2>{}", '<div class="item"><h2>{}</h2>{}</div>', "<li><h3>{}</h3>{}</li>")
            count = self.count(5, 7, 10)
            entries = (
                entry.format(link.format(n + 1, self.words(3, True)), self.paragraphs(1, 2, is_main=True))
                for n in count
            )
            body = self.pick(body, self.box(body)) + self.box("".join(entries))
            headline = headline.replace("<h1>", self.pick(f"<h1>The {len(count)} best ", f"<h1>Top {len(count)} "))
        comments = self.pick("", "<h2>Comments</h2>", "<h2>Comments</h2>") + self.paragraphs(2, 2, 2, 8, 30)
        body += self.pick("", "", self.box(comments, *_COMMENTS, "comments", "comments")) * (not is_sectioned)
        body += self.pick(*[""] * 15, self.box(_PROMPTS[-1], "paywall", "subscribe-box", "tags"))
        message = self.pick("", self.box(self.paragraphs(1), "global-alert", "form-error", "notice"))
        frame = self.pick("article", "article", "main", "div", "section", "form")
        if "<h1>T" not in headline and self.random.random() < 0.12:
            return f"<main><article>{headline}{self.box(body)}</article>{self.teasers(6, 10)}</main>"
        return self.pick(
            f"<{frame}>{message}{headline}{body}</{frame}>",
            f"<{frame}>{message}{headline}{self.box(body)}</{frame}>",
            headline + self.box(body, *_NEUTRAL, *_SUBJECTS),
            self.pick(headline, "") + body,
            f'<table><tr><td><a href="/">{self.pick(*_LABELS)}</a><td>{self.pick(headline, "")}{body}</table>',
        )

    def manual(self, headline: str) -> str:
        sections = (
            f"<section><h2>{self.words(4, True)}</h2>{self.paragraphs(1, 2, is_main=True)}"
            f"<pre>{self.written(f'result = run(step={n})', True)}</pre>{self.paragraphs(0, 1, is_main=True)}</section>"
            for n in self.count(4, 6, 9)
        )
        return f"<main>{headline}{''.join(sections)}</main>"

    def brief(self, headline: str) -> str:
        """A short article, and what might be taken for more of it."""
        text = headline + self.paragraphs(2, 3, 3, 5, 5, is_main=True)
        match self.random.randrange(6):
            case 0 | 1:
                return self.box(text) + self.teasers(12, 20, 25)
            case 2 | 3:
                comments = self.box(f"<h2>Comments</h2>{self.paragraphs(1, 2, 3)}", "comments")
                return f"<article>{text}{comments}</article>"
            case 4:
                return f"<article>{text}<pre>{self.words(4, True)}</pre>{self.paragraphs(1, is_main=True)}</article>"
        text = self.paragraphs(3, 5, 8, is_main=True, form="{}<br><br>")
        return f'<table><tr><td><a href="/">{self.pick(*_LABELS)}</a><td>{text}</table>'

    def entries(self, headline: str) -> str:
        """Questions or people, which look like posts."""
        outer, title, text = self.pick(
            "faq question answer", "person name text", "member name text", "item title body"
        ).split()
        suffix, longest = self.pick("", "", "-text", "-content"), self.random.choice([2, 4, 8])
        entries = (
            f'<div class="{outer}"><h3 class="{title}{suffix}">{self.words(longest, True)}</h3>'
            f'<div class="{text}{suffix}">{self.paragraphs(1, 1, 2, is_main=True)}</div></div>'
            for _ in self.count(4, 5, 9)
        )
        return f"<main>{headline}{''.join(entries)}</main>"

    def page(self) -> Example:
        kind = self.pick(
            *["article"] * 14, *["forum"] * 4, *["listing"] * 3, "documentation", *["brief"] * 4, *["entries"] * 2
        )
        title = self.words(8, self.random.random() < 0.7)
        headline, head, after = f"<h1>{title}</h1>", "", [self.links()]
        if kind == "forum":
            body = self.pick(headline, headline, "") + self.posts(2, 3, 5, 12, is_main=True)
            path = self.pick("threads/mud.12/", "questions/7", "forum/t/3")
            if self.random.random() < 0.3:
                replies = self.box(self.posts(3, 5, 12, is_main=True), *_COMMENTS[:2])
                body, head = body + replies, _STATED.format("DiscussionForumPosting")
        elif kind == "listing":
            body = (
                self.pick("", headline)
                + self.box(self.paragraphs(0, 0, 1, 2, is_main=True))
                + self.teasers(6, 8, 20, is_main=True)
            )
            path = self.pick("", "", "news", "forums/boats/", "forums/nets/", "category/boats")
        elif kind == "brief":
            kind, path = "article", self.pick("page", "a-long-name-of-its-own", "2024/05/mud")
            body = self.brief(headline)
        elif kind == "entries":
            kind, body = "article", self.entries(headline)
            path = self.pick("questions/common", "board/people", "community/help", "about")
        else:
            body = self.article(headline) if kind == "article" else self.manual(headline)
            path = self.pick("page", "a-long-name-of-its-own", "community/a-long-name-here", "2024/05/mud", "")
            head = self.pick("", _STATED.format("Article") * (kind == "article"))
            after += [self.teasers(4, 12, 25), self.box(self.posts(2, 6), *_COMMENTS)] * (len(self.main) > 2)
        around = [self.links(), self.box(self.paragraphs(1, 1, 20), *_BOILERPLATE)]
        around += [self.teasers(4, 6, 12)] * (kind != "listing" and len(self.main) > 2)
        before = "".join(part for part in around if self.random.random() < 0.2)
        body = before + body + "".join(part for part in after if self.random.random() < 0.35)
        body += self.small_print() * (len(self.main) > 3 and self.random.random() < 0.35)
        url = f"https://example.test/{path}" if self.random.random() < 0.7 else None
        return Example(f"<html><head><title>{title}</title>{head}</head><body>{body}", url, kind, "\n".join(self.main))
