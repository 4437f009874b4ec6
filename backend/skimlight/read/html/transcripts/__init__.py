"""The transcript that a page shows: where it lies, whether it is the main text, and what was said in it."""

import re
from collections import Counter
from itertools import takewhile

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.cues import join_cues
from skimlight.read.html.dom.hints import BOILERPLATE
from skimlight.read.html.dom.outline import HEADINGS, Line, Outline, prose_in, size_of
from skimlight.read.html.metadata import Metadata
from skimlight.read.html.transcripts.timestamps import CLOCK, LONGEST_NAME, Stamp, stamp_of, timed_lines
from skimlight.read.html.wording import says
from skimlight.read.tidy import tidy

_TIMES_WITHIN = re.compile(rf" ?\[{CLOCK}\]|(?<=\n)[ \t]*{CLOCK}(?: --> {CLOCK})?")
_SOUND = re.compile(r"(?:\[[^\]]*\]|\([^)]*\)|[♪ ])*")
_SHORTEST_UNTIMED = 200
"""A line or two only says that there is a transcript, or where to get it."""
_STORY_WEIGHT = 3
"""A dated piece of writing yields only to a transcript that is this many times as long."""


def transcript_blocks(outline: Outline, metadata: Metadata) -> list[Block]:
    """The transcript, if it is the page's main text. That of a clip in a longer text is marked as its caption."""
    _, headline, claims = metadata
    named = [line for box in outline.boxes if "transcript" in box.hints for line in outline.lines_in(box)]
    headings = (line for line in outline.lines if line.box.tag in HEADINGS and "transcript" in line.text.lower())
    heading = next((line for line in headings if says("transcript-heading", line.text)), None)
    if not (claims.video or claims.embeds_video or named or heading):
        return []
    spoken = timed_lines(outline, _inside(outline, headline, frozenset({"comments"})))
    around = _inside(outline, headline, BOILERPLATE)
    if not spoken and (claims.video or claims.embeds_video):
        for lines in (set(named), set(_section(outline, heading)) - around):
            if not spoken and sum(line.size * (1 - line.link_share) for line in lines) >= _SHORTEST_UNTIMED:
                spoken = dict.fromkeys(sorted(lines, key=lambda line: line.index))
    written = prose_in(line for line in outline.lines if line not in spoken and line not in around)
    if (claims.video and not claims.story) or size_of(spoken) > written * (_STORY_WEIGHT if claims.story else 1):
        return _speech(spoken)
    for line in spoken if size_of(spoken) < written else ():
        line.hints |= {"caption"}
    return []


def _inside(outline: Outline, headline: Line | None, hints: frozenset[str]) -> set[Line]:
    """The lines in boxes of those names. A box around the headline is the page's frame, whatever it is called."""
    boxes = (box for box in outline.boxes if box.hints & hints and "transcript" not in box.hints)
    return {line for box in boxes if not (headline and box.holds(headline.box)) for line in outline.lines_in(box)}


def _section(outline: Outline, heading: Line | None) -> list[Line]:
    """What stands under the heading, up to the next of its rank or the end of their box."""
    for box in heading.box.lineage() if heading else ():
        if heading and prose_in(under := outline.lines[heading.index + 1 : box.end]):
            return list(takewhile(lambda line: HEADINGS.get(line.box.tag, 7) > HEADINGS[heading.box.tag], under))
    return []


def _speech(spoken: dict[Line, Stamp | None]) -> list[Block]:
    """All that was said, without times, speakers' names and sounds. `spoken` has the stamp above each line."""
    texts = [(line, text) for line in spoken if (text := _words(line, spoken[line]))]
    times, lines_at = Counter(text for _, text in texts), Counter(spoken[line] for line, _ in texts)
    blocks: list[Block] = []
    cues: list[tuple[int | None, str]] = []
    speaker = None
    for number, (line, text) in enumerate(texts):
        following = texts[number + 1][1] if number + 1 < len(texts) else ""
        if line.box.tag in HEADINGS and times[text] == 1:
            blocks += [*join_cues(cues), Block(text, "heading", HEADINGS[line.box.tag])]
            cues = []
        # A line that is alone between two stamps is what was said then, however much it looks like a name.
        elif (lines_at[spoken[line]] > 1 or not spoken[line]) and _is_name(text, times[text] > 1, following):
            if text != speaker:
                blocks += join_cues(cues)
                speaker, cues = text, []
        elif not _SOUND.fullmatch(text):
            cues.append((stamp.seconds if (stamp := spoken[line]) else None, text))
    return blocks + join_cues(cues)


def _words(line: Line, cue: Stamp | None) -> str:
    stamp = stamp_of(line)
    # In a cue's further lines, a time that is not alone is spoken.
    opening = stamp.length if stamp and (stamp == cue or stamp.length == len(line.text)) else 0
    # Such as the time again, in words for screen readers.
    is_label = "byline" in line.box.hints and line.size <= LONGEST_NAME and not ends_sentence(line.text)
    text = f"\n{line.text}" if line.box.tag == "pre" else line.text[opening:]
    return "" if is_label and not opening else tidy(_TIMES_WITHIN.sub("", text))


def _is_name(text: str, recurs: bool, following: str) -> bool:
    is_short = len(text) <= LONGEST_NAME and len(text.split()) <= 4
    is_speech = text[0].islower() or text.endswith(",") or ends_sentence(text.rstrip(":："))
    return is_short and not is_speech and (recurs or (text.istitle() and not (following or "a")[0].islower()))
