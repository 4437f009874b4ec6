"""Finds the spans of words that have one size and stand close together, so that each is measured only once."""

import math
import re
from itertools import accumulate, pairwise

from pypdfium2 import raw

from skimlight.read.pdf.geometry import boxes

# Digits and dashes count as words, since they may be raised. U+FFFE and U+FEFF: see glyphs.py and repairs.py.
_WORD = re.compile(r"[^\s\d\ufffe\ufeff−–-]+[\s\ufeff]*|[^\s\ufeff][\s\ufeff]*")
_SPACES = " \r\n\t\xa0\u3000\ufeff"
_SLACK = 0.4
"""In points. A tall letter makes its box a little higher."""
_WIDEST_SPACE = 0.55
"""In heights of the box."""


def spans(text: str, page: raw.FPDF_TEXTPAGE) -> list[tuple[int, int]]:
    """The indices of each span's first and last character, in the order in which they were drawn."""
    words = _WORD.findall(text)
    lengths = list(map(len, words))
    firsts = list(accumulate(lengths, initial=len(text) - sum(lengths)))[:-1]
    lasts = [first + len(word.rstrip(_SPACES)) - 1 for first, word in zip(firsts, words, strict=True)]
    edges = boxes(page, firsts)
    lefts, tops, bottoms, rights = edges[0::4], edges[1::4], edges[3::4], boxes(page, lasts)[2::4]
    neighbours = zip(rights, tops, bottoms, lefts[1:], tops[1:], bottoms[1:], strict=False)
    cuts = [
        number
        for number, (right, top, bottom, next_left, next_top, next_bottom) in enumerate(neighbours, 1)
        if abs(top - next_top) + abs(bottom - next_bottom) > _SLACK
        or not -0.2 < (next_left - right) / (top - bottom or 1) < _WIDEST_SPACE
    ]
    found: list[tuple[int, int]] = []
    level = leftmost = math.inf
    for start, end in reversed(list(pairwise([0, *cuts, len(words)] if words else []))):
        height = tops[start] - bottoms[start]
        if abs(bottoms[start] - level) > height / 2:
            leftmost = math.inf
        if leftmost < rights[end - 1] - height / 5:  # something that is drawn later belongs between these words
            found += reversed(list(zip(firsts[start:end], lasts[start:end], strict=True)))
        else:
            found.append((firsts[start], lasts[end - 1]))
        level, leftmost = bottoms[start], min(leftmost, lefts[start])
    return found[::-1]
