"""The transcript that a video's page shows."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from skimlight.document import Block
from skimlight.read.html.claims import Claims
from skimlight.read.html.outline import Outline, Run
from skimlight.read.html.roles import Blocks

_TIMESTAMP = re.compile(r"[\[(]?(?:\d\d?:)?\d\d?:\d\d(?!\d)[\])]?\s*")
_SOUND = re.compile(r"\[[^\]]*\]|\([^)]*\)|♪+")
_FEWEST_CUES = 5
_LATEST_START = 180
_SLOWEST_SPEECH = 2
"""In bytes of text a second."""
_PASSAGE = 150
"""The size of a passage of speech that has no punctuation to divide it."""
_LONGEST_SENTENCE = 600
_ENDS = tuple('.!?…。！？؟"”')


class _Cue(NamedTuple):
    place: int
    seconds: int
    text: str


def transcript_blocks(outline: Outline, claims: Claims) -> list[Block]:
    """The transcript, or nothing if the page shows none or is not a video's."""
    named = [outline.runs_in(box) for box in outline.boxes if "transcript" in box.hints]
    shows_video = claims.video or claims.embeds_video
    if (shows_video or named) and (cues := _spoken_cues(outline.runs)):
        return _joined(cues)
    written = max(named, key=len, default=[])
    return list(Blocks(outline).of(written)) if shows_video and sum(bool(run.prose) for run in written) >= 2 else []


def _joined(cues: list[str]) -> list[Block]:
    """Joins cues into sentences, or into passages where there are none."""
    punctuated = sum(cue.endswith(_ENDS) or ". " in cue for cue in cues) * 8 >= len(cues)
    passages = [cues[0]]
    for cue in cues[1:]:
        last = passages[-1]
        if last.endswith(_ENDS) or len(last) >= (_LONGEST_SENTENCE if punctuated else _PASSAGE):
            passages.append(cue)
        else:
            passages[-1] = f"{last} {cue}"
    return [Block(passage) for passage in passages]


def _spoken_cues(runs: list[Run]) -> list[str]:
    """The longest series of cues under rising timestamps, if it has the pace of speech. A list of chapters has not."""
    series: list[list[_Cue]] = [[]]
    for cue in _cues(runs):
        if series[-1] and (cue.seconds < series[-1][-1].seconds or cue.place - series[-1][-1].place > 3):
            series.append([])
        series[-1].append(cue)
    cues = max(series, key=len)
    if len(cues) < _FEWEST_CUES or cues[0].seconds > _LATEST_START:
        return []
    if sum(len(cue.text.encode()) for cue in cues) < _SLOWEST_SPEECH * (cues[-1].seconds - cues[0].seconds):
        return []
    return [cue.text for cue in cues if not _SOUND.fullmatch(cue.text)]


def _cues(runs: list[Run]) -> Iterator[_Cue]:
    for run, following in pairwise([*runs, None]):
        if run and (stamp := _TIMESTAMP.match(run.text)):
            seconds = sum(int(part) * 60**place for place, part in enumerate(re.findall(r"\d+", stamp[0])[::-1]))
            if text := run.text[stamp.end() :]:
                yield _Cue(run.index, seconds, text)
            elif following and not _TIMESTAMP.match(following.text):
                yield _Cue(run.index, seconds, following.text)
