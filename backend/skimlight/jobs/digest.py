"""The job that takes many documents."""

from collections import defaultdict
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from skimlight.digests import digest_sources
from skimlight.digests.clustering import Clustering
from skimlight.jobs.digest_reader import Reader
from skimlight.digests.records import Digest, Failure, Result, Source
from skimlight.document import Document, Record
from skimlight.errors import TooLargeError
from skimlight.jobs import Absent, Query
from skimlight.language import Text
from skimlight.limits import DOCUMENTS
from skimlight.read.blocks import pack
from skimlight.summary.length import Length


class Category(Record, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    examples: tuple[Document, ...] | None = None


class DigestJob(Record, frozen=True):
    documents: Annotated[tuple[Any, ...], Meta(min_length=1)]
    """Documents, best first. Each is checked on its own, so that a malformed one fails alone."""
    query: Query | None = None
    length: Length | Absent = None
    """Of the overview."""
    document_length: Length | Absent = None
    categories: tuple[Category, ...] | None = None
    clustering: Clustering | Absent = None
    blocks: bool | None = None
    """Whether each result should carry its page's blocks."""

    def run(self) -> Digest:
        check_count(len(self.documents))
        reader = Reader()
        categories: dict[str, list[Text]] = defaultdict(list)
        for category in self.categories or ():
            categories[category.name] += reader.examples(category.name, category.examples or ())
        outcomes = reader.sources(self.documents)
        digest = digest_sources(
            [outcome for outcome in outcomes if isinstance(outcome, Source)],
            (self.query or "").strip() or None,
            self.length or "brief",
            self.document_length or "very-brief",
            categories,
            self.clustering or "auto",
        )
        results = {result.id: result for result in digest.documents}

        def reported(outcome: Source | Failure) -> Result | Failure:
            if isinstance(outcome, Failure):
                return outcome
            return replace(results[outcome.id], blocks=pack(outcome.text.page) if self.blocks else None)

        return replace(digest, documents=tuple(map(reported, outcomes)))


def check_count(documents: int) -> None:
    if documents > DOCUMENTS:
        raise TooLargeError("too-many-documents", f"A digest takes up to {DOCUMENTS} documents. Send fewer at a time.")
