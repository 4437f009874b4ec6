"""Web pages: parsed once and walked into an outline (dom), of which trained models choose the text (main_text)."""

import re

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Page
from skimlight.read.html import notices
from skimlight.read.html.blocks import BlockMaker
from skimlight.read.html.dom.parse import parse
from skimlight.read.html.dom.walk import outline_of
from skimlight.read.html.selection import read_selection

_SCANT = 250
"""With fewer bytes of text than this, the main text may be in an unusual place."""
_LABEL = 50
_SENTENCE_END = re.compile(r"\w(?:[.!?؟।](?!\S)|[。！？])")
_FRAMES = "frame[src], iframe[src]:not(noscript *, [hidden], [width='0'], [width='1'], [style*='none'])"


def read_whole(html: str) -> Page:
    """All the text that the HTML shows, for a document that has no menus or side boxes to leave out."""
    tree = parse(html)
    for line_break in tree.css("p br"):
        line_break.replace_with(" ")
    outline = outline_of(tree, rendered=True, surroundings=True)
    return Page(tuple(block for _, block in BlockMaker(outline).blocks(outline.lines)), format="html")


def read_html(html: str, url: str | None) -> Page:
    """The page, which has no blocks if it holds no text; a notice then says why, where that can be told."""
    from skimlight.read.search import read_search

    tree = parse(html)
    marks = tree.root.attributes if tree.root else {}
    if "data-selection" in marks:
        return read_selection(tree, marks.get("data-before") or "")
    if results := read_search(tree, url):
        return results
    rendered = "data-rendered" in marks
    page = _read(tree, url, rendered, surroundings=False)
    if _length(page) >= _SCANT or page.items or (page.notices and not page.blocks):
        return page
    wider = _read(tree, url, rendered, surroundings=True)
    if _length(wider) > 2 * _length(page) + _SCANT:
        return wider
    if not (rendered or page.notices or page.card) and tree.css_first(_FRAMES):
        return replace(page, notices=(notices.FRAMES,))
    by_script = (notices.NEEDS_BROWSER,) if tree.css_first("script[src], #data-preloaded") else ()
    walls = (() if wider.blocks else wider.notices) or by_script
    if _has_only_labels(page) and (walls or rendered) and _length(wider) < _SCANT:
        return replace(page, blocks=(), notices=page.notices or walls)
    return page if page.blocks else wider


def _read(tree: LexborHTMLParser, url: str | None, rendered: bool, surroundings: bool) -> Page:
    # Imported here, as `read_whole` needs neither the models nor trafilatura.
    from skimlight.read.html.metadata import metadata_of
    from skimlight.read.html.page import page_of

    outline = outline_of(tree, rendered=rendered, surroundings=surroundings)
    return page_of(outline, metadata_of(tree, outline, url), url)


def _has_only_labels(page: Page) -> bool:
    """Such as "Loading…" and a menu, of a page that has not yet drawn its text. A post or two sentences are more."""
    if page.card or any(block.author or len(block.text.encode()) >= _LABEL for block in page.blocks):
        return False
    return sum(len(_SENTENCE_END.findall(block.text)) for block in page.blocks) < 2


def _length(page: Page) -> int:
    return sum(len(block.text.encode()) for block in page.blocks[:_SCANT])
