"""What can be asked of Skimlight. HTTP, the command line and Python all build a job and run it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from skimlight.document import Document, MainText, Record, Style, Summary
from skimlight.errors import InvalidRequestError, NothingToSummarizeError
from skimlight.language import Text, analyse
from skimlight.read import read
from skimlight.read.blocks import pack
from skimlight.summary import summarize_text
from skimlight.summary.length import Length

Absent = Literal[""] | None
Query = Annotated[str, Meta(max_length=10_000)]


@contextmanager
def explaining_mistakes() -> Iterator[None]:
    """Turns a job that does not fit its schema into an error that names the field."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise InvalidRequestError("invalid-request", f"{error}. Correct that field and try again.") from None


def text_of(document: Document) -> Text:
    return analyse(read(document), document.language)
