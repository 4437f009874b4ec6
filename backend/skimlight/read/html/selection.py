"""A passage that the user selected: its blocks have the roles that they have in the page, and none is left out."""

from collections.abc import Iterator

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser

from skimlight.document import PROSE_ROLES, Block, Page
from skimlight.read.html.blocks import BlockMaker
from skimlight.read.html.dom.walk import outline_of
from skimlight.read.lines import without_bullet
from skimlight.read.plain import read_plain
from skimlight.read.prose import with_typed_prose

# It takes whole lines to tell where text is wrapped, so the extension sends them, with these where the selection cuts.
_START, _END = "\ufdd0", "\ufdd1"


def read_selection(tree: LexborHTMLParser, text_before: str) -> Page:
    outline = outline_of(tree, rendered=True, surroundings=True)
    blocks = with_typed_prose([block for _, block in BlockMaker(outline).blocks(outline.lines)], however_short=True)
    if not any(block.role in PROSE_ROLES for block in blocks):
        # Whoever selects only a caption or a table wants that summarized.
        blocks = [part for block in blocks for part in read_plain(block.text).blocks]
    return Page(tuple(_between_cuts(blocks)), format="html", other_text=text_before)


def _between_cuts(blocks: list[Block]) -> Iterator[Block]:
    first = next((number for number, block in enumerate(blocks) if _START in block.text), 0)
    for block in blocks[first:]:
        _, start, text = block.text.rpartition(_START)
        text, end, _ = text.partition(_END)
        if text := (without_bullet(text.strip()) if start else text.rstrip()):
            yield replace(block, text=text)
        if end:
            return
