"""The job that takes many documents."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from skimlight.digests import digest_sources
from skimlight.digests.clustering import Clustering
from skimlight.digests.facets import type_of
from skimlight.digests.records import Digest, Failure, Source
from skimlight.document import Document, Record
from skimlight.errors import NothingToSummarizeError, SkimlightError, TooLargeError
from skimlight.jobs import Absent, Query, explaining_mistakes, text_of
from skimlight.limits import DOCUMENTS
from skimlight.read.blocks import pack
from skimlight.summary.length import Length


class Category(Record, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    examples: tuple[Document, ...] = ()


class DigestJob(Record, frozen=True):
    documents: Annotated[tuple[Any, ...], Meta(min_length=1)]
    """Documents. Each is checked on its own, so that a malformed one fails alone."""
    query: Query | None = None
    length: Length | Absent = None
    document_length: Length | Absent = None
    categories: tuple[Category, ...] | None = None
    clustering: Clustering | Absent = None
    blocks: bool | None = None

    def run(self) -> Digest:
        if len(self.documents) > DOCUMENTS:
            raise TooLargeError("too-many-documents", f"A digest takes {DOCUMENTS} documents at most. Send fewer.")
        read: list[Source | Failure] = []
        for position, fields in enumerate(self.documents):
            id = str((isinstance(fields, dict) and fields.get("id")) or position)
            try:
                with explaining_mistakes():
                    document = msgspec.convert(fields, Document)
                text = text_of(document)
                if not text.sentences:
                    raise NothingToSummarizeError("no-text", "There is no prose to summarize.")
                snippet = not (document.html or document.text or document.data or document.blocks)
                read.append(Source(id, text, type_of(text.page, snippet=snippet)))
            except SkimlightError as error:
                read.append(Failure.of(id, error))
        sources = [source for source in read if isinstance(source, Source)]
        digest = digest_sources(
            sources,
            self.query or None,
            self.length or "brief",
            self.document_length or "very-brief",
            self.clustering or "auto",
        )
        results = iter(digest.documents)
        return replace(
            digest,
            documents=tuple(
                item
                if isinstance(item, Failure)
                else replace(next(results), blocks=pack(item.text.page) if self.blocks else None)
                for item in read
            ),
        )
