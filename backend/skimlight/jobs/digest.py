"""The job that takes many documents."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from skimlight.digests import digest_sources
from skimlight.digests.clustering import Clustering
from skimlight.digests.filters import Filter
from skimlight.digests.records import Digest, Failure, Result, Source
from skimlight.document import Absent, Document, Record
from skimlight.errors import SkimlightError, TooLargeError
from skimlight.jobs import Query, build
from skimlight.jobs.digest_reader import Reader
from skimlight.limits import DOCUMENTS
from skimlight.rank import ranker
from skimlight.read.blocks import pack
from skimlight.read.tidy import tidy
from skimlight.summary.length import Length

_LOADS_AT_ONCE = 8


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
    only: Filter | None = None
    clustering: Clustering | Absent = None
    method: str | None = None
    """Ranks each document's sentences."""
    answer_model: bool | None = None
    """False leaves the answer model unused, even where it is installed."""
    blocks: bool | None = None
    """Whether each result should carry its page's blocks."""

    def run(self) -> Digest:
        _check_count(len(self.documents))
        ranker(method := self.method or "auto")  # a wrong name is an error before anything is read
        reader = Reader()
        categories: dict[str, list[Source]] = defaultdict(list)
        spellings: dict[str, str] = {}
        for category in self.categories or ():
            name = spellings.setdefault(tidy(category.name).casefold(), category.name)
            categories[name] += reader.examples(category.name, category.examples or ())
        outcomes = reader.sources(self.documents)
        if self.only:
            outcomes = [self.only.apply(outcome) if isinstance(outcome, Source) else outcome for outcome in outcomes]
        digest = digest_sources(
            [outcome for outcome in outcomes if isinstance(outcome, Source)],
            tidy(self.query or "") or None,
            self.length or "brief",
            self.document_length or "very-brief",
            categories,
            self.clustering or "auto",
            method=method,
            use_model=self.answer_model is not False,
        )
        results = {result.id: result for result in digest.documents}

        def reported(outcome: Source | Failure) -> Result | Failure:
            if isinstance(outcome, Failure):
                return outcome
            return replace(results[outcome.id], blocks=pack(outcome.text.page) if self.blocks else None)

        return replace(digest, documents=tuple(map(reported, outcomes)))


def digest_loaded[Item](items: Sequence[Item], load: Callable[[Item], Document], **fields: object) -> Digest:
    """The digest of what `load` makes of each item. One that cannot be loaded fails alone, in its place."""

    def attempt(item: Item) -> Document | SkimlightError:
        try:
            return load(item)
        except SkimlightError as error:
            return error

    _check_count(len(items))
    with ThreadPoolExecutor(_LOADS_AT_ONCE) as pool:
        loaded = list(pool.map(attempt, items))
    documents = [Document() if isinstance(outcome, SkimlightError) else outcome for outcome in loaded]
    digest = build(DigestJob, documents=documents, **fields).run()
    reported = (
        Failure.of(result.id, outcome) if isinstance(outcome, SkimlightError) else result
        for outcome, result in zip(loaded, digest.documents, strict=True)
    )
    return replace(digest, documents=tuple(reported))


def _check_count(documents: int) -> None:
    if documents > DOCUMENTS:
        raise TooLargeError("too-many-documents", f"A digest takes up to {DOCUMENTS} documents. Send fewer at a time.")
