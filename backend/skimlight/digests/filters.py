"""Narrows a digest to the documents of a site, type, language or period."""

from datetime import date
from typing import Literal

from skimlight.digests.facets import date_of, site_of
from skimlight.digests.records import Failure, Problem, Source
from skimlight.document import Absent, Kind, Record

DocumentType = Literal[Kind, "pdf", "word"]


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
        page = source.text.page
        day, domain = date_of(page), (self.site or "").lower().strip(".").removeprefix("www.")
        met = {
            "site": not domain or f".{site_of(page.url) or ''}".endswith(f".{domain}"),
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
