"""Which blocks of a page head its sections."""

from skimlight.document import Block, Page
from skimlight.language.endings import last_mark


def heading_numbers(page: Page) -> list[int]:
    """The places of the headings in `page.blocks`. Plain text marks none, so there they are told by their shape."""
    blocks = page.blocks
    headings = [number for number, block in enumerate(blocks) if block.role == "heading"]
    if headings or page.format != "text":
        return headings
    return [number for number in range(len(blocks) - 1) if _looks_like_heading(*blocks[number : number + 2])]


def _looks_like_heading(block: Block, following: Block) -> bool:
    is_short = len(block.text) <= 70 and len(following.text) > 2 * len(block.text) + 20
    return is_short and last_mark(block.text).isalnum() and not block.text[0].islower()
