"""Raised numbers: a footnote's mark goes, and an exponent or an isotope's number stays."""

import re
from itertools import groupby, pairwise

from skimlight.read.pdf.parts import Piece
from skimlight.read.tidy import raised

_NUMBER_OR_MARK = re.compile(r"[\d,–−+*∗†‡§ -]+")
_SIGNED = re.compile(r"[–−+-]|.*[−+-] ?$")
_BEFORE_NOTE_MARK = re.compile(r"([^\W\d]{3}|[^\x00-\u2e7f]|[.,;:!?’”\"')]) ?$")


def text_of(run: list[Piece], baseline: float, size: float) -> str:
    """The text of pieces that stand on one row, without footnote marks."""
    pieces = []
    for before, piece in pairwise([run[0], *run]):
        # PDFium leaves out the space after smaller type.
        is_apart = before.size < piece.size and piece.left - before.right > size / 5
        may_be_raised = piece.size < size * 0.9 or _NUMBER_OR_MARK.fullmatch(piece.text) is not None
        is_raised = may_be_raised and piece.baseline - baseline >= size / 5
        pieces.append((is_raised, " " * is_apart + piece.text))
    groups = [(up, "".join(text for _, text in group)) for up, group in groupby(pieces, lambda piece: piece[0])]
    texts = ["", *(text for _, text in groups), " "]
    return "".join(
        _kept(*texts[place : place + 3]) if is_raised else text for place, (is_raised, text) in enumerate(groups)
    )


def _kept(before: str, number: str, after: str) -> str:
    if not _NUMBER_OR_MARK.fullmatch(number):
        # Such as 1.5 or 2n, whose digits must not join the number before them. An ending such as "th" may.
        is_exponent = before[-1:].isalnum() and re.fullmatch(r"[^\[\]]*\d[^\[\]]*|[knx] ?", number)
        return f"^({number.strip()}){' ' * number.endswith(' ')}" if is_exponent else number
    opens_word = before.endswith(" ") and not number.endswith(" ") and after[0].isalpha()
    if opens_word or _SIGNED.match(number.strip()) or not _BEFORE_NOTE_MARK.search(before[-4:]):
        return raised(number)
    return " " if number.endswith(" ") else ""
