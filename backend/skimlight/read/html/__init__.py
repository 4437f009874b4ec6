"""Web pages: parsed once, reduced to an outline, and read as the kind of page that they turn out to be."""

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Notice, Page
from skimlight.read.html import notices
from skimlight.read.html.article import article_blocks
from skimlight.read.html.body import Body, body_of
from skimlight.read.html.cards import CARD_TYPES, card_of
from skimlight.read.html.claims import Claims, claims_of
from skimlight.read.html.listing import entries_of
from skimlight.read.html.metadata import described, headline_of, meta_of
from skimlight.read.html.outline import Outline, prose_in
from skimlight.read.html.parse import parse
from skimlight.read.html.roles import Blocks
from skimlight.read.html.schema import Thing, microdata_of, things_of
from skimlight.read.html.thread import thread_blocks
from skimlight.read.html.video import timed_transcript, written_transcript
from skimlight.read.html.walk import outline_of
from skimlight.read.html.walls import asks_consent, is_about_cookies, is_teaser, is_wall
from skimlight.read.search import read_search

_SCANT = 250
"""With less text than this, the main text may be in an unusual place."""


def read_html(html: str, url: str | None) -> Page:
    tree = parse(html)
    if results := read_search(tree, url):
        return results
    page = _read(tree, url, surroundings=False)
    if _length(page) < _SCANT and not page.items:
        wider = _read(tree, url, surroundings=True)
        if _length(wider) > 2 * _length(page) + (_SCANT if page.blocks else 0) or (wider.notices and not page.blocks):
            page = wider
    return page if page.blocks or page.notices else replace(page, notices=_why_empty(tree))


def _read(tree: LexborHTMLParser, url: str | None, surroundings: bool) -> Page:
    with outline_of(tree, surroundings) as outline:
        meta = meta_of(tree)
        things = things_of(tree) + microdata_of(tree, CARD_TYPES)
        page = described(tree, outline, meta, things, url)
        claims = claims_of(things, meta, page.date, url)
        headline = headline_of(outline, page.title)
        if claims.video and (spoken := timed_transcript(outline) or [*Blocks(outline).of(written_transcript(outline))]):
            return replace(page, kind="video", blocks=tuple(spoken))
        if posts := thread_blocks(outline, headline, claims):
            return replace(page, kind="thread", blocks=tuple(posts))
        body = body_of(outline, headline, claims)
        runs = body.runs
        if not is_about_cookies(page.title):
            if is_wall(outline, runs):
                return replace(page, notices=(notices.CONSENT_WALL,))
            runs = [run for run in runs if not asks_consent(run.text)]
        page = replace(page, blocks=tuple(article_blocks(outline, runs, headline, page.description)))
        return _classified(page, outline, body, claims, things, url)


def _classified(page: Page, outline: Outline, body: Body, claims: Claims, things: list[Thing], url: str | None) -> Page:
    if found := card_of(things):
        kind, card = found
        if kind == "recipe" or not (body.items and claims.front):
            return replace(page, kind=kind, card=card)
    if claims.video and not claims.front and prose_in(body.runs) < 2500:
        return replace(page, kind="video", notices=(notices.NO_TRANSCRIPT,))
    if body.items:
        return replace(page, kind="listing", items=entries_of(body.items, url), notices=(notices.LISTING,))
    if is_teaser(outline, body.runs, things):
        return replace(page, notices=(notices.PAYWALL,))
    roles = [block.role for block in page.blocks]
    if claims.manual or (not claims.story and min(roles.count("code"), roles.count("heading")) >= 3):
        return replace(page, kind="documentation")
    return page


def _length(page: Page) -> int:
    return sum(len(block.text.encode(errors="replace")) for block in page.blocks[:_SCANT])


def _why_empty(tree: LexborHTMLParser) -> tuple[Notice, ...]:
    if tree.css_first("frame[src], iframe[src]:not(noscript *)"):
        return (notices.FRAMES,)
    return (notices.NEEDS_BROWSER,) if tree.css_first("script[src]") else ()
