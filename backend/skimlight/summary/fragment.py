"""Text directives (https://wicg.github.io/scroll-to-text-fragment/) that lead a browser to one passage.

A browser takes the first match in the page. Each quoted piece must lie within one box, and between the edges of words.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import quote

from skimlight.language.script import UNSPACED, WIDE_PUNCTUATION

GAP = "\0"
"""Stands where the page shows something that the text leaves out, such as a footnote mark."""

_SHORT = 80  # characters, up to which a passage is quoted whole
_EDGE = 20  # bytes that the start or end of a longer one should have
_MOST_WORDS = 30

_BOX_EDGE = re.compile(r"\n| \| ")
# Browsers disagree on where Chinese and Japanese words end, so those are cut only at punctuation.
_WORD_EDGE = re.compile(r"\s+|(?<=[，。、；：！？])")
_RAISED = "²³¹⁰-₎ʰ-ʸˡ-ˣᵃ-ᶻ⁄"
_IN_WORD = rf"[^\s{GAP}{UNSPACED}{WIDE_PUNCTUATION}]"
_UNQUOTABLE = (  # slow to compile, and seldom needed
    # The page may write 10⁶ so, or as 10<sup>6</sup>.
    rf"(?<!{_IN_WORD}){_IN_WORD}*[{_RAISED}]{_IN_WORD}*"
    # What was left out may touch the words beside it, unless punctuation parts them.
    rf"|(?<!{_IN_WORD}){_IN_WORD}++(?<![.,;:!?)\]\"”’»।،؟]){GAP}++(?=.)\s*{_IN_WORD}*"
    rf"|{GAP}"
)
_ESCAPED = [quote(bytes([byte]), safe="").replace("-", "%2D") for byte in range(256)]
_has_unquotable = re.compile(f"[{GAP}{_RAISED}]").search
_has_word = re.compile(r"\w").search


class _Stretch(NamedTuple):
    """Words that stand in the page just so, and those right before and after them, where they are known."""

    before: str
    text: str
    after: str


def text_directive(before: str, passage: str, after: str, is_new: Callable[[str], bool]) -> str:
    """What follows `text=`, which is empty if the passage has no words to quote.

    `before` and `after` adjoin the passage in the page. All three may hold gaps, line breaks between boxes, and
    " | " between a row's cells. `is_new` tells whether some words occur nowhere above the passage.
    """
    stretches = list(_stretches(before.rstrip("\n |"), passage, after.lstrip("\n |")))
    for number, stretch in enumerate(stretches):
        last = stretches[-1].text if number + 1 < len(stretches) else ""
        if start := next(filter(is_new, _starts(stretch.text)), None):
            return _joined(*_range(stretch.text, start, last))
        prefix = next(_endings(stretch.before))
        if prefix and (start := next((s for s in _starts(stretch.text) if is_new(f"{prefix} {s}")), None)):
            return f"{_joined(prefix)}-,{_joined(*_range(stretch.text, start, last))}"
        if suffix := next((s for s in _starts(stretch.after) if s and is_new(f"{stretch.text} {s}")), None):
            return f"{_joined(stretch.text)},-{_joined(suffix)}"
    # A passage that cannot be told from an earlier copy is reached by the words that follow it.
    below = (start for stretch in islice(_stretches("", after, ""), 1) for start in _starts(stretch.text))
    return _joined(next(filter(is_new, below), stretches[0].text if stretches else ""))


def _stretches(before: str, passage: str, after: str) -> Iterator[_Stretch]:
    texts = [_BOX_EDGE.split(before)[-1], *_BOX_EDGE.split(passage), _BOX_EDGE.split(after)[0]]
    boxes = [re.split(_UNQUOTABLE, text) if _has_unquotable(text) else [text] for text in texts]
    for previous, box, following in zip(boxes, boxes[1:], boxes[2:], strict=False):
        for number, text in enumerate(box):
            if _has_word(text):
                adjoining = (previous[-1] if number == 0 else "", following[0] if number == len(box) - 1 else "")
                yield _Stretch(adjoining[0].strip(), text.strip(), adjoining[1].strip())


def _range(text: str, start: str, last: str) -> tuple[str, ...]:
    """The pieces that span from `start` to the end of `last`, or without that, to the end of `text`."""
    if last:
        return start, next(_endings(last))
    if len(text) > _SHORT:
        rest = text[len(start) :].lower()
        # The browser stops at the first occurrence of the ending.
        for ending in _endings(text):
            if 0 < rest.find(ending.lower()) == len(rest) - len(ending):
                return start, ending
    return (text,)


def _starts(text: str) -> Iterator[str]:
    """Ever longer openings of the text, the last of which is all of it."""
    starts = (text[: edge.start()] for edge in _WORD_EDGE.finditer(text))
    yield from (start for start in islice(starts, _MOST_WORDS) if len(start.encode()) >= _EDGE)
    yield text


def _endings(text: str) -> Iterator[str]:
    """Ever longer endings of the text, the last of which is all of it."""
    edges = [edge.end() for edge in _WORD_EDGE.finditer(text, max(0, len(text) - _SHORT))]
    yield from (text[edge:] for edge in reversed(edges) if len(text[edge:].encode()) >= _EDGE)
    yield text


def _joined(*pieces: str) -> str:
    return ",".join("".join([_ESCAPED[byte] for byte in piece.encode()]) for piece in pieces)
