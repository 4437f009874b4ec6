"""Timed speech, in a subtitle file or a page's transcript: its times, and its cues joined into sentences."""

import re
from collections.abc import Sequence

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import join_lines

_TITLE = re.compile(r"\b[A-Z][a-z]{0,3}\.$")  # as in "Dr."
_LONGEST_SENTENCE = 400
_PASSAGE = 150
"""The length of a passage of speech that has no punctuation to divide it."""


def seconds_of(clock: str) -> int:
    """The whole seconds of a time such as 1:02:03,500."""
    parts = re.split("[.,]", clock)[0].split(":")
    return sum(int(part) * unit for part, unit in zip(reversed(parts), (1, 60, 3600), strict=False))


def join_cues(cues: Sequence[tuple[int | None, str]]) -> list[Block]:
    """Each cue is its time and its words. A block has the time of its first, and a gap before each."""
    is_punctuated = 8 * sum(ends_sentence(words) or ". " in words for _, words in cues) >= len(cues)
    longest = _LONGEST_SENTENCE if is_punctuated else _PASSAGE
    passages: list[tuple[int | None, list[str]]] = []
    for seconds, words in cues:
        if not passages or _is_complete(passages[-1][1], words, longest):
            passages.append((seconds, []))
        passages[-1][1].append(words)
    return [
        Block(join_lines(parts), seconds=seconds, gaps=("", *(part[-16:] for part in parts[:-1])))
        for seconds, parts in passages
    ]


def _is_complete(parts: list[str], following: str, longest: int) -> bool:
    is_stopped = ends_sentence(parts[-1]) and not (following[0].islower() or _TITLE.search(parts[-1]))
    return is_stopped or sum(map(len, parts)) > longest
