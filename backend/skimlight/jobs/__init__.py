"""What can be asked of Skimlight. HTTP, the command line and Python all build a job and run it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from skimlight.document import Document
from skimlight.errors import InvalidRequestError
from skimlight.language import Text, analyse
from skimlight.read import read

Job = TypeVar("Job")
Query = Annotated[str, Meta(max_length=10_000)]


@contextmanager
def explaining_mistakes() -> Iterator[None]:
    """Turns a job that does not fit its schema into an error that names the field."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise InvalidRequestError("invalid-request", f"{error}. Correct that field and try again.") from None


def build(job: type[Job], **fields: object) -> Job:
    """The job, checked by the same schema as an HTTP request."""
    try:
        plain = msgspec.to_builtins(fields, builtin_types=(bytes,))
    except TypeError as error:
        raise InvalidRequestError("invalid-request", f"{error}. Pass values that JSON can hold.") from None
    with explaining_mistakes():
        return msgspec.convert(plain, job)


def text_of(document: Document) -> Text:
    return analyse(read(document), document.language)
