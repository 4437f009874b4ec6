"""Turns the SOURCE arguments into single sources."""

import codecs
import os
import re
from collections.abc import Iterable
from pathlib import Path

import click
from msgspec.structs import replace

from skimlight.document import Document
from skimlight.errors import InvalidRequestError
from skimlight.read.formats import SUFFIXES
from skimlight.sources import load

_LONGEST_LIST = 2_000_000


def expand_folders(sources: Iterable[str]) -> list[str]:
    """The sources, with each folder replaced by the readable files at any depth in it, by name."""
    return [file for source in sources for file in (_files_in(source) if os.path.isdir(source) else [source])]  # noqa: PTH112


def load_document(source: str, language: str | None) -> Document:
    """One document. Piped text may be a stranger's, so a list of sources there is refused, not opened."""
    document = load(source)
    if source == "-" and listed_sources(document.data):
        advice = "Give them as arguments, or pipe them to `digest -`."
        raise InvalidRequestError("invalid-request", f"Standard input is a list of addresses or files. {advice}")
    return replace(document, language=language)


def listed_sources(piped: bytes | None) -> list[str]:
    """The lines of a list of addresses or paths. Empty if the input is a document."""
    if not piped or len(piped) > _LONGEST_LIST:
        return []
    text = piped.decode("utf-16" if piped.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig", "replace")
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    # A majority is enough, so that a mistyped line fails alone.
    return lines if 2 * sum(map(_is_source, lines)) > len(lines) else []


def _is_source(line: str) -> bool:
    return bool(re.fullmatch(r"(?i)(https?|file)://\S+", line)) or os.path.isfile(line)  # noqa: PTH113


def _files_in(folder: str) -> list[str]:
    files = [
        str(path)
        for path in sorted(Path(folder).rglob("*"))
        if path.suffix.lower() in SUFFIXES and path.is_file() and not _is_hidden(path.relative_to(folder))
    ]
    if not files:
        raise click.ClickException(f"{folder} holds no file that ends in {', '.join(sorted(SUFFIXES))}.")
    return files


def _is_hidden(path: Path) -> bool:
    """Word marks a document as open with a hidden file whose name starts with ~$."""
    return any(name.startswith((".", "~$")) for name in path.parts)
