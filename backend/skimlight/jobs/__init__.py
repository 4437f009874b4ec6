"""What can be asked of Skimlight. HTTP, the command line and Python all build a job and run it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.inspect import LiteralType, StructType, type_info

from skimlight.cancellation import stop_if_cancelled
from skimlight.document import Document
from skimlight.errors import InvalidRequestError
from skimlight.language import Text, analyse
from skimlight.read import read

Query = Annotated[str, Meta(max_length=10_000)]


@contextmanager
def explaining_mistakes(schema: type) -> Iterator[None]:
    """Turns what does not fit the schema into an error that names the field."""
    try:
        yield
    except msgspec.ValidationError as error:
        named = re.fullmatch(r"(?s)Invalid enum value .* at `\$\.([\w.]+)`", str(error))
        choices = _choices(schema, named[1].split(".")) if named else []
        advice = f"Use one of: {', '.join(choices)}." if choices else "Correct that field and try again."
        if re.search(r"\bblocks\[\d+\]", str(error)):
            advice = "These blocks are from another version of Skimlight, or were changed. Send the page itself again."
        raise InvalidRequestError("invalid-request", f"{error}. {advice}") from None


def _choices(schema: type, path: list[str]) -> list[str]:
    kinds = [type_info(schema)]
    for name in path:
        fields = (field for kind in kinds if isinstance(kind, StructType) for field in kind.fields)
        found = [field.type for field in fields if field.name == name]
        kinds = [member for kind in found for member in getattr(kind, "types", [kind])]
    return [str(value) for kind in kinds if isinstance(kind, LiteralType) for value in kind.values if value]


def build[Job](job: type[Job], **fields: object) -> Job:
    """The job, checked by the same schema as an HTTP request."""
    try:
        plain = msgspec.to_builtins(fields, builtin_types=(bytes,))
    except TypeError as error:
        raise InvalidRequestError("invalid-request", f"{error}. Pass values that JSON can hold.") from None
    with explaining_mistakes(job):
        return msgspec.convert(plain, job)


def text_of(document: Document) -> Text:
    stop_if_cancelled()
    page = read(document)
    stop_if_cancelled()
    return analyse(page, document.language)
