"""Wording that tells what a sentence does. The patterns are data, in cues.toml."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from skimlight.language.terms import fold

Cue = Literal[
    "leans",
    "presents",
    "echoes",
    "rebuts",
    "furniture",
    "finding",
    "announces",
    "proposes",
    "asks",
    "chats",
    "abstract",
    "sums_up",
    "verdict",
    "back_matter",
    "costs",
]


@cache
def _table() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(files(__package__).joinpath("cues.toml").read_text("utf-8"))


@cache
def _pattern(cue: Cue, language: str) -> re.Pattern[str]:
    patterns = [pattern for table in ("any", language) for pattern in _table().get(table, {}).get(cue, [])]
    skip, edge = (".*?", "") if language in ("zh", "ja") else (r"\W*+(?:\w++\W++)*?(?=\w)", r"\b(?!-[^\W\d])")
    opening = "|".join(pattern[1:] for pattern in patterns if pattern.startswith("^")) or "(?!)"
    anywhere = "|".join(pattern for pattern in patterns if not pattern.startswith("^"))
    return re.compile(rf"\W*(?:{opening}){edge}" + (rf"|{skip}(?:{anywhere}){edge}" if anywhere else ""))


def has_cue(sentence: str, cue: Cue, language: str) -> bool:
    """`language` is a bare language code, as `Terms.language` is."""
    return _pattern(cue, language).match(fold(sentence[:600], language)) is not None
