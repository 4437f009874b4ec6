"""Reads a corpus: JSON Lines, plain or gzipped, in which a record's fields say what it can measure."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from skimlight.errors import InvalidRequestError, SkimlightError

_LINE_BREAK = re.compile("\r\n|\r|\n")  # not splitlines(): a JSON string may hold U+2028
_GZIP_MAGIC = b"\x1f\x8b"

Span = tuple[int, int]
Made = str | list[str]
"""A summary made elsewhere: its text, or its sentences."""


class Vote(Struct):
    text: str
    score: Annotated[float, Meta(ge=0, le=1)]
    """The share of people who picked the sentence."""


class Question(Struct):
    query: str
    answer_span: Span | None = None
    answer_spans: list[Span] | None = None

    @property
    def spans(self) -> list[Span]:
        return self.answer_spans or ([self.answer_span] if self.answer_span else [])


class Passage(Struct, kw_only=True):
    """A document with what people said of it. Fields that are null are absent, and unknown ones are ignored."""

    id: str | int | None = None
    url: str | None = None
    title: str | None = None
    text: str | None = None
    snippet: str | None = None
    references: str | list[str] | None = None
    labels: str | list[str | int] | None = None

    @property
    def first_label(self) -> str:
        return self.labels if isinstance(self.labels, str) else str(self.labels[0] if self.labels else "")

    @property
    def reference_texts(self) -> tuple[str, ...]:
        given = [self.references] if isinstance(self.references, str) else self.references or []
        return tuple(filter(str.strip, given))


class Example(Passage, kw_only=True):
    """One record."""

    lang: str | None = None
    query: str | None = None
    label: str | int | None = None
    sentence_scores: list[Vote] | None = None
    queries: list[Question] | None = None
    documents: list[Passage] | None = None
    results: list[Passage] | None = None

    def __post_init__(self) -> None:
        for number, question in enumerate(self.queries or []):
            if not (question.spans and all(0 <= start < end <= len(self.text or "") for start, end in question.spans)):
                raise ValueError(f"`queries[{number}]` needs an `answer_span` of [start, end] within `text`")


class Line(Struct):
    number: int
    example: Example
    made: dict[str, Made]
    """The summaries made elsewhere, by system."""


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    """Says where in the corpus a failure was."""
    try:
        yield
    except SkimlightError as error:
        raise type(error)(error.code, f"{path}, line {number}: {error.detail}") from None


def bad_record(cause: str) -> InvalidRequestError:
    return InvalidRequestError("bad-record", cause)


def read_corpus(path: Path, fields: Sequence[str] = ()) -> list[Line]:
    """The records, with the summaries that their `fields` hold. A bad one raises an error that names its line."""
    lines = []
    for number, line in enumerate(_LINE_BREAK.split(_decoded(path)), 1):
        if line := line.lstrip("\ufeff").strip():  # files joined end to end keep their byte-order marks
            with at_line(path, number):
                lines.append(_parsed(number, line, fields))
    if not lines:
        raise InvalidRequestError("empty-corpus", f"{path} holds no records. Write one JSON object a line.")
    return lines


def _decoded(path: Path) -> str:
    try:
        data = path.read_bytes()
        data = gzip.decompress(data) if data.startswith(_GZIP_MAGIC) else data
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or "its gzip data is damaged or cut short"
        raise InvalidRequestError("source-unavailable", f"Cannot read {path}: {cause}. Check the file.") from None
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        with at_line(path, data.count(b"\n", 0, error.start) + 1):
            raise bad_record("The text is not valid UTF-8 or UTF-16. Save the file as UTF-8.") from None


def _parsed(number: int, line: str, fields: Sequence[str]) -> Line:
    try:
        record = msgspec.json.decode(line, type=dict[str, object])
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise bad_record(f"{error}. Write each record as one JSON object, on a line of its own.") from None
    try:
        example = msgspec.convert(record, Example)
    except msgspec.ValidationError as error:
        raise bad_record(f"{error}. Correct that field.") from None
    return Line(number, example, {name: made for field in fields for name, made in _made(record, field).items()})


def _made(record: dict[str, object], field: str) -> dict[str, Made]:
    """A field holds one summary, or an object of them by system."""
    if field not in record:
        raise bad_record(f"There is no field `{field}`. The record has: {', '.join(record)}.")
    value = record[field]
    named = {f"{field}.{key}": made for key, made in value.items()} if isinstance(value, dict) else {field: value}
    try:
        return msgspec.convert(named, dict[str, Made])
    except msgspec.ValidationError:
        raise bad_record(f"`{field}` must be a string, a list of sentences, or an object of those.") from None
