"""Web pages."""

import trafilatura

from skimlight.document import Block, Page, Role
from skimlight.read.tidy import tidy

_ROLES: dict[str, Role] = {"head": "heading", "code": "code", "table": "table", "quote": "quote"}


def read_html(html: str, url: str | None) -> Page:
    found = trafilatura.bare_extraction(html, url=url, fast=True, include_comments=False, with_metadata=True)
    if found is None or isinstance(found, dict):
        return Page(format="html")
    parts = [part for child in found.body for part in (child if child.tag == "list" else [child])]
    blocks = [Block(tidy("".join(map(str, part.itertext()))), _ROLES.get(part.tag, "paragraph")) for part in parts]
    return Page(tuple(block for block in blocks if block.text), tidy(found.title or ""), format="html")
