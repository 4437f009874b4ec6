"""Right-to-left text, put in reading order by where its characters stand.

A PDF may draw them in any order, and PDFium's own guess often leaves words backwards.
"""

import re
import unicodedata
from bisect import bisect
from itertools import groupby

from msgspec.structs import replace

from skimlight.read.pdf.parts import Piece

_LETTERS = "\u0590-\u060b\u060d-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_OTHER_LETTER = rf"[^\W\d{_LETTERS}]"
_LEFT_TO_RIGHT_RUN = re.compile(
    rf"\d*{_OTHER_LETTER}(?:[^{_LETTERS}()«»]*[^\W{_LETTERS}])?|\d+(?:[.,:/٫٬،]\d+)*|.", re.DOTALL
)
_RIGHT_TO_LEFT_RUN = re.compile(rf"[{_LETTERS}](?:[{_LETTERS}\s\u200c\ufeff]*[{_LETTERS}])?")
_BRACKETS = ("()", "[]", "«»")


def is_mostly_right_to_left(text: str) -> bool:
    letters = len(RIGHT_TO_LEFT.findall(text))
    return letters > 0 and letters > len(re.findall(_OTHER_LETTER, text))


def logical_text(run: list[Piece], size: float, right_to_left: bool) -> str:
    """`run` goes from left to right. `right_to_left` is the direction of the page."""
    visual = _visual_text(run, size)
    if not right_to_left:
        return _RIGHT_TO_LEFT_RUN.sub(lambda words: words[0][::-1], visual)
    text = "".join(reversed(_LEFT_TO_RIGHT_RUN.findall(visual)))
    # Some files name the mirrored glyph of a bracket and some its meaning, so go by the side that the word is on.
    for pair in _BRACKETS:
        either = f"[{re.escape(pair)}]"
        text = re.sub(rf"(?<!\S){either}(?=\w)", pair[0], text)
        text = re.sub(rf"(?<=\S){either}(?!\w)", pair[1], text)
        # With a word on both sides, it is the opposite of the bracket before it.
        for place in (match.start() for match in re.finditer(rf"(?<=\w){either}(?=\w)", text)):
            is_open = text.rfind(pair[0], 0, place) > text.rfind(pair[1], 0, place)
            text = text[:place] + pair[is_open] + text[place + 1 :]
    return text


def _visual_text(run: list[Piece], size: float) -> str:
    # Most spaces have no width here, and stand on the letter beside their gap. They only make a narrow gap count.
    spaces = sorted(piece.left for piece in run if piece.text.isspace())
    parts = []
    before = right = run[0].left
    for (left, end), glyph in groupby(_with_marks(run), lambda piece: (piece.left, piece.right)):
        text = "".join(piece.text for piece in glyph)
        # The letters of a ligature share one box. Alef never joins the letter after it, so there it comes last.
        if RIGHT_TO_LEFT.match(text) and not (len(text) > 1 and text[0] in "اآأإ" and text[1].isalpha()):
            text = text[::-1]
        has_space = bisect(spaces, before) < bisect(spaces, left)
        parts += [" ", text] if left - right > size / (7 if has_space else 5) else [text]
        before, right = left, max(right, end)
    return "".join(parts)


def _with_marks(run: list[Piece]) -> list[Piece]:
    """The letters, each with its vowel marks."""
    bases = [p for p in run if not unicodedata.combining(p.text) and (p.right > p.left or not p.text.isspace())]
    starts = {round(piece.left, 1): place for place, piece in enumerate(bases)}
    ends = [piece.right for piece in bases]
    for mark in (piece for piece in run if bases and unicodedata.combining(piece.text)):
        # Where a letter and its mark are one glyph, PDFium gives each a half of the box. Else the mark is above it.
        half = starts.get(round(mark.right, 1)) if mark.right > mark.left else None
        place = min(bisect(ends, (mark.left + mark.right) / 2), len(bases) - 1) if half is None else half
        base = bases[place]
        bases[place] = replace(base, text=base.text + mark.text, left=base.left if half is None else mark.left)
    return bases
