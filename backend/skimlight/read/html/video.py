"""The transcript that a video's page shows."""

import re
from collections.abc import Iterator
from itertools import pairwise

from skimlight.document import Block
from skimlight.read.html.outline import Outline, Run

_TIMESTAMP = re.compile(r"[\[(]?(?:\d\d?:)?\d\d?:\d\d(?!\d)[\])]?\s*")
_SOUND = re.compile(r"\[[^\]]*\]|\([^)]*\)|♪+")
_FEWEST_CUES = 5
_PASSAGE = 150
"""The size of a passage of speech that has no punctuation to divide it."""
_LONGEST_SENTENCE = 600
_ENDS = tuple('.!?…。！？؟"”')


def timed_transcript(outline: Outline) -> list[Block]:
    """Cues under rising timestamps, joined into sentences or passages."""
    cues = [text for text in _longest_series(outline.runs) if not _SOUND.fullmatch(text)]
    if len(cues) < _FEWEST_CUES:
        return []
    punctuated = sum(cue.endswith(_ENDS) or ". " in cue for cue in cues) * 8 >= len(cues)
    passages = [cues[0]]
    for cue in cues[1:]:
        last = passages[-1]
        if last.endswith(_ENDS) or len(last) >= (_LONGEST_SENTENCE if punctuated else _PASSAGE):
            passages.append(cue)
        else:
            passages[-1] = f"{last} {cue}"
    return [Block(passage) for passage in passages]


def written_transcript(outline: Outline) -> list[Run]:
    """The text of the box that is named as a transcript."""
    named = [outline.runs_in(box) for box in outline.boxes if "transcript" in box.hints]
    runs = max(named, key=len, default=[])
    return runs if sum(bool(run.prose) for run in runs) >= 2 else []


def _longest_series(runs: list[Run]) -> list[str]:
    """Running times beside other videos neither rise nor follow each other closely, so they make short series."""
    series: list[list[str]] = [[]]
    last_index, last_seconds = 0, 0
    for index, seconds, text in _cues(runs):
        if seconds < last_seconds or index - last_index > 3:
            series.append([])
        series[-1].append(text)
        last_index, last_seconds = index, seconds
    return max(series, key=len)


def _cues(runs: list[Run]) -> Iterator[tuple[int, int, str]]:
    for run, following in pairwise([*runs, None]):
        if run and (stamp := _TIMESTAMP.match(run.text)):
            seconds = sum(int(part) * 60**place for place, part in enumerate(re.findall(r"\d+", stamp[0])[::-1]))
            if text := run.text[stamp.end() :]:
                yield run.index, seconds, text
            elif following and not _TIMESTAMP.match(following.text):
                yield run.index, seconds, following.text
