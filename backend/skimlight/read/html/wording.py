"""The regular expressions in wording.toml, each compiled when first used."""

import re
import tomllib
from functools import cache
from pathlib import Path

_ENTRIES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@cache
def wording(name: str) -> re.Pattern[str]:
    return re.compile(_expanded(name), re.I)


def says(name: str, text: str) -> bool:
    """Whether the whole text matches that entry."""
    return wording(name).fullmatch(text) is not None


def _expanded(name: str) -> str:
    return re.sub("<([a-z-]+)>", lambda entry: _expanded(entry[1]), f"(?:{'|'.join(_ENTRIES[name])})")
