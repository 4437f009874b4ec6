"""Finds timed speech on a page: a series of like boxes with rising timestamps, at the pace of talk."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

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

Shape = tuple[str, str]


class Stamp(NamedTuple):
    box: Box
    place: int
    """The index of the line that it opens, or stands before."""
    seconds: int
    length: int
    """How much of that line it takes up, with the speaker's name before it."""


def shape_of(box: Box) -> Shape:
    """Further classes tell of a state, such as being played."""
    return box.tag, box.classes.strip().partition(" ")[0]


def timed_speech(outline: Outline, lines: list[Line]) -> Iterator[list[Stamp]]:
    """The stamps of each stretch of speech among these lines."""
    groups: defaultdict[Shape, dict[int, Stamp]] = defaultdict(dict)
    allowed = {line.index for line in lines}
    for stamp in (*filter(None, map(stamp_of, lines)), *_unread_stamps(outline)):
        if stamp.place in allowed:
            groups[shape_of(stamp.box)].setdefault(stamp.place, stamp)
    groups_of_cues = [group for group in groups.values() if len(group) >= _FEWEST_CUES]
    sizes = (len(line.text.encode()) * (line.box.tag not in HEADINGS) for line in outline.lines if groups_of_cues)
    said_before = [0, *accumulate(sizes)]
    for group in groups_of_cues:
        stamps = _spoken(_without_player([group[place] for place in sorted(group)], outline), said_before)
        if stamps and not _are_signed(stamps, outline):
            yield stamps


def frame_of(stamps: list[Stamp]) -> Box:
    return next(box for box in stamps[0].box.lineage() if box.start <= stamps[0].place and box.end > stamps[-1].place)


def stamp_of(line: Line) -> Stamp | None:
    found = _STAMP.match(line.text) if ":" in line.text else None
    # "We left at 10:30" names no speaker.
    if not found or ((words := (found["speaker"] or "").split()) and (words[0].islower() or words[-1].islower())):
        return None
    return Stamp(line.box, line.index, _seconds(found["clock"]), found.end())


def _seconds(clock: str) -> int:
    parts = re.split("[.,]", clock)[0].split(":")
    return sum(int(part) * pow(60, place) for place, part in enumerate(reversed(parts)))


def _unread_stamps(outline: Outline) -> Iterator[Stamp]:
    """Players set their stamps as buttons, or hide them from screen readers. The outline holds neither."""
    boxes: dict[int, Box] = {}
    for node in outline.boxes[-1].node.css("button, [aria-hidden=true]:not([aria-hidden=true] *)"):
        if found := _STAMP.fullmatch(node.text().strip()):
            boxes = boxes or {box.node.mem_id: box for box in outline.boxes}
            outer = node.parent
            while outer and outer.mem_id not in boxes:
                outer = outer.parent
            if outer:
                box = boxes[outer.mem_id]
                yield Stamp(box, box.start, _seconds(found["clock"]), 0)


def _without_player(stamps: list[Stamp], outline: Outline) -> list[Stamp]:
    """The player's own clock stands apart from the transcript, with no sentence on its line."""
    frame = frame_of(stamps[1:-1])
    depth = len(list(stamps[1].box.lineage()))
    return [
        stamp
        for stamp in stamps
        if frame.holds(stamp.box) or outline.lines[stamp.place].is_sentence or len(list(stamp.box.lineage())) == depth
    ]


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
    names = set()
    for stamp, frame in zip(stamps, frames_of([stamp.box for stamp in stamps]), strict=True):
        first = outline.lines[frame.start]
        has_text = stamp.length < len(outline.lines[stamp.place].text) or stamp.place + 1 < frame.end
        is_name = (
            first.size <= LONGEST_NAME and not first.text.isdigit() and (first.href or first.box.tag not in HEADINGS)
        )
        if has_text and is_name and first.index < stamp.place:
            names.add(first.text)
    return len(names) >= 0.8 * len(stamps)
