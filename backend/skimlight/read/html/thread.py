"""Forum threads and question pages: the question, then each answer with its author."""

import re

from msgspec.structs import replace

from skimlight.document import Block
from skimlight.read.html.claims import Claims
from skimlight.read.html.outline import Box, Outline, Run, prose_in
from skimlight.read.html.posts import Post, named_posts, repeated_posts
from skimlight.read.html.roles import Blocks

_FORUM_NAMES = re.compile("forum|thread|topic|question|answer|discussion|postbit|postlist", re.I)
_SAID_BY = re.compile(r".{0,80}(?:wrote|said|writes|schrieb|skrev|écrit|escribió|发表于.*)\s?[:：]?")
_NOT_THEIR_WORDS = frozenset({"signature", "quote", "menu", "pitch", "footer"})


def thread_blocks(outline: Outline, headline: Run | None, claims: Claims) -> list[Block]:
    """The thread's blocks, or none if the page is no thread. Reader comments do not make an article a thread."""
    likely = claims.thread or claims.forum
    if not likely and sum(1 for box in outline.boxes if _FORUM_NAMES.search(box.classes)) < 3:
        return []
    posts = repeated_posts(outline)
    if likely:
        posts = sorted(posts + named_posts(outline, posts), key=lambda post: post.body.start)
    if sum(_leads_elsewhere(outline, post) for post in posts) >= 0.6 * len(posts):
        return []
    if headline and headline.index >= posts[0].body.start:
        headline = None
    question = _question(outline, headline, posts[0])
    said = [_own_words(outline, post) for post in posts]
    replies = sum(map(prose_in, said))
    if not claims.thread and prose_in(question) > (3000 if likely and not claims.story else 600):
        return []
    if replies + prose_in(question) < (0.25 if likely else 0.6) * prose_in(outline.runs):
        return []
    if not likely and (len(posts) < 3 or len({post.author for post in posts}) < 2):
        return []
    spoken: list[tuple[str | None, list[Run]]] = [(None, question)] if question else []
    spoken += [(post.author, runs) for post, runs in zip(posts, said, strict=True) if runs]
    blocks = Blocks(outline)
    found = [Block(headline.text, "heading", 1)] if headline else []
    for number, (author, runs) in enumerate(spoken):
        found += [replace(block, post=number, author=author) for block in blocks.of(runs)]
    return found


def _leads_elsewhere(outline: Outline, post: Post) -> bool:
    """Whether it is a row in a forum's list of threads."""
    runs = outline.runs_in(post.frame)
    titles = [run for run in runs if run.link_share > 0.7 and run.size >= 20 and "#" not in (run.href or "")]
    return prose_in(runs) < 300 and any(sum(map(str.isdigit, run.text)) < 5 for run in titles)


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
