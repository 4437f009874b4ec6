"""Reads an outline as the kind of page that it turns out to be."""

from collections import Counter

from msgspec.structs import replace

from skimlight.document import Block, Page
from skimlight.read.html import notices
from skimlight.read.html.blocks import BlockMaker
from skimlight.read.html.consent import consent_lines
from skimlight.read.html.dom.outline import HEADINGS, Line, Outline, prose_in
from skimlight.read.html.listing import entries_of
from skimlight.read.html.main_text import choose, main_lines
from skimlight.read.html.metadata import Metadata
from skimlight.read.html.threads import thread_blocks
from skimlight.read.html.threads.posts import Post, posts_of
from skimlight.read.html.transcripts import transcript_blocks
from skimlight.read.html.walls import asks_payment, is_paywalled, wall_of
from skimlight.read.prose import with_typed_prose
from skimlight.read.tidy import letters, tidy

_LONGEST_DESCRIPTION = 2500
"""A video with more text under it illustrates an article."""
_LONGEST_CAPTION = 400
_SHORTEST_SUBTITLE = 65
_MOST_OTHER_TEXT = 200_000


def page_of(outline: Outline, metadata: Metadata, url: str | None) -> Page:
    page, headline, claims = metadata
    if spoken := transcript_blocks(outline, metadata):
        return replace(page, kind="video", blocks=tuple(spoken))
    kind, chances, cut_off = choose(outline, metadata)
    maker = BlockMaker(outline, chances)
    lines = main_lines(outline, chances, cut_off, maker.rows)
    consent = consent_lines(outline, lines, metadata)
    lines = [line for line in lines if line not in consent]
    on_forum = claims.forum or claims.thread
    may_be_thread = (kind == "thread" or (kind == "article" and on_forum)) and not (claims.video or claims.front)
    if may_be_thread and (posts := posts_of(outline, lines, chances, headline)):
        blocks = thread_blocks(maker, posts, headline)
        holds_text = 3 * sum(prose_in(post.lines) for post in posts) >= prose_in(lines)
        has_voices = any(block.author or (block.post and on_forum) for block in blocks)
        if holds_text and has_voices and (kind == "thread" or _is_all_signed(posts)):
            return _with_text(replace(page, kind="thread", card=None), blocks, outline, posts[-1].lines[-1].index)
    if wall := wall_of(outline, lines, consent, metadata):
        return replace(page, notices=(wall,))
    beside_video = _LONGEST_DESCRIPTION if claims.video else _LONGEST_CAPTION if claims.embeds_video else 0
    if not (page.card or claims.front) and prose_in(lines) < beside_video:
        page = replace(page, kind="video", notices=(notices.NO_TRANSCRIPT,))
    elif kind == "listing" and (items := entries_of(outline, chances, url)):
        page = replace(page, kind=kind, card=None, items=items, notices=(notices.LISTING,))
    elif is_paywalled(outline, lines, claims.paywalled):
        page, lines = replace(page, notices=(notices.PAYWALL,)), [line for line in lines if not asks_payment(line)]
    elif kind == "documentation" and not page.card:
        page = replace(page, kind=kind)
    return _with_text(page, _article_blocks(maker, lines, metadata), outline, lines[-1].index if lines else 0)


def _is_all_signed(posts: list[Post]) -> bool:
    """Whether the posts are alike and each has an author, unlike an article and its comments, or a list of people."""
    authors = {post.author if post.frame.node.css_first("a, time") else None for post in posts}
    return None not in authors and len(authors) > 1 and len({post.body.look for post in posts}) == 1


def _article_blocks(maker: BlockMaker, lines: list[Line], metadata: Metadata) -> list[Block]:
    """With the standfirst and the headline marked, and without a paragraph's second copy."""
    standfirst = _standfirst(maker.outline, lines, metadata)
    if standfirst and standfirst not in lines:
        lines = sorted([standfirst, *lines], key=lambda line: line.index)
    firsts = {line.text: line for line in reversed(lines)}
    lines = [line for line in lines if firsts[line.text] is line or not line.prose or line.box.tag in ("pre", "td")]
    blocks = []
    for line, block in maker.blocks(lines):
        if line is standfirst or _is_subtitle(line, metadata.headline):
            block = replace(block, role="standfirst", level=0, doubt=0.0)
        elif metadata.headline and block.text == metadata.headline.text and not block.level:
            block = replace(block, role="heading", level=1)
        blocks.append(block)
    return with_typed_prose(blocks)


def _standfirst(outline: Outline, lines: list[Line], metadata: Metadata) -> Line | None:
    """The line under the headline that the page also gives as its description, unless that is the first paragraph."""
    headline, opening = metadata.headline, letters(metadata.page.description[:100])[:40]
    if not headline or len(opening) < 20:
        return None
    for line in outline.lines[headline.index + 1 : headline.index + 13]:
        if line.size <= 500 and letters(line.text[:100]).startswith(opening) and line.text != headline.text:
            following = next((later for later in lines if later.index > line.index and later.prose), None)
            in_body = following and (following.box.parent, following.box.tag) == (line.box.parent, line.box.tag)
            return line if following and not in_body else None
    return None


def _is_subtitle(line: Line, headline: Line | None) -> bool:
    """Whether it is a standfirst that is set as a heading: right under the headline, and as long as a sentence."""
    is_below = headline is not None and 0 < line.index - headline.index <= 2 and line.box is not headline.box
    return is_below and line.box.tag in HEADINGS and line.size >= _SHORTEST_SUBTITLE


def _with_text(page: Page, blocks: list[Block], outline: Outline, last: int) -> Page:
    """`last` is the index of the last line that the blocks were made of."""
    others = list(Counter(line.text for line in outline.lines[: last + 1]) - Counter(block.text for block in blocks))
    others += [tidy(node.text(separator=" ", skip_empty=True)) for place, node in outline.skipped if place <= last]
    return replace(page, blocks=tuple(blocks), other_text="\n".join(filter(None, others))[:_MOST_OTHER_TEXT])
