"""SRT and WebVTT subtitles: the cues joined into sentences, each with the time at which it is spoken."""

import html
import re
from collections.abc import Iterator

from skimlight.document import Block, Page
from skimlight.errors import UnreadableError
from skimlight.language.endings import ends_sentence
from skimlight.limits import check_text_size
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
_TITLE = re.compile(r"\b[A-Z][a-z]{0,3}\.$")  # as in "Dr."
_SENTENCE_GAP = re.compile(r"(?<=\w{5}[.?!]) |(?<=[。？！])(?=\w)")
_LONGEST_BLOCK = 400
"""In characters, for captions without full stops."""


def read_subtitles(text: str) -> Page:
    check_text_size(len(text) // 4)  # the rest may be times and tags
    cues = _CUE.split(_COMMENT.sub("\n", with_line_feeds(text)))[1:]
    if not cues:
        raise UnreadableError("damaged-file", "The file holds no timed subtitles. Download it again.")
    passages: list[tuple[int, list[str]]] = []
    for seconds, words in _spoken(cues):
        if not passages or _is_complete(passages[-1][1], words):
            passages.append((seconds, []))
        passages[-1][1].append(words)
    blocks = tuple(Block(join_lines(parts), seconds=seconds) for seconds, parts in passages)
    return Page(blocks, kind="video", format="subtitles")


def _spoken(cues: list[str]) -> Iterator[tuple[int, str]]:
    """What each cue adds, cut at sentence ends. `cues` has each one's start, end and text in turn."""
    shown: list[str] = []
    shown_until = 0
    for start, end, text in zip(cues[::3], cues[1::3], cues[2::3], strict=True):
        lines = [line for line in map(tidy, html.unescape(_UNSPOKEN.sub("", text)).split("\n")) if line]
        words = " ".join(lines).split()
        seconds = _seconds(start)
        repeated = _repeated(shown, words, len(lines[0].split())) if lines and seconds <= shown_until + 1 else 0
        yield from ((seconds, part) for part in _SENTENCE_GAP.split(join_lines(words[repeated:])) if part)
        shown, shown_until = words or shown, _seconds(end)


def _repeated(shown: list[str], words: list[str], first_line: int) -> int:
    """How many words a rolling caption repeats. One or two are really said twice, unless they fill a line."""
    counts = range(min(len(shown), len(words), 60), 0, -1)
    return next((n for n in counts if shown[-n:] == words[:n] and (n > 2 or n in (first_line, len(shown)))), 0)


def _is_complete(parts: list[str], following: str) -> bool:
    is_stopped = ends_sentence(parts[-1]) and not (following[0].islower() or _TITLE.search(parts[-1]))
    return is_stopped or sum(map(len, parts)) > _LONGEST_BLOCK


def _seconds(time: str) -> int:
    return sum(int(part) * unit for part, unit in zip(time.split(":")[::-1], (1, 60, 3600), strict=False))
