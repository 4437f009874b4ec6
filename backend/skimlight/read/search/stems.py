"""How much of a query a text holds, before anything is known of its language."""

import re
import unicodedata

from skimlight.language.script import UNSPACED

_WORD = re.compile(rf"[{UNSPACED}]{{1,2}}|[^\W{UNSPACED}]{{2,}}")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_MOST_WORDS = 20


def stems_of(query: str) -> list[str]:
    """How the words begin, so that "tides" is found in "tide" and in "riptide"."""
    return [word[: min(6, max(4, len(word) - 2))] for word in _WORD.findall(_folded(query))[:_MOST_WORDS]]


def share_mentioned(text: str, stems: list[str]) -> float:
    """By length, so that "of" and "the" count for little."""
    folded = _folded(text)
    return sum(len(stem) for stem in stems if stem in folded) / sum(map(len, stems)) if stems else 0


def _folded(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    return text.casefold()
