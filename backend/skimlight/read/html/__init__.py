"""Web pages: parsed once, reduced to an outline, and read as the kind of page that they turn out to be.

parse -> walk -> outline; then video, thread or body, which has trafilatura choose (main_text); then roles.
"""

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Notice, Page
from skimlight.read.html import notices
from skimlight.read.html.parse import parse
from skimlight.read.html.roles import Blocks
from skimlight.read.html.selection import is_selection, read_selection
from skimlight.read.html.walk import is_rendered, outline_of

_SCANT = 250
"""With fewer bytes of text than this, the main text may be in an unusual place."""
_LABEL = 50


def read_whole(html: str) -> Page:
    """All the text that the HTML shows, for a document that has no menus or side boxes to leave out."""
    with outline_of(parse(html), surroundings=True) as outline:
        return Page(tuple(Blocks(outline).of(outline.runs)), format="html", marks_dropped=outline.marks_dropped)


def read_html(html: str, url: str | None) -> Page:
    """The page, which has no blocks if it holds no text; a notice then says why, where that can be told."""
    from skimlight.read.search import read_search

    tree = parse(html)
    if is_selection(tree):
        return read_selection(tree)
    if results := read_search(tree, url):
        return results
    page = _read(tree, url, surroundings=False)
    if _length(page) >= _SCANT or page.items:
        return page
    wider = _read(tree, url, surroundings=True)
    if _length(wider) > 2 * _length(page) + _SCANT:
        return wider
    reasons = wider.notices or _why_empty(tree)
    only_labels = all(len(block.text.encode()) < _LABEL for block in (*page.blocks, *wider.blocks))
    if only_labels and is_rendered(tree) and not page.card:
        # Such as "Loading…" and a menu, of a page that has not yet drawn its text.
        return replace(page, blocks=(), notices=page.notices or reasons)
    if page.blocks or page.notices:
        return page
    return replace(page, notices=reasons) if reasons else wider


def _read(tree: LexborHTMLParser, url: str | None, surroundings: bool) -> Page:
    from skimlight.read.html.kinds import page_of

    with outline_of(tree, surroundings) as outline:
        return page_of(tree, outline, url)


def _length(page: Page) -> int:
    return sum(len(block.text.encode()) for block in page.blocks[: _SCANT * 4])


def _why_empty(tree: LexborHTMLParser) -> tuple[Notice, ...]:
    if tree.css_first("frame[src], iframe[src]:not(noscript *)"):
        return (notices.FRAMES,)
    return (notices.NEEDS_BROWSER,) if tree.css_first("script[src]") else ()
