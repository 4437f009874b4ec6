"""Decides what kind of page an outline is, and reads it as that."""

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Page
from skimlight.read.html import notices
from skimlight.read.html.article import article_blocks
from skimlight.read.html.body import Body, body_of
from skimlight.read.html.cards import CARD_TYPES, card_of
from skimlight.read.html.claims import Claims, claims_of
from skimlight.read.html.consent import consent_runs
from skimlight.read.html.listing import entries_of
from skimlight.read.html.metadata import described, headline_of, meta_of
from skimlight.read.html.outline import Outline, prose_in
from skimlight.read.html.places import correct_hints
from skimlight.read.html.schema import microdata_of, things_of
from skimlight.read.html.thread import thread_blocks
from skimlight.read.html.video import transcript_blocks
from skimlight.read.html.walls import asks_payment, is_paywalled, is_wall

_LONGEST_DESCRIPTION = 2500
"""A video with more text under it illustrates an article."""
_LONGEST_CAPTION = 400


def page_of(tree: LexborHTMLParser, outline: Outline, url: str | None) -> Page:
    meta = meta_of(tree)
    stated, marked = things_of(tree), microdata_of(tree, CARD_TYPES)
    things = stated + marked
    page = described(tree, outline, meta, things, url)
    claims = claims_of(things, meta, page.date, url)
    headline = headline_of(outline, page.title)
    card = card_of(stated, marked, [page.title, headline.text] if headline else [page.title], url)
    if spoken := transcript_blocks(outline, headline, claims):
        return replace(page, kind="video", blocks=tuple(spoken), card=card[1] if card else None)
    if posts := thread_blocks(outline, headline, claims):
        return replace(page, kind="thread", blocks=tuple(posts))
    correct_hints(outline, headline, bool(card), claims.story)
    body = body_of(outline, headline, claims)
    consent = consent_runs(outline, headline, page.title)
    if is_wall(outline, body.runs, consent):
        return replace(page, notices=(notices.CONSENT_WALL,))
    runs = [run for run in body.runs if run not in consent]
    if not body.items and is_paywalled(outline, runs, things):
        page = replace(page, notices=(notices.PAYWALL,))
        runs = [run for run in runs if not asks_payment(run.text)]
    page = replace(page, blocks=tuple(article_blocks(outline, runs, headline, page.description)))
    if card and not (body.items and claims.front):
        return replace(page, kind=card[0], card=card[1])
    return _with_kind(page, body, claims, url)


def _with_kind(page: Page, body: Body, claims: Claims, url: str | None) -> Page:
    beside_video = _LONGEST_DESCRIPTION if claims.video else _LONGEST_CAPTION if claims.embeds_video else 0
    if not claims.front and prose_in(body.runs) < beside_video:
        return replace(page, kind="video", notices=(notices.NO_TRANSCRIPT,))
    if body.items:
        return replace(page, kind="listing", items=entries_of(body.items, url), notices=(notices.LISTING,))
    roles = [block.role for block in page.blocks]
    if claims.manual or (not claims.story and min(roles.count("code"), roles.count("heading")) >= 3):
        return replace(page, kind="documentation")
    return page
