"""Forum threads and question pages: the question, then each answer with its author."""

from itertools import pairwise

from msgspec.structs import replace

from skimlight.document import Block
from skimlight.read.html.blocks import BlockMaker
from skimlight.read.html.dom.outline import Line, prose_in
from skimlight.read.html.threads.posts import Post
from skimlight.read.html.threads.quotations import boxes_within, without_quoted_posts
from skimlight.read.html.wording import says

_NOT_THEIR_WORDS = frozenset({"signature", "menu", "promotion", "footer"})


def thread_blocks(maker: BlockMaker, posts: list[Post], headline: Line | None) -> list[Block]:
    """The headline, then each post's own words. Comments on a post come as captions."""
    found = [Block(headline.text, "heading", 1)] if headline and headline.index < posts[0].lines[0].index else []
    words = [[line for line in post.lines if not _is_label(line, post)] for post in posts]
    own = [[line for line in lines if _is_own(line, post)] for post, lines in zip(posts, words, strict=True)]
    # Names that would leave next to nothing of a thread mean something else on this forum.
    words = own if sum(map(prose_in, own)) >= 0.1 * sum(map(prose_in, words)) else words
    words = without_quoted_posts(maker.outline, posts, words)
    number = -1
    for post, lines, is_comment in zip(posts, words, _comments(posts), strict=True):
        blocks = [block for _, block in maker.blocks(lines)]
        if is_comment:
            found += [replace(block, role="caption", level=0, post=max(number, 0)) for block in blocks]
        elif any(block.role != "heading" for block in blocks):
            number += 1
            facts = {"author": post.author, "votes": post.votes, "accepted": post.accepted and number > 0}
            found += [replace(block, post=number, **facts) for block in blocks]
    return found


def _comments(posts: list[Post]) -> list[bool]:
    """Which posts are comments on another. Where no answer follows them, comments are the answers."""
    comments = [any("comments" in box.hints for box in post.frame.lineage()) for post in posts]
    return comments if not comments[0] and (True, False) in pairwise(comments) else [False] * len(posts)


def _is_own(line: Line, post: Post) -> bool:
    return _NOT_THEIR_WORDS.isdisjoint(line.hints.union(*(box.hints for box in boxes_within(post.body, line))))


def _is_label(line: Line, post: Post) -> bool:
    """Whether the forum wrote it: the post's date or author, a note on an edit, or an invitation to log in."""
    if not line.prose and ("byline" in line.hints or line.text.lstrip("–—- ") == post.author):
        return True
    # A member's answer may well be that one has to log in.
    return says("forums-note", line.text) or (not post.author and says("invitation", line.text))
