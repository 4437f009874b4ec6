"""Reads the documents of a digest, each of which may fail without the rest."""

from collections.abc import Container, Sequence
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from skimlight.cancellation import stop_if_cancelled
from skimlight.digests.filters import plain_host, type_of
from skimlight.digests.languages import SHORT_CHARACTERS, reconciled
from skimlight.digests.records import Failure, Source
from skimlight.document import Document, Notice, Page
from skimlight.errors import (
    InvalidRequestError,
    NothingToSummarizeError,
    SkimlightError,
    TooLargeError,
    UnreadableError,
)
from skimlight.jobs import explaining_mistakes
from skimlight.language import Text, analyse
from skimlight.read import read

TOTAL_CHARACTERS = 20_000_000
EXAMPLES = 2000

_SNIPPET_ONLY = Notice("snippet-only", "The page had no text to read, so this is its snippet. Open it to read more.")
_NO_TEXT = Notice("no-text", "There is no prose to summarize. Open it to see.")
_WALLS = ("bot-wall", "consent-wall", "needs-browser", "page-not-found")
"""Notices which say that whatever text there was is not the page's."""


class Reader:
    """Reads for one digest, and keeps count of all that it has read."""

    def __init__(self) -> None:
        self._characters = self._examples = 0

    def sources(self, documents: Sequence[object]) -> list[Source | Failure]:
        """In the documents' order. Raises only where all of them together are over the limit."""
        outcomes: list[Source | Failure] = []
        seen: set[str] = set()
        stated: set[str] = set()
        for id, fields in zip(_ids(documents), documents, strict=True):
            try:
                if id in seen:
                    raise InvalidRequestError("repeated-id", "An earlier document has this `id`. Give each its own.")
                seen.add(id)
                with explaining_mistakes(Document):
                    document = msgspec.convert(fields, Document)
                outcomes.append(source := _source(id, document))
            except SkimlightError as error:
                outcomes.append(Failure.of(id, error))
            else:
                self._count(source.text.page)
                if document.language:
                    stated.add(id)
        agreed = iter(_in_agreed_languages([outcome for outcome in outcomes if isinstance(outcome, Source)], stated))
        return [next(agreed) if isinstance(outcome, Source) else outcome for outcome in outcomes]

    def examples(self, category: str, documents: Sequence[Document]) -> list[Source]:
        """An example without text teaches nothing, and is passed over."""
        self._examples += len(documents)
        if self._examples > EXAMPLES:
            raise TooLargeError("too-many-examples", f"The categories have over {EXAMPLES:,} examples. Remove some.")
        examples: list[Source] = []
        for number, document in enumerate(documents, 1):
            try:
                examples.append(_source("", document))
            except NothingToSummarizeError:
                continue
            except SkimlightError as error:
                raise type(error)(error.code, f"Example {number} of the category {category!r}: {error}") from None
            self._count(examples[-1].text.page)
        return _in_agreed_languages(examples)

    def _count(self, page: Page) -> None:
        self._characters += len(page.title) + sum(len(block.text) for block in page.blocks)
        if self._characters > TOTAL_CHARACTERS:
            raise TooLargeError(
                "text-too-long",
                f"The documents have over {TOTAL_CHARACTERS:,} characters in all. Send fewer at a time.",
            )


def _ids(documents: Sequence[object]) -> list[str]:
    """A document without an id goes by its position, marked where another has taken that as its id."""
    given = [fields.get("id") if isinstance(fields, dict) else getattr(fields, "id", None) for fields in documents]
    ids = [str(id) if isinstance(id, str | int) else "" for id in given]
    taken = set(ids)
    for position, id in enumerate(ids):
        default = str(position)
        while not id and default in taken:
            default += "'"
        ids[position] = id or default
    return ids


def _source(id: str, document: Document) -> Source:
    """The document's page, or its snippet where it has no page or that cannot be read."""
    stand_in = replace(document, html=None, text=None, data=None, blocks=None)
    is_read = bool(document.html or document.text or document.data or document.blocks)
    try:
        text = _text(document)
    except (NothingToSummarizeError, UnreadableError, TooLargeError) as error:
        if not (is_read and (document.snippet or "").strip()):
            raise
        text, is_read = _text(stand_in, Notice(error.code, error.detail), _SNIPPET_ONLY), False
    site = plain_host(document.site or urlsplit(text.page.url or "").hostname)
    return Source(id, text, type_of(text.page, snippet=not is_read or _SNIPPET_ONLY in text.page.notices), site)


def _text(document: Document, *notices: Notice) -> Text:
    stop_if_cancelled()
    page = read(document)
    walls = [notice for notice in page.notices if notice.code in _WALLS and _SNIPPET_ONLY not in page.notices]
    text = analyse(replace(page, notices=(*page.notices, *notices)), document.language)
    if walls or not text.sentences:
        cause = (*walls, *page.notices, _NO_TEXT)[0]
        raise NothingToSummarizeError(cause.code, cause.message)
    return text


def _in_agreed_languages(sources: list[Source], stated: Container[str] = ()) -> list[Source]:
    """Analyses a short text anew where the others show its language to be misjudged, unless its id is `stated`."""
    openings = [" ".join([source.text.page.title, *source.text.sentences[:20]]) for source in sources]
    agreed = reconciled([opening[:SHORT_CHARACTERS] for opening in openings], [s.text.language for s in sources])
    return [
        source
        if source.id in stated or language == source.text.language or len(opening) > SHORT_CHARACTERS
        else replace(source, text=analyse(source.text.page, language))
        for source, opening, language in zip(sources, openings, agreed, strict=True)
    ]
