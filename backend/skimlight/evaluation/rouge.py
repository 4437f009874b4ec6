"""ROUGE-1, -2 and -L (Lin, 2004) in any script, without stemming."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal, NamedTuple

import regex

from skimlight.language.terms import fold, words

OverReferences = Literal["mean", "best"]

# Chinese and Japanese count by the character, so that no score hangs on where a dictionary cuts words.
_UNIT = regex.compile(r"(?V1)[\p{Han}\p{Hiragana}\p{Katakana}]|[[\p{L}\p{M}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}]]+")


class Overlap(NamedTuple):
    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, shared: int, found: int, wanted: int) -> Overlap:
        return cls(shared / max(found, 1), shared / max(wanted, 1), 2 * shared / max(found + wanted, 1))


def rouge(
    summary: str, references: Sequence[str], language: str = "en", over: OverReferences = "mean"
) -> dict[str, Overlap]:
    """`rouge-1`, `rouge-2` and `rouge-l` against one or more references: their mean, or that with the best F."""
    found, wanted = _units(summary, language), [_units(reference, language) for reference in references]
    each = {
        "rouge-1": [_shared(found, units) for units in wanted],
        "rouge-2": [_shared(pairwise(found), pairwise(units)) for units in wanted],
        "rouge-l": [Overlap.of(_longest_common(found, units), len(found), len(units)) for units in wanted],
    }
    if over == "best":
        return {name: max(scores, key=lambda score: score.f) for name, scores in each.items()}
    return {name: Overlap(*map(fmean, zip(*scores, strict=True))) for name, scores in each.items()}


def _units(text: str, language: str) -> list[str]:
    language = language.partition("-")[0]
    return _UNIT.findall(" ".join(fold(word, language) for word in words(text)))


def _shared(found: Iterable[object], wanted: Iterable[object]) -> Overlap:
    ours, theirs = Counter(found), Counter(wanted)
    return Overlap.of((ours & theirs).total(), ours.total(), theirs.total())


def _longest_common(first: list[str], second: list[str]) -> int:
    """The length of the longest common subsequence. A row of the usual table is held in the bits of one number."""
    shorter, longer = sorted((first, second), key=len)
    places: dict[str, int] = defaultdict(int)
    for place, unit in enumerate(shorter):
        places[unit] |= 1 << place
    row = full = (1 << len(shorter)) - 1
    for unit in longer:
        matched = row & places.get(unit, 0)
        row = ((row + matched) | (row - matched)) & full
    return len(shorter) - row.bit_count()
