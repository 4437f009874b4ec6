"""Reads a document of any format into a Page: blocks of main text, and what it says about itself."""

from msgspec.structs import replace

from skimlight.document import Block, Document, Page
from skimlight.errors import InvalidRequestError
from skimlight.limits import check_text_size
from skimlight.read.blocks import unpack
from skimlight.read.formats import EMPTY_FILE, read_file
from skimlight.read.tidy import safe_url, tidy


def read(document: Document) -> Page:
    """The document's page, which may have no blocks. What the caller states wins over what was read."""
    url = safe_url(document.url, schemes=("http", "https", "file"))
    page = _read_content(document, url)
    check_text_size(sum(len(block.text) for block in page.blocks))
    return replace(
        page, url=url or page.url, title=tidy(document.title or "") or page.title, date=page.date or document.date
    )


def _read_content(document: Document, url: str | None) -> Page:
    given = [name for name in ("html", "text", "data", "blocks") if getattr(document, name)]
    if len(given) > 1:
        raise InvalidRequestError("invalid-request", f"The document has {' and '.join(given)}. Send only one.")
    # Each reader is imported when first needed, since their libraries are slow to load.
    if document.html:
        from skimlight.read.html import read_html

        return read_html(document.html, url)
    if document.text:
        from skimlight.read.plain import read_plain

        return read_plain(document.text)
    if document.data:
        return read_file(document.data, document.content_type, url)
    if document.blocks:
        return unpack(document.blocks)
    stand_in = tidy(document.snippet or "") or tidy(document.title or "")
    if document.data is not None and not stand_in:
        return EMPTY_FILE
    return Page(blocks=(Block(stand_in),) if stand_in else (), format="html")
