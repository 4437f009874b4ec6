"""The `blocks` that a client keeps and sends back, so that a page is extracted only once."""

from msgspec.structs import replace

from skimlight.document import Block, Blocks, Entry, Page
from skimlight.read.tidy import safe_url, tidy


def pack(page: Page) -> Blocks:
    return (replace(page, blocks=()), *page.blocks)


def unpack(packed: Blocks) -> Page:
    """The page again. It has been in a client's hands, so its text and links are checked anew."""
    page = next((part for part in packed if isinstance(part, Page)), Page())
    blocks = (_tidied(part) for part in packed if isinstance(part, Block))
    return replace(
        page,
        blocks=tuple(block for block in blocks if block.text),
        url=safe_url(page.url, schemes=("http", "https", "file")),
        items=_safe(page.items),
        search=page.search and replace(page.search, results=_safe(page.search.results)),
    )


def _tidied(block: Block) -> Block:
    return block if block.role in ("code", "table") else replace(block, text=tidy(block.text))


def _safe(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    return tuple(replace(entry, url=safe_url(entry.url)) for entry in entries)
