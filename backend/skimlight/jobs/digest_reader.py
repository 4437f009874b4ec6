"""Reads the documents of a digest, each of which may fail without the rest."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from skimlight.digests.facets import type_of
from skimlight.digests.languages import SHORT_CHARACTERS, reconciled
from skimlight.digests.records import Failure, Source
from skimlight.document import Document, Notice, Page
from skimlight.errors import InvalidRequestError, NothingToSummarizeError, SkimlightError, TooLargeError
from skimlight.jobs import explaining_mistakes
from skimlight.language import Text, analyse
from skimlight.read import read

TOTAL_CHARACTERS = 20_000_000
EXAMPLES = 2000

_SNIPPET_ONLY = Notice("snippet-only", "The page had no text to read, so this is its snippet. Open it to read more.")


class Reader:
    """Reads for one digest, and keeps count of all that it has read."""

    def __init__(self) -> None:
        self._characters = self._examples = 0

    def sources(self, documents: Sequence[object]) -> list[Source | Failure]:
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
        sources = [outcome for outcome in outcomes if isinstance(outcome, Source)]
        texts = iter(_in_agreed_languages([s.text for s in sources], [s.id in stated for s in sources]))
        return [Source(o.id, next(texts), o.type) if isinstance(o, Source) else o for o in outcomes]

    def examples(self, category: str, documents: Sequence[Document]) -> list[Text]:
        """An example without text teaches nothing, and is passed over."""
        self._examples += len(documents)
        if self._examples > EXAMPLES:
            raise TooLargeError("too-many-examples", f"The categories have over {EXAMPLES:,} examples. Remove some.")
        texts: list[Text] = []
        for number, document in enumerate(documents, 1):
            try:
                texts.append(_source("", document).text)
            except NothingToSummarizeError:
                continue
            except SkimlightError as error:
                raise type(error)(error.code, f"Example {number} of the category {category!r}: {error}") from None
            self._count(texts[-1].page)
        return _in_agreed_languages(texts, [False] * len(texts))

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
    stand_in = replace(document, html=None, text=None, data=None, blocks=None)
    if not (document.html or document.text or document.data or document.blocks):
        text = _text(stand_in)
        return Source(id, text, type_of(text.page, snippet=True))
    try:
        text = _text(document)
    except NothingToSummarizeError:
        if not (document.snippet or "").strip():
            raise
        text = _text(stand_in, _SNIPPET_ONLY)
        return Source(id, text, type_of(text.page, snippet=True))
    return Source(id, text, type_of(text.page, snippet=False))


def _text(document: Document, *notices: Notice) -> Text:
    page = read(document)
    text = analyse(replace(page, notices=(*page.notices, *notices)), document.language)
    if not text.sentences:
        cause = (
            page.notices[0] if page.notices else Notice("no-text", "There is no prose to summarize. Open it to see.")
        )
        raise NothingToSummarizeError(cause.code, cause.message)
    return text


def _in_agreed_languages(texts: list[Text], is_stated: list[bool]) -> list[Text]:
    openings = [" ".join([text.page.title, *text.sentences[:20]]) for text in texts]
    agreed = reconciled([opening[:SHORT_CHARACTERS] for opening in openings], [text.language for text in texts])
    return [
        text if stated or language == text.language or len(opening) > SHORT_CHARACTERS else analyse(text.page, language)
        for text, stated, opening, language in zip(texts, is_stated, openings, agreed, strict=True)
    ]
