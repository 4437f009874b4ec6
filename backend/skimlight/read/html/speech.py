"""Turns the lines of a transcript into blocks: all that was said, without times, speakers' names and sounds."""

import re
from collections import Counter
from collections.abc import Iterator

from skimlight.document import Block
from skimlight.read.html.outline import HEADINGS, Run
from skimlight.read.html.stamps import CLOCK, LONGEST_NAME, Stamp, stamp_of
from skimlight.read.lines import ends_sentence
from skimlight.read.tidy import tidy

_TIME_WITHIN = re.compile(rf" ?\[{CLOCK}\]")
_TIMED_LINE = re.compile(rf"^[ \t]*{CLOCK}(?: --> {CLOCK})?", re.M)
_SOUND = re.compile(r"(?:\[[^\]]*\]|\([^)]*\)|[♪ ])*")
_MOST_NAME_WORDS = 4
_PASSAGE = 150
"""The size of a passage of speech that has no punctuation to divide it."""
_LONGEST_SENTENCE = 600


def speech_blocks(runs: list[Run], stamps: list[Stamp]) -> list[Block]:
    """Joins cues into sentences, or into passages where there are none."""
    lines = list(_lines(runs, {stamp.place: stamp for stamp in stamps}))
    said = [line.text for line in lines if line and not line.level]
    punctuated = sum(ends_sentence(text) or ". " in text for text in said) * 8 >= len(said)
    longest = _LONGEST_SENTENCE if punctuated else _PASSAGE
    blocks: list[Block] = []
    is_open = False
    for line in lines:
        if line and is_open and not line.level:
            blocks[-1] = Block(f"{blocks[-1].text} {line.text}")
        elif line:
            blocks.append(line)
        is_open = bool(line and not line.level and len(blocks[-1].text) < longest and not ends_sentence(line.text))
    return blocks


def _lines(runs: list[Run], stamps: dict[int, Stamp]) -> Iterator[Block | None]:
    """None marks a change of speaker."""
    texts = [(run, text) for run in runs if (text := _words(run, stamps.get(run.index)))]
    times = Counter(text for _, text in texts)
    # A line that is alone between two stamps is what was said then, however much it looks like a name.
    cues, cue = {}, 0
    for run in runs:
        cue = cues[run.index] = cue + (run.index in stamps)
    lines_in = Counter(cues[run.index] for run, _ in texts)
    speaker = None
    for number, (run, text) in enumerate(texts):
        following = texts[number + 1][1] if number + 1 < len(texts) else ""
        is_alone = cues[run.index] and lines_in[cues[run.index]] == 1
        if run.box.tag in HEADINGS and times[text] == 1:
            yield Block(text, "heading", HEADINGS[run.box.tag])
        elif not is_alone and _is_name(text, times[text] > 1, following):
            if text != speaker:
                yield None
            speaker = text
        elif not _SOUND.fullmatch(text):
            yield Block(text)


def _words(run: Run, stamp: Stamp | None) -> str:
    if run.box.tag == "pre":
        return tidy(_TIME_WITHIN.sub("", _TIMED_LINE.sub("", run.text)))
    if stamp and stamp.length:
        return _TIME_WITHIN.sub("", run.text[stamp.length :]).strip()
    is_bare_stamp = (other := stamp_of(run)) and other.length == len(run.text)
    # Such as the time again, in words for screen readers.
    is_label = "byline" in run.box.hints and run.size <= LONGEST_NAME and not ends_sentence(run.text)
    return "" if is_bare_stamp or is_label else _TIME_WITHIN.sub("", run.text).strip()


def _is_name(text: str, recurs: bool, following: str) -> bool:
    if len(text) > LONGEST_NAME or len(text.split()) > _MOST_NAME_WORDS or ends_sentence(text.rstrip(":：")):
        return False
    if text[0].islower() or text.endswith(","):
        return False
    return recurs or (text.istitle() and bool(following) and not following[0].islower())
