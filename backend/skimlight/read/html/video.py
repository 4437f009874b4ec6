"""The transcript that a page shows: where it lies, and whether it is the page's main text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from skimlight.document import Block
from skimlight.read.html.claims import Claims
from skimlight.read.html.hints import BOILERPLATE
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in, size_of
from skimlight.read.html.speech import speech_blocks
from skimlight.read.html.stamps import Shape, Stamp, frame_of, shape_of, stamp_of, timed_speech

_HEADING = re.compile(r"(?:\w+ ){0,3}transcript\b.{0,20}", re.I)
_SHORTEST_UNTIMED = 200
_STORY_WEIGHT = 3
"""A dated piece of writing yields only to a transcript that is this many times as long."""


def transcript_blocks(outline: Outline, headline: Run | None, claims: Claims) -> list[Block]:
    """The transcript, if it is the page's main text. That of a clip in a longer text is marked as its caption."""
    named = [box for box in outline.boxes if "transcript" in box.hints]
    shows_video = claims.video or claims.embeds_video
    heading = next(
        filter(_announces_transcript, (outline.runs[b.start] for b in outline.boxes if b.tag in HEADINGS)), None
    )
    if not (shows_video or named or heading):
        return []
    comments = _inside(outline, headline, frozenset({"comments"}))
    runs = [run for run in outline.runs if run not in comments]
    series = list(timed_speech(outline, runs))
    if series:
        spoken = {run for stamps in series for run in _extent(outline, stamps)}
    elif shows_video:
        spoken = _if_text(_longest_row(outline, named)) or _if_text(_section(outline, heading, headline))
    else:
        return []
    blocks = speech_blocks([run for run in runs if run in spoken], [stamp for stamps in series for stamp in stamps])
    size = sum(len(block.text) for block in blocks if not block.level)
    if not size or (not series and size < _SHORTEST_UNTIMED):
        return []
    if claims.video and not claims.story:
        return blocks
    written = prose_in(set(runs) - spoken - _inside(outline, headline, BOILERPLATE))
    said = size_of(spoken)
    if said < written:
        _mark_as_caption(spoken)
    return blocks if said > written * (_STORY_WEIGHT if claims.story else 1) else []


def _mark_as_caption(runs: set[Run]) -> None:
    for run in runs:
        run.hints |= {"caption"}
        if run.box.end - run.box.start == 1:
            run.box.hints |= {"caption"}


def _announces_transcript(heading: Run) -> bool:
    return "transcript" in heading.text.lower() and bool(_HEADING.fullmatch(heading.text))


def _inside(outline: Outline, headline: Run | None, hints: frozenset[str]) -> set[Run]:
    """The runs in boxes of those names. A box around the headline is the page's frame, whatever it is called."""
    boxes = (box for box in outline.boxes if box.hints & hints and "transcript" not in box.hints)
    return {run for box in boxes if not (headline and box.holds(headline.box)) for run in outline.runs_in(box)}


def _extent(outline: Outline, stamps: list[Stamp]) -> list[Run]:
    """All between the first stamp and the last, and the lines of the same make that adjoin it."""
    first, last = stamps[0], stamps[-1]
    frame = frame_of(stamps)
    between = outline.runs[first.place : last.place + 1]
    shapes = {shape_of(run.box) for run in between if run.box.tag not in HEADINGS}

    def adjoining(runs: Iterable[Run]) -> list[Run]:
        return list(
            takewhile(lambda run: shape_of(run.box) in shapes and run.link_share < 1 and not stamp_of(run), runs)
        )

    # The last cue's own box is read whole.
    own = [box for box in last.box.lineage() if box.start > stamps[-2].place]
    end = max(last.place + 1, own[-1].end if own else 0)
    before = adjoining(reversed(outline.runs[frame.start : first.place]))
    return [*before, *outline.runs[first.place : end], *adjoining(outline.runs[end : frame.end])]


def _longest_row(outline: Outline, named: list[Box]) -> list[Run]:
    """The longest text that is named as a transcript, in one box or in a row of like ones."""
    rows: defaultdict[tuple[Box | None, Shape], list[Run]] = defaultdict(list)
    for box in named:
        rows[box.parent, shape_of(box)] += outline.runs_in(box)
    return max(rows.values(), key=size_of, default=[])


def _section(outline: Outline, heading: Run | None, headline: Run | None) -> list[Run]:
    """What stands under the heading, up to the next of its rank or the end of their box."""
    if not heading:
        return []
    frame = next((box for box in heading.box.lineage() if prose_in(outline.runs[heading.index : box.end])), heading.box)
    rank, aside = HEADINGS.get(heading.box.tag, 6), _inside(outline, headline, BOILERPLATE)
    under = takewhile(lambda run: HEADINGS.get(run.box.tag, 7) > rank, outline.runs[heading.index + 1 : frame.end])
    return [run for run in under if run not in aside]


def _if_text(runs: list[Run]) -> set[Run]:
    """A line or two only says that there is a transcript, or where to get it."""
    return set(runs) if sum(run.size * (1 - run.link_share) for run in runs) >= _SHORTEST_UNTIMED else set()
