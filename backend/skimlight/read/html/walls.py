"""Recognizes what stands in place of a page's text: a consent notice, a check for robots, an error or a paywall."""

from skimlight.document import Notice
from skimlight.read.html import notices
from skimlight.read.html.consent import MOST_LINES, explains_consent
from skimlight.read.html.dom.outline import HEADINGS, Line, Outline, prose_in, size_of
from skimlight.read.html.metadata import Metadata
from skimlight.read.html.wording import wording

_LONGEST_WALL = 1000
_LONGEST_DEMAND = 300
_LONGEST_TEASER = 1800


def wall_of(outline: Outline, main: list[Line], consent: set[Line], metadata: Metadata) -> Notice | None:
    """Why the page shows none of its own text, if that is so. `main` is without the lines of `consent` notices."""
    if prose_in(main) > _LONGEST_TEASER:
        return None
    own = [line for line in main if line.is_sentence and all(box.tag != "footer" for box in line.box.lineage())]
    for notice in (notices.BOT_WALL, notices.NOT_FOUND, notices.NEEDS_BROWSER):
        if prose_in(own) < _LONGEST_WALL and _is_wall(notice.code, outline.lines[:MOST_LINES], own, metadata):
            return notice
    only_consent = consent and len(outline.lines) <= MOST_LINES and all(explains_consent(line.text) for line in own)
    return notices.CONSENT_WALL if only_consent and not (metadata.page.card or len(main) > 10) else None


def _is_wall(code: str, lines: list[Line], sentences: list[Line], metadata: Metadata) -> bool:
    """Whether a line says what such a wall says, and the page's sentences keep to that topic."""
    demand = wording(code).search
    demands = [line for line in lines if line.link_share < 1 and demand(line.text[:_LONGEST_DEMAND])]
    if not demands or metadata.page.card or (metadata.claims.story and len(sentences) > 1):
        return False
    # A film or a lesson may have the same heading, but does not go on to address the reader.
    if all(line.box.tag in HEADINGS for line in demands):
        if sentences and not wording("we-or-you").search(sentences[0].text):
            return False
    # An error page may go on with teasers.
    elif demand(metadata.page.title) and metadata.headline in demands:
        return True
    on_topic = size_of(line for line in sentences if line in demands or wording(f"{code}-topic").search(line.text))
    is_labels = not sentences and size_of(line for line in lines if not line.href) > _LONGEST_DEMAND
    return 3 * on_topic >= 2 * size_of(sentences) and not is_labels


def asks_payment(line: Line) -> bool:
    return len(line.text) < _LONGEST_DEMAND and bool(wording("paywall").search(line.text))


def is_paywalled(outline: Outline, main: list[Line], is_declared: bool) -> bool:
    """Whether a short text ends at a paywall. Many sites that declare one give the whole text all the same."""
    if not main or prose_in(main) > _LONGEST_TEASER:
        return False
    last = main[-1].index
    closing = [line.index for line in main if line.is_sentence][-3:]
    ending = outline.lines[min([max(0, last - 3), *closing]) : last + 8]
    return (is_declared and prose_in(main) < _LONGEST_TEASER / 2) or any(
        asks_payment(line) or any("paywall" in box.hints and box.start >= last > 0 for box in line.box.lineage())
        for line in ending
    )
