"""What a document can be filtered by, and the filter that narrows a digest."""

import re
from datetime import date
from pathlib import PurePosixPath
from typing import Literal
from urllib.parse import urlsplit

from skimlight.digests.records import Failure, Problem, Source
from skimlight.document import Absent, Kind, Page, Record

DocumentType = Literal[Kind, "pdf", "word"]

_TYPE_OF_SUFFIX = {".pdf": "pdf", ".doc": "word", ".docx": "word"}
# Country domains that are sold worldwide for how they read, and so say nothing of a site's country.
_NOT_A_COUNTRY = frozenset({"ai", "cc", "co", "fm", "gg", "io", "ly", "me", "sh", "so", "to", "tv", "ws"})
_OWN_REGISTRY = frozenset({"ac", "com", "edu", "gov", "net", "org"})


class Filter(Record, frozen=True):
    """A document must meet every condition given. One whose site or date is unknown meets none on it."""

    site: str | None = None
    """A site, or a domain that it is under, such as `example.org` or `se`."""
    type: DocumentType | Absent = None
    language: str | None = None
    since: str | None = None
    until: str | None = None

    def __post_init__(self) -> None:
        for day in filter(None, (self.since, self.until)):
            if not _is_day(day):
                raise ValueError("`since` and `until` must be days, written as YYYY-MM-DD")

    def apply(self, source: Source) -> Source | Failure:
        """The source if it meets the conditions, and otherwise a failure that names those that it misses."""
        day, domain = date_of(source.text.page), plain_host(self.site)
        met = {
            "site": not domain or f".{source.site or ''}".endswith(f".{domain}"),
            "type": not self.type or self.type == source.type,
            "language": not self.language or f"{source.text.language}-".lower().startswith(f"{self.language.lower()}-"),
            "date": not (self.since or self.until) or bool(day and (self.since or day) <= day <= (self.until or day)),
        }
        unmet = [name for name, is_met in met.items() if not is_met]
        return (
            Failure(source.id, Problem("filtered-out", f"Left out for its {' and '.join(unmet)}.")) if unmet else source
        )


def _is_day(written: str) -> bool:
    try:
        return date.fromisoformat(written).isoformat() == written
    except ValueError:
        return False


def plain_host(host: str | None) -> str | None:
    return (host or "").lower().strip(". ").removeprefix("www.") or None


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
