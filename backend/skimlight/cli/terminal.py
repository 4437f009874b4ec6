"""Writes to the terminal, where text from a page must stay text."""

import re

import click
import msgspec

# Escape sequences can retitle a terminal or fill the clipboard; direction overrides can disguise a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(text: str = "", *, bold: bool = False, dim: bool = False, err: bool = False) -> None:
    """Prints a line. Styles show only on a terminal."""
    click.secho(printable(text), bold=bold or None, dim=dim or None, err=err)


def print_json(value: object) -> None:
    encoded = msgspec.json.encode(value).decode()
    click.echo(_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", encoded))
