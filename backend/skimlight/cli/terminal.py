"""Writes to the terminal, where text from a page must stay text."""

import re
from collections.abc import Iterable

import click
import msgspec

from skimlight.document import Notice

# Escape sequences can retitle a terminal or fill the clipboard; direction overrides can disguise a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text without control characters, and with any path in it readable, whatever the locale."""
    return _CONTROLS.sub("", click.format_filename(text))


def say(text: str = "", *, bold: bool = False, dim: bool = False, err: bool = False) -> None:
    """Prints a line. Styles show only on a terminal."""
    click.secho(printable(text), bold=bold or None, dim=dim or None, err=err)


def show(result: str, notices: Iterable[Notice] = ()) -> None:
    """Prints a result that is already free of a page's control characters, then its notices to standard error."""
    if result.strip():
        click.echo(result)
    for notice in notices:
        say(f"Note: {notice.message}", err=True)


def print_json(value: object) -> None:
    """Prints one line of JSON, with control characters escaped."""
    encoded = msgspec.json.encode(value).decode()
    click.echo(_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", encoded))
