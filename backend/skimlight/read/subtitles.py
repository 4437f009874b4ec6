"""SRT and WebVTT subtitles: the cues joined into sentences, each with the time at which it is spoken."""

import html
import re
from collections.abc import Iterator

from skimlight.document import Page
from skimlight.errors import UnreadableError
from skimlight.limits import check_text_size
from skimlight.read.cues import join_cues, seconds_of
from skimlight.read.lines import join_lines, with_line_feeds
from skimlight.read.tidy import tidy

_TIME = r"((?:\d{1,4}:)?\d\d?:\d\d)(?:[,.]\d+)?"
# A cue's times, with the number or name on the line above them.
_CUE = re.compile(rf"(?m)^(?:(?<=\n\n)(?:.+\n|\d+\n\n)|\d+ *\n)? *{_TIME} *--> *{_TIME}.*")
_COMMENT = re.compile(r"\n\nNOTE\s(?:.+\n?)*")
# Ruby text, tags, positions, sounds such as [Music] (but not items[i] or [2019]), and the marks and names of speakers.
_UNSPOKEN = re.compile(
    r"(?m)<rt>[^<]*|</?[a-zA-Z\d][^<>\n]*>|\{\\[^{}]*\}|(?<![a-zA-Z])\[(?!\d+\])[^\[\]]*\]|\([A-Z ]{5,}\)$|[♪♫]"
    r"|^(?:(?:>>|&gt;&gt;|[-–](?!\d)) *)?(?:[A-Z][A-Z .]{1,24}: )?"
)
_SENTENCE_GAP = re.compile(r"(?<=\w{5}[.?!]) |(?<=[。？！])(?=\w)")


def read_subtitles(text: str) -> Page:
    check_text_size(len(text) // 4)  # the rest may be times and tags
    cues = _CUE.split(_COMMENT.sub("\n", with_line_feeds(text)))[1:]
    if not cues:
        raise UnreadableError("damaged-file", "The file holds no timed subtitles. Download it again.")
    return Page(tuple(join_cues(list(_spoken(cues)))), kind="video", format="subtitles")


def _spoken(cues: list[str]) -> Iterator[tuple[int, str]]:
    """What each cue adds, cut at sentence ends. `cues` has each one's start, end and text in turn."""
    shown: list[str] = []
    shown_until = 0
    for start, end, text in zip(cues[::3], cues[1::3], cues[2::3], strict=True):
        lines = [line for line in map(tidy, html.unescape(_UNSPOKEN.sub("", text)).split("\n")) if line]
        words = " ".join(lines).split()
        seconds = seconds_of(start)
        repeated = _repeated(shown, words, len(lines[0].split())) if lines and seconds <= shown_until + 1 else 0
        yield from ((seconds, part) for part in _SENTENCE_GAP.split(join_lines(words[repeated:])) if part)
        shown, shown_until = words or shown, seconds_of(end)


def _repeated(shown: list[str], words: list[str], first_line: int) -> int:
    """How many words a rolling caption repeats. One or two are really said twice, unless they fill a line."""
    counts = range(min(len(shown), len(words), 60), 0, -1)
    return next((n for n in counts if shown[-n:] == words[:n] and (n > 2 or n in (first_line, len(shown)))), 0)
