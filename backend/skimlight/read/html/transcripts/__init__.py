"""The transcript that a page shows: where it lies, and whether it is the page's main text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from skimlight.document import Block
from skimlight.read.html.dom.hints import BOILERPLATE
from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline, prose_in, size_of
from skimlight.read.html.metadata.claims import Claims
from skimlight.read.html.transcripts.speech import speech_blocks
from skimlight.read.html.transcripts.timestamps import Shape, Stamp, frame_of, shape_of, stamp_of, timed_speech

_HEADING = re.compile(r"(?:\w+ ){0,3}transcript\b.{0,20}", re.I)
_SHORTEST_UNTIMED = 200
_STORY_WEIGHT = 3
"""A dated piece of writing yields only to a transcript that is this many times as long."""


def transcript_blocks(outline: Outline, headline: Line | None, claims: Claims) -> list[Block]:
    """The transcript, if it is the page's main text. That of a clip in a longer text is marked as its caption."""
    named = [box for box in outline.boxes if "transcript" in box.hints]
    shows_video = claims.video or claims.embeds_video
    heading = next(
        filter(_announces_transcript, (outline.lines[b.start] for b in outline.boxes if b.tag in HEADINGS)), None
    )
    if not (outline.lines and (shows_video or named or heading)):
        return []
    comments = _inside(outline, headline, frozenset({"comments"}))
    lines = [line for line in outline.lines if line not in comments]
    series = list(timed_speech(outline, lines))
    if series:
        spoken = {line for stamps in series for line in _extent(outline, stamps)}
    elif shows_video:
        spoken = _if_text(_longest_row(outline, named)) or _if_text(_section(outline, heading, headline))
    else:
        return []
    blocks = speech_blocks([line for line in lines if line in spoken], [stamp for stamps in series for stamp in stamps])
    size = sum(len(block.text) for block in blocks if not block.level)
    if not size or (not series and size < _SHORTEST_UNTIMED):
        return []
    if claims.video and not claims.story:
        return blocks
    written = prose_in(set(lines) - spoken - _inside(outline, headline, BOILERPLATE))
    said = size_of(spoken)
    for line in spoken if said < written else ():
        line.hints |= {"caption"}
    return blocks if said > written * (_STORY_WEIGHT if claims.story else 1) else []


def _announces_transcript(heading: Line) -> bool:
    return "transcript" in heading.text.lower() and bool(_HEADING.fullmatch(heading.text))


def _inside(outline: Outline, headline: Line | None, hints: frozenset[str]) -> set[Line]:
    """The lines in boxes of those names. A box around the headline is the page's frame, whatever it is called."""
    boxes = (box for box in outline.boxes if box.hints & hints and "transcript" not in box.hints)
    return {line for box in boxes if not (headline and box.holds(headline.box)) for line in outline.lines_in(box)}


def _extent(outline: Outline, stamps: list[Stamp]) -> list[Line]:
    """All between the first stamp and the last, and the lines with the same markup that adjoin it."""
    first, last = stamps[0], stamps[-1]
    frame = frame_of(stamps)
    between = outline.lines[first.place : last.place + 1]
    shapes = {shape_of(line.box) for line in between if line.box.tag not in HEADINGS}

    def adjoining(lines: Iterable[Line]) -> list[Line]:
        return list(
            takewhile(lambda line: shape_of(line.box) in shapes and line.link_share < 1 and not stamp_of(line), lines)
        )

    # The last cue's own box is read whole.
    own = [box for box in last.box.lineage() if box.start > stamps[-2].place]
    end = max(last.place + 1, own[-1].end if own else 0)
    before = adjoining(reversed(outline.lines[frame.start : first.place]))
    return [*before, *outline.lines[first.place : end], *adjoining(outline.lines[end : frame.end])]


def _longest_row(outline: Outline, named: list[Box]) -> list[Line]:
    """The longest text that is named as a transcript, in one box or in a row of like ones."""
    rows: defaultdict[tuple[Box | None, Shape], list[Line]] = defaultdict(list)
    for box in named:
        rows[box.parent, shape_of(box)] += outline.lines_in(box)
    return max(rows.values(), key=size_of, default=[])


def _section(outline: Outline, heading: Line | None, headline: Line | None) -> list[Line]:
    """What stands under the heading, up to the next of its rank or the end of their box."""
    if not heading:
        return []
    frame = next(
        (box for box in heading.box.lineage() if prose_in(outline.lines[heading.index : box.end])), heading.box
    )
    rank, aside = HEADINGS.get(heading.box.tag, 6), _inside(outline, headline, BOILERPLATE)
    under = takewhile(lambda line: HEADINGS.get(line.box.tag, 7) > rank, outline.lines[heading.index + 1 : frame.end])
    return [line for line in under if line not in aside]


def _if_text(lines: list[Line]) -> set[Line]:
    """A line or two only says that there is a transcript, or where to get it."""
    return set(lines) if sum(line.size * (1 - line.link_share) for line in lines) >= _SHORTEST_UNTIMED else set()
