"""The fixed categories of a document: its site, country, type and date."""

import re
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from skimlight.document import Page

_TYPE_OF_SUFFIX = {".pdf": "pdf", ".doc": "word", ".docx": "word"}
# Country domains that are sold worldwide for how they read, and so say nothing of a site's country.
_NOT_A_COUNTRY = frozenset({"ai", "cc", "co", "fm", "gg", "io", "ly", "me", "sh", "so", "to", "tv", "ws"})
_OWN_REGISTRY = frozenset({"ac", "com", "edu", "gov", "net", "org"})


def site_of(url: str | None) -> str | None:
    host = urlsplit(url or "").hostname or ""
    return host.rstrip(".").removeprefix("www.") or None


def country_of(site: str | None) -> str | None:
    rest, _, domain = (site or "").rpartition(".")
    if not (rest and len(domain) == 2 and domain.isascii() and domain.isalpha()):
        return None
    if domain in _NOT_A_COUNTRY and rest.rpartition(".")[2] not in _OWN_REGISTRY:
        return None
    return "GB" if domain == "uk" else domain.upper()


def date_of(page: Page) -> str | None:
    """As YYYY-MM-DD, since a date that a client states may have a time after it, or be no date at all."""
    found = re.match(r"\d{4}-\d\d-\d\d", page.date or "", re.ASCII)
    return found[0] if found else None


def type_of(page: Page, *, snippet: bool) -> str:
    """Where only a snippet was read, the address is all there is to go by."""
    if snippet:
        return _TYPE_OF_SUFFIX.get(PurePosixPath(urlsplit(page.url or "").path).suffix.lower(), page.kind)
    return page.format if page.format in ("pdf", "word") else page.kind
