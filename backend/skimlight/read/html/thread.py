"""Forum threads and question pages: the question, then each answer with its author."""

import re
from urllib.parse import urlsplit

from msgspec.structs import replace

from skimlight.document import Block
from skimlight.read.html.metadata import letters
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in
from skimlight.read.html.posts import Post, named_posts, repeated_posts
from skimlight.read.html.roles import Blocks

TYPES = frozenset({"DiscussionForumPosting", "QAPage"})
_ADDRESS = re.compile(
    r"forum|foro\b|\b(?:bbs|boards?|community|discuss|discussions?|threads?|topics?|questions?|answers?|ask|issues|"
    r"comments|viewtopic|showthread|viewthread)\b|/[td]/",
    re.I,
)
_FORUM_NAMES = re.compile("forum|thread|topic|question|answer|discussion|postbit|postlist", re.I)
_SAID_BY = re.compile(r".{0,80}(?:wrote|said|writes|schrieb|skrev|écrit|escribió|发表于.*)\s?[:：]?")
_NOT_THEIR_WORDS = frozenset({"signature", "quote", "menu", "pitch", "footer"})


def read_thread(outline: Outline, title: str, url: str | None, declared: bool) -> list[Block] | None:
    """The thread's blocks, or None if the page is none. Reader comments do not make an article a thread."""
    likely = declared or _forum_address(url)
    if not likely and sum(1 for box in outline.boxes if _FORUM_NAMES.search(box.classes)) < 3:
        return None
    posts = repeated_posts(outline)
    if likely:
        posts = sorted(posts + named_posts(outline, posts), key=lambda post: post.body.start)
    if not posts:
        return None
    headline = _headline(outline, title, posts[0])
    question = _question(outline, headline, posts[0])
    said = [_own_words(outline, post) for post in posts]
    replies = sum(map(prose_in, said))
    if not declared and prose_in(question) > (3000 if likely else 600):
        return None
    if replies + prose_in(question) < (0.25 if likely else 0.6) * prose_in(outline.runs):
        return None
    if not likely and (len(posts) < 3 or len({post.author for post in posts}) < 2):
        return None
    spoken = [(None, question)] if question else []
    spoken += [(post.author, runs) for post, runs in zip(posts, said, strict=True) if runs]
    blocks = Blocks(outline)
    found = [Block(headline.text, "heading", 1)] if headline else []
    for number, (author, runs) in enumerate(spoken):
        found += [replace(block, post=number, author=author) for block in blocks.of(runs)]
    return found


def _forum_address(url: str | None) -> bool:
    address = urlsplit(url or "")
    # A long slug is made of a title's words, which say nothing about the site.
    steps = [step for step in address.path.split("/") if step.count("-") < 3]
    return bool(_ADDRESS.search("/".join([address.hostname or "", *steps, ""])))


def _headline(outline: Outline, title: str, first: Post) -> Run | None:
    key = letters(title)
    headings = [run for run in outline.runs[: first.body.start] if run.box.tag in HEADINGS]
    titled = [run for run in headings if letters(run.text) == key]
    return titled[0] if titled else next((run for run in reversed(headings) if run.box.tag == "h1"), None)


def _question(outline: Outline, headline: Run | None, first: Post) -> list[Run]:
    """An opening post that is marked up unlike the answers: the prose between the headline and the first of them."""
    if not headline:
        return []
    between = [run for run in outline.runs[headline.index + 1 : first.frame.start] if _spoken(run.box, None)]
    prose = [run for run in between if run.prose]
    if not prose:
        return []
    holder = max(prose, key=lambda run: run.size).box
    while holder.parent and (holder.tag in ("p", "li", "ul", "ol", "blockquote") or holder.end - holder.start == 1):
        if holder.parent.start <= headline.index:
            break
        holder = holder.parent
    return [run for run in between if holder.start <= run.index < holder.end or (run.prose and run.box.tag == "p")]


def _own_words(outline: Outline, post: Post) -> list[Run]:
    runs = [run for run in outline.runs_in(post.body) if _spoken(run.box, post.body)]
    return [run for run in runs if not _SAID_BY.fullmatch(run.text)]


def _spoken(box: Box, body: Box | None) -> bool:
    """Whether the box, within a post's body, is neither a quotation nor a signature."""
    for outer in box.lineage():
        if outer is body or (body is None and outer.end - outer.start > 12):
            return True
        # Some forums put each whole post in a blockquote.
        quoted = outer.tag == "blockquote" and body and not outer.holds(body)
        if quoted or not outer.hints.isdisjoint(_NOT_THEIR_WORDS):
            return False
    return True
