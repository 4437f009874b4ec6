"""Forum threads and question pages: the question, then each answer with its author."""

import re
from itertools import pairwise

from msgspec.structs import replace

from skimlight.document import Block
from skimlight.read.html.claims import Claims
from skimlight.read.html.hints import NO_HINTS
from skimlight.read.html.outline import HEADINGS, Outline, Run, prose_in
from skimlight.read.html.posts import Post, named_posts, opening_post, repeated_posts
from skimlight.read.html.quotations import without_quoted_posts
from skimlight.read.html.roles import Blocks

_FORUM_NAMES = ("forum", "thread", "topic", "question", "answer", "discussion", "postbit", "postlist")
_MESSAGE_NAME = re.compile(r"(?:message|reply)[-_]*(?:body|content|text)", re.I)
_FORUMS_NOTE = re.compile(
    r"Last edited(?: by |:| on | \W*\d).{0,80}|本帖最后由.{0,60}编辑|\S{0,30} ?发表于 ?\d[\d\W]{0,20}|"
    r"Sent from my (?:\S+ ){0,4}(?:using \w+|\S*[A-Z\d]\S*|phone)"
)
_INVITATION = re.compile(
    r".{0,30}\b(?:log ?in|logged in|sign in|register|membership)\b.{0,40} to (?:post|reply|comment)\b.{0,150}", re.I
)
_LONG_POST, _LONG_TEASER = 1200, 300
_NOT_THEIR_WORDS = frozenset({"signature", "menu", "pitch", "footer"})


def thread_blocks(outline: Outline, headline: Run | None, claims: Claims) -> list[Block]:
    """The thread's blocks, or none if the page is no thread."""
    posts = _posts(outline, headline, claims)
    if not posts:
        return []
    blocks = Blocks(outline)
    found = [Block(headline.text, "heading", 1)] if headline and headline.index < posts[0].body.start else []
    words = [_own_words(outline, post, _NOT_THEIR_WORDS) for post in posts]
    # Names that would leave next to nothing of a thread mean something else on this forum.
    if sum(map(prose_in, words)) < 0.1 * _prose(outline, posts):
        words = [_own_words(outline, post, NO_HINTS) for post in posts]
    words = without_quoted_posts(outline, posts, words)
    number = -1
    for post, runs, is_remark in zip(posts, words, _remarks(posts), strict=True):
        own = list(blocks.of(runs))
        if is_remark:
            found += [replace(block, role="caption", level=0, post=max(number, 0)) for block in own]
        elif any(block.role != "heading" for block in own):
            number += 1
            found += [replace(block, post=number, author=post.author) for block in own]
    return found if number >= 0 else []


def _posts(outline: Outline, headline: Run | None, claims: Claims) -> list[Post]:
    likely = claims.thread or claims.forum
    if not likely and (claims.story or not (_has_forum_names(outline) or _has_messages(outline))):
        return []
    posts = repeated_posts(outline)
    if likely:
        posts = sorted(posts + named_posts(outline, posts), key=lambda post: post.body.start)
    elif len({post.author for post in posts if post.author or len(posts) > 2}) < 2:
        return []
    if not posts or _is_list_of_threads(outline, posts):
        return []
    # A front page's signed teasers have the shape of posts.
    if claims.front and not likely and all(_prose(outline, [post]) < _LONG_TEASER for post in posts):
        return []
    opening = opening_post(outline, headline, posts) if headline else []
    # Reader comments do not make an article a thread.
    longest_question = 400 if claims.story or not likely else 3000
    if not claims.thread and _prose(outline, opening) > longest_question:
        return []
    posts = opening + posts
    signed = sum(bool(post.author) for post in posts)
    if not claims.thread and ((not signed and len(posts) < 3) or (len(posts) == 1 and claims.story)):
        return []
    if not claims.thread and (_is_article(outline, posts, claims) or not any(_is_posted(outline, p) for p in posts)):
        return []
    return posts if _prose(outline, posts) >= (0.25 if likely else 0.6) * prose_in(outline.runs) else []


def _is_article(outline: Outline, posts: list[Post], claims: Claims) -> bool:
    """Newspapers too have addresses with "community" or "topics" in them, and a signed text with comments under it."""
    lead = max(_prose(outline, [post]) for post in posts[:2])
    share = lead / max(1, _prose(outline, posts)) if lead > _LONG_POST else 0
    if _has_forum_names(outline):
        return claims.story and share > 0.8 and lead > 2 * _LONG_POST
    return claims.story or share > 0.5


def _is_posted(outline: Outline, post: Post) -> bool:
    """A post has a date, a count or a link by it. An entry in a list of questions or of people need not."""
    labels = [run for run in outline.runs_in(post.frame) if not run.prose and run.box.tag not in HEADINGS]
    return bool(post.frame.node.css_first("a[href], time")) or any(re.search(r"\d", run.text) for run in labels)


def _remarks(posts: list[Post]) -> list[bool]:
    """Which posts are comments on another. Where no answer follows them, comments are the answers."""
    comments = [any("comments" in box.hints for box in post.frame.lineage()) for post in posts]
    return comments if not comments[0] and (True, False) in pairwise(comments) else [False] * len(posts)


def _has_forum_names(outline: Outline) -> bool:
    names = " ".join(box.classes for box in outline.boxes).lower()
    return sum(map(names.count, _FORUM_NAMES)) >= 3


def _has_messages(outline: Outline) -> bool:
    return len(_MESSAGE_NAME.findall(" ".join(box.classes for box in outline.boxes))) >= 2


def _prose(outline: Outline, posts: list[Post]) -> int:
    return sum(prose_in(outline.runs_in(post.body)) for post in posts)


def _is_list_of_threads(outline: Outline, posts: list[Post]) -> bool:
    """Whether most of the posts are short, and each leads to another page under a title of its own."""
    titles = set()
    for post in posts:
        runs = outline.runs_in(post.frame)
        links = [run for run in runs if run.link_share > 0.7 and run.size >= 20 and "#" not in (run.href or "")]
        links = [run for run in links if not (post.author and run.text.startswith(f"{post.author} "))]
        if prose_in(runs) < _LONG_TEASER:
            titles.update([run.text for run in links if sum(map(str.isdigit, run.text)) < 5][:1])
    return len(titles) >= max(3, 0.6 * len(posts))


def _own_words(outline: Outline, post: Post, foreign: frozenset[str]) -> list[Run]:
    runs = outline.runs_in(post.body)
    return [run for run in runs if _is_own(run, post, foreign) and not _is_label(run, post)]


def _is_own(run: Run, post: Post, foreign: frozenset[str]) -> bool:
    return run.hints.isdisjoint(foreign) and all(box.hints.isdisjoint(foreign) for box in post.boxes_around(run))


def _is_label(run: Run, post: Post) -> bool:
    """Whether the forum wrote it: the post's date or author, a note on an edit, or an invitation to log in."""
    if not run.prose and ("byline" in run.hints or run.text.lstrip("–—- ") == post.author):
        return True
    # A member's answer may well be that one has to log in.
    return bool(_FORUMS_NOTE.fullmatch(run.text) or (not post.author and _INVITATION.fullmatch(run.text)))
