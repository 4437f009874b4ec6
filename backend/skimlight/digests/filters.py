"""Narrows a digest to the documents of a site, type, language or period."""

from datetime import date
from typing import Literal

from skimlight.digests.facets import date_of, site_of
from skimlight.digests.records import Failure, Problem, Source
from skimlight.document import Kind, Record

DocumentType = Literal[Kind, "pdf", "word"]


class Filter(Record, frozen=True):
    """A document must meet every condition given. One whose site or date is unknown meets none on it."""

    site: str | None = None
    """A site, or a domain that it is under, such as `example.org` or `se`."""
    type: DocumentType | None = None
    language: str | None = None
    since: date | None = None
    until: date | None = None

    def apply(self, source: Source) -> Source | Failure:
        page = source.text.page
        day, domain = date_of(page), (self.site or "").lower().strip(".").removeprefix("www.")
        met = {
            "site": not domain or f".{site_of(page.url) or ''}".endswith(f".{domain}"),
            "type": self.type in (None, source.type),
            "language": not self.language or f"{source.text.language}-".lower().startswith(f"{self.language.lower()}-"),
            "date": not (self.since or self.until)
            or bool(day and str(self.since or date.min) <= day <= str(self.until or date.max)),
        }
        unmet = [name for name, is_met in met.items() if not is_met]
        return (
            Failure(source.id, Problem("filtered-out", f"Left out for its {' and '.join(unmet)}.")) if unmet else source
        )
