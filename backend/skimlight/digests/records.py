"""The types of a digest: what goes into one, and what comes out."""

from skimlight.document import Notice, Record, Sentence, Summary
from skimlight.errors import SkimlightError
from skimlight.language import Text

_SNIPPET_WORDS = 100


class Source(Record, frozen=True):
    """A document that has been read."""

    id: str
    text: Text
    type: str
    site: str | None = None

    @property
    def is_snippet(self) -> bool:
        """Whether it is a web page of which no more than a search engine's few lines are known."""
        return bool(self.text.page.format == "html" and self.text.terms.sizes.sum() <= _SNIPPET_WORDS)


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
    def of(cls, id: str, error: SkimlightError) -> Failure:
        return cls(id, Problem(error.code, error.detail))


class Topic(Record, frozen=True):
    label: str
    documents: tuple[str, ...]
    summary: tuple[Sentence, ...]


class Mention(Record, frozen=True):
    """A thing that several documents name as an item of their lists."""

    text: str
    documents: tuple[str, ...]
    places: tuple[Sentence, ...]
    """The line that names it in each of those documents."""


class Digest(Record, frozen=True):
    overview: tuple[Sentence, ...]
    topics: tuple[Topic, ...]
    documents: tuple[Result | Failure, ...]
    mentions: tuple[Mention, ...] = ()
    notices: tuple[Notice, ...] = ()
    """About the overview, such as that it may not answer the query."""
