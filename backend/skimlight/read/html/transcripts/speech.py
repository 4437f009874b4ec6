"""Turns the lines of a transcript into blocks: all that was said, without times, speakers' names and sounds."""

import re
from collections import Counter
from collections.abc import Iterator

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.html.dom.outline import HEADINGS, Line
from skimlight.read.html.transcripts.timestamps import CLOCK, LONGEST_NAME, Stamp, stamp_of
from skimlight.read.tidy import tidy

_TIME_WITHIN = re.compile(rf" ?\[{CLOCK}\]")
_TIMED_LINE = re.compile(rf"^[ \t]*{CLOCK}(?: --> {CLOCK})?", re.M)
_SOUND = re.compile(r"(?:\[[^\]]*\]|\([^)]*\)|[♪ ])*")
_MOST_NAME_WORDS = 4
_PASSAGE = 150
"""The size of a passage of speech that has no punctuation to divide it."""
_LONGEST_SENTENCE = 600


def speech_blocks(lines: list[Line], stamps: list[Stamp]) -> list[Block]:
    """Joins cues into sentences, or into passages where there are none."""
    cues = list(_utterances(lines, {stamp.place: stamp for stamp in stamps}))
    said = [cue.text for cue in cues if cue and not cue.level]
    punctuated = sum(ends_sentence(text) or ". " in text for text in said) * 8 >= len(said)
    longest = _LONGEST_SENTENCE if punctuated else _PASSAGE
    blocks: list[Block] = []
    is_open = False
    for cue in cues:
        if cue and is_open and not cue.level:
            gaps = (*blocks[-1].gaps, blocks[-1].text[-16:])
            blocks[-1] = Block(f"{blocks[-1].text} {cue.text}", seconds=blocks[-1].seconds, gaps=gaps)
        elif cue:
            blocks.append(cue)
        is_open = bool(cue and not cue.level and len(blocks[-1].text) < longest and not ends_sentence(cue.text))
    return blocks


def _utterances(lines: list[Line], stamps: dict[int, Stamp]) -> Iterator[Block | None]:
    """None marks a change of speaker."""
    texts = [(line, text) for line in lines if (text := _words(line, stamps.get(line.index)))]
    times = Counter(text for _, text in texts)
    # A line that is alone between two stamps is what was said then, however much it looks like a name.
    cues, stamp = {}, None
    for line in lines:
        stamp = cues[line] = stamps.get(line.index, stamp)
    lines_in = Counter(cues[line] for line, _ in texts)
    speaker = None
    for number, (line, text) in enumerate(texts):
        following = texts[number + 1][1] if number + 1 < len(texts) else ""
        stamp = cues[line]
        is_alone = stamp and lines_in[stamp] == 1
        if line.box.tag in HEADINGS and times[text] == 1:
            yield Block(text, "heading", HEADINGS[line.box.tag])
        elif not is_alone and _is_name(text, times[text] > 1, following):
            if text != speaker:
                yield None
            speaker = text
        elif not _SOUND.fullmatch(text):
            yield Block(text, seconds=stamp.seconds if stamp else None, gaps=("",))


def _words(line: Line, stamp: Stamp | None) -> str:
    if line.box.tag == "pre":
        return tidy(_TIME_WITHIN.sub("", _TIMED_LINE.sub("", line.text)))
    if stamp and stamp.length:
        return _TIME_WITHIN.sub("", line.text[stamp.length :]).strip()
    is_bare_stamp = (other := stamp_of(line)) and other.length == len(line.text)
    # Such as the time again, in words for screen readers.
    is_label = "byline" in line.box.hints and line.size <= LONGEST_NAME and not ends_sentence(line.text)
    return "" if is_bare_stamp or is_label else _TIME_WITHIN.sub("", line.text).strip()


def _is_name(text: str, recurs: bool, following: str) -> bool:
    if len(text) > LONGEST_NAME or len(text.split()) > _MOST_NAME_WORDS or ends_sentence(text.rstrip(":：")):
        return False
    if text[0].islower() or text.endswith(","):
        return False
    return recurs or (text.istitle() and bool(following) and not following[0].islower())
