"""The types of a digest: what goes into one, and what comes out."""

from dataclasses import dataclass

from skimlight.document import Record, Sentence, Summary
from skimlight.errors import SkimlightError
from skimlight.language import Text


@dataclass(frozen=True)
class Source:
    """A document that has been read."""

    id: str
    text: Text
    type: str


class Result(Summary, frozen=True, kw_only=True):
    """A document's summary, and what it can be filtered by. What is unknown is null."""

    id: str
    site: str | None
    country: str | None
    """The country of the site's domain, as an ISO 3166 code in capitals."""
    type: str
    """The page's kind, or `pdf` or `word`."""
    date: str | None
    category: str | None
    duplicate_of: str | None = None
    """The id of an earlier document that says nearly the same."""


class Problem(Record, frozen=True):
    code: str
    detail: str


class Failure(Record, frozen=True):
    """A document that could not be read."""

    id: str
    error: Problem

    @classmethod
    def of(cls, id: str, error: SkimlightError) -> "Failure":
        return cls(id, Problem(error.code, error.detail))


class Topic(Record, frozen=True):
    label: str
    documents: tuple[str, ...]
    summary: tuple[Sentence, ...]


class Digest(Record, frozen=True):
    overview: tuple[Sentence, ...]
    topics: tuple[Topic, ...]
    documents: tuple[Result | Failure, ...]
