"""Finds timed speech on a page: a series of like boxes with rising timestamps, at the pace of talk."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from skimlight.read.cues import seconds_of
from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline, frames_of

CLOCK = r"(?:\d\d?:)?\d{1,3}:\d\d(?:[.,]\d{1,3})?"
_STAMP = re.compile(
    rf"(?P<speaker>[^\[(\d][^\[(]{{0,40}}?(?:(?= ?[\[(])|: ?|(?= {CLOCK}$)) ?)??"
    rf"[\[(]?(?P<clock>{CLOCK})(?: ?(?:-->|[-–—]) ?{CLOCK})?[\])]?(?: ?[:|–—-](?!\d))? ?"
)
LONGEST_NAME = 40
_FEWEST_CUES = 5
_LATEST_START = 180
_SLOWEST_SPEECH = 2
"""In bytes of text a second."""


class Stamp(NamedTuple):
    box: Box
    place: int
    """The index of the line that it opens, or stands before."""
    seconds: int
    length: int
    """How much of that line it takes up, with the speaker's name before it."""


def timed_lines(outline: Outline, left_out: set[Line]) -> dict[Line, Stamp | None]:
    """The lines of timed speech in page order, each with the last stamp before it."""
    groups: defaultdict[int, dict[int, Stamp]] = defaultdict(dict)
    for stamp in (*filter(None, map(stamp_of, outline.lines)), *_unread_stamps(outline)):
        if outline.lines[stamp.place] not in left_out:
            groups[stamp.box.look].setdefault(stamp.place, stamp)
    said_before = [0, *accumulate(len(line.text.encode()) * (line.box.tag not in HEADINGS) for line in outline.lines)]
    spoken: dict[Line, Stamp | None] = {}
    for group in groups.values():
        stamps = _spoken([group[place] for place in sorted(group)], said_before)
        if stamps and not _are_signed(stamps, outline):
            last = None
            for line in _extent(outline, stamps):
                last = spoken[line] = group.get(line.index, last)
    return {line: spoken[line] for line in outline.lines if line in spoken and line not in left_out}


def _extent(outline: Outline, stamps: list[Stamp]) -> list[Line]:
    """All between the first stamp and the last, and the lines with the same markup that adjoin it."""
    start, last = stamps[0].place, stamps[-1]
    frame = next(box for box in last.box.lineage() if box.start <= start)
    looks = {line.box.look for line in outline.lines[start : last.place + 1] if line.box.tag not in HEADINGS}

    def adjoins(line: Line) -> bool:
        return line.box.look in looks and line.link_share < 1 and not stamp_of(line)

    # The last cue's own box is read whole.
    end = max([last.place + 1, *(box.end for box in last.box.lineage() if box.start > stamps[-2].place)])
    before = takewhile(adjoins, reversed(outline.lines[frame.start : start]))
    return [*before, *outline.lines[start:end], *takewhile(adjoins, outline.lines[end : frame.end])]


def stamp_of(line: Line) -> Stamp | None:
    found = _STAMP.match(line.text) if ":" in line.text else None
    # "We left at 10:30" names no speaker.
    if not found or ((words := (found["speaker"] or "").split()) and (words[0].islower() or words[-1].islower())):
        return None
    return Stamp(line.box, line.index, seconds_of(found["clock"]), found.end())


def _unread_stamps(outline: Outline) -> Iterator[Stamp]:
    """Players set their stamps as buttons, or hide them from screen readers. The outline holds neither."""
    boxes = {box.node.mem_id: box for box in outline.boxes}
    for node in outline.boxes[-1].node.css("button, [aria-hidden=true]:not([aria-hidden=true] *)") if boxes else ():
        if found := _STAMP.fullmatch(node.text().strip()):
            outer = node.parent
            while outer and outer.mem_id not in boxes:
                outer = outer.parent
            if box := outer and boxes[outer.mem_id]:
                yield Stamp(box, box.start, seconds_of(found["clock"]), 0)


def _spoken(stamps: list[Stamp], said_before: list[int]) -> list[Stamp]:
    """From the first rising series with the pace of speech to the last. A list of chapters has not that pace."""
    series = [stamps[:1]]
    for before, stamp in pairwise(stamps):
        if stamp.seconds < before.seconds:
            series.append([])
        series[-1].append(stamp)

    def is_speech(rising: list[Stamp]) -> bool:
        paces = [
            (said_before[after.place] - said_before[stamp.place] - stamp.length) / max(1, after.seconds - stamp.seconds)
            for stamp, after in pairwise(rising)
        ]
        return rising[0].seconds < rising[-1].seconds and 3 * sum(p >= _SLOWEST_SPEECH for p in paces) > len(paces)

    spoken = [number for number, rising in enumerate(series) if is_speech(rising)]
    if spoken and spoken[-1] == len(series) - 2 and len(series[-1]) == 1:
        spoken.append(len(series) - 1)
    parts = series[spoken[0] : spoken[-1] + 1] if spoken else []
    kept = [stamp for part in parts for stamp in part]
    # The clock starts again with a new part, or is mistyped, but only now and then.
    return kept if len(kept) >= max(_FEWEST_CUES, 3 * len(parts)) and kept[0].seconds <= _LATEST_START else []


def _are_signed(stamps: list[Stamp], outline: Outline) -> bool:
    """Whether nearly each has a name of its own above it, as viewers' comments have. Speakers take turns."""
    frames = frames_of([stamp.box for stamp in stamps])
    names = {
        first.text
        for stamp, frame in zip(stamps, frames, strict=True)
        if (first := outline.lines[frame.start]).index < stamp.place and first.size <= LONGEST_NAME
        if not first.text.isdigit() and (first.href or first.box.tag not in HEADINGS)
        if stamp.length < len(outline.lines[stamp.place].text) or stamp.place + 1 < frame.end
    }
    return len(names) >= 0.8 * len(stamps)
