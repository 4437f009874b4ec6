"""A page's characters, as PDFium places them, gathered into lines in the order in which they were drawn."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import attrgetter

from msgspec.structs import replace
from pypdfium2 import PdfTextPage, raw

from skimlight.language.script import UNSPACED
from skimlight.read.pdf.geometry import Edges, box, font_name, font_size, origin, text_matrix
from skimlight.read.pdf.parts import Line, Piece
from skimlight.read.pdf.repairs import NOTHING, repaired, without_line_breaks
from skimlight.read.pdf.rows import rows_of, runs_of, untangled, with_gaps_filled
from skimlight.read.pdf.rtl import RIGHT_TO_LEFT, is_mostly_right_to_left, logical_text
from skimlight.read.pdf.spans import spans
from skimlight.read.pdf.struck import without_struck
from skimlight.read.pdf.superscripts import text_of
from skimlight.read.symbols import as_shown
from skimlight.read.tidy import tidy

_LEFT, _RIGHT = attrgetter("left"), attrgetter("right")
_CHARACTERS = re.compile(r"[^\r\n]")
_IDEOGRAPH_PAIR = re.compile(f"[{UNSPACED}]{{2}}")
_SPACE = re.compile("\ufeff* ")
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
# Ligatures, Arabic letters in their joined shapes, and the radicals that some fonts give for Chinese characters.
_SHAPES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf\uf900-\ufaff]+")
_NEEDS_CLEANING = re.compile("[\x80-\x9f\xad\u2f00-\u2fdf\ud800-\uffff]")
_SYMBOL_PLACE = re.compile("[\uf020-\uf0ff]")
_SYMBOL_FONT = re.compile(rb"symbol|wingdings(?![ -]?\d)", re.IGNORECASE)
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi|cmbx|sfbx", re.IGNORECASE)
_MONOSPACED = re.compile(rb"mono(?!type)|courier|consol|monl|cmtt|sftt", re.IGNORECASE)


def read_lines(page: PdfTextPage, strokes: list[Edges], number: int) -> list[Line] | None:
    """The lines of the page with this number, or None where its fonts do not say which characters they draw."""
    glyphs = _Glyphs(page)
    if len(_UNMAPPED.findall(glyphs.text)) * 3 > len(glyphs.text):
        return None
    mirrored = glyphs.has_right_to_left and is_mostly_right_to_left(glyphs.text)
    rows = rows_of(without_struck(list(glyphs.pieces()), list(map(glyphs.turned, strokes)), glyphs.character))
    lines, after_struck = [], False
    for row in untangled(rows) if mirrored else rows:
        main, size = _main_type(row)
        if size < 1 or glyphs.is_watermark(main.place, size):
            continue
        by_place = mirrored or (glyphs.has_right_to_left and any(RIGHT_TO_LEFT.match(piece.text) for piece in row))
        for text, run in _texts(row, main.baseline, size, by_place, mirrored):
            left, right = min(map(_LEFT, run)), max(map(_RIGHT, run))
            start, end = (-right, -left) if mirrored else (left, right)
            if cleaned := _cleaned(text):
                bold, monospaced = glyphs.style(run)
                lines.append(Line(cleaned, number, start, end, main.baseline, size, bold, monospaced, after_struck))
            after_struck = not cleaned and NOTHING in text
    return _with_drop_capitals(lines)


def _with_drop_capitals(lines: list[Line]) -> list[Line]:
    """Joins each to the highest line beside it. A browser draws them all before the rest of the page."""
    for capital in [line for line in lines if len(line.text) == 1 and line.text.isupper()]:
        beside = [
            line
            for line in lines
            if line.size * 1.8 < capital.size
            and abs(line.start - capital.end) < line.size
            and 0 <= line.baseline - capital.baseline < capital.size
        ]
        if first := max(beside, key=lambda line: line.baseline, default=None):
            lines[lines.index(first)] = replace(first, text=capital.text + first.text, start=capital.start)
            lines.remove(capital)
    return lines


def _main_type(row: list[Piece]) -> tuple[Piece, float]:
    """The piece that gives the row its baseline, and the row's font size."""
    if len(row) == 1:
        return row[0], row[0].size
    # Size weighs heavily, or a long exponent would stand for its formula.
    main = max(row, key=lambda piece: (len(piece.text) * piece.size**3, piece.takes_room, piece.text.isalpha()))
    return main, max([main.size, *(piece.size for piece in (row[0], row[-1]) if len(piece.text) > 3)])


def _texts(
    row: list[Piece], baseline: float, size: float, by_place: bool, mirrored: bool
) -> list[tuple[str, list[Piece]]]:
    """The row's runs in reading order, each with its text. `by_place` ignores the order in which they were drawn."""
    if by_place:
        runs = runs_of(sorted(row, key=lambda piece: piece.left + piece.right), size)
        return [(logical_text(run, size, mirrored), run) for run in (runs[::-1] if mirrored else runs)]
    if len(row) == 1:
        return [(row[0].text, row)]
    return [(text_of(run, baseline, size), run) for run in runs_of(with_gaps_filled(row, size), size)]


class _Glyphs:
    """PDFium's answers about characters, with the page turned so that most of its text is upright."""

    def __init__(self, page: PdfTextPage) -> None:
        self._page = page.raw
        count = page.count_chars()
        self.text: str = page.get_text_range(errors="surrogatepass") if count > 0 else ""
        if len(self.text) != count:
            codes = (raw.FPDFText_GetUnicode(self._page, place) for place in range(count))
            self.text = "".join("\ufffe" if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
        sample = (place for place in range(0, count, count // 60 + 1) if not self.text[place].isspace())
        turns = Counter(round(self._angle(place) / 90) % 4 for place in sample)
        self._upright = max(turns, key=turns.__getitem__, default=0)
        self._turns = 3 if self._upright == 0 and self._runs_downwards() else self._upright
        self.text = _SYMBOL_PLACE.sub(self._sign, repaired(self.text, self._page))
        self.has_right_to_left = RIGHT_TO_LEFT.search(self.text) is not None

    def _sign(self, character: re.Match[str]) -> str:
        font = _SYMBOL_FONT.search(font_name(self._page, character.start()))
        return as_shown(character[0], font[0].decode()) if font else character[0]

    def _runs_downwards(self) -> bool:
        """Whether this is Chinese or Japanese set in vertical lines."""
        pairs = [match.start() for match in islice(_IDEOGRAPH_PAIR.finditer(self.text), 30)]
        steps = [origin(self._page, place + 1) - origin(self._page, place) for place in pairs]
        return sum(abs(step.imag) > abs(step.real) for step in steps) * 2 > len(steps)

    def pieces(self) -> Iterator[Piece]:
        page, by_character = self._page, self.has_right_to_left
        characters = ((match.start(), match.start()) for match in _CHARACTERS.finditer(self.text))
        for first, last in characters if by_character else spans(self.text, page):
            text = self.text[first : last + 1]
            if "\n" in text:
                text = without_line_breaks(text, first, page)
            if not by_character and _SPACE.match(self.text, last + 1):
                text += " "
            piece = self._piece(text, first, last)
            if math.isfinite(piece.left + piece.baseline + piece.right):
                yield piece

    def character(self, place: int) -> Piece:
        return self._piece("", place, place)

    def _piece(self, text: str, first: int, last: int) -> Piece:
        point, edge = origin(self._page, first), box(self._page, last)
        left, right, baseline = edge.left if self.has_right_to_left else point.real, edge.right, point.imag
        if self._turns:
            start, _, right, _ = self.turned((edge.left, edge.bottom, edge.right, edge.top))
            point *= (-1j) ** self._turns
            left, baseline = start if self.has_right_to_left else point.real, point.imag
        return Piece(text, left, right, baseline, font_size(self._page, first), first)

    def turned(self, edges: Edges) -> Edges:
        for _ in range(self._turns):
            edges = edges[1], -edges[2], edges[3], -edges[0]
        return edges

    def style(self, run: list[Piece]) -> tuple[bool, bool]:
        """Whether the run is bold, and whether it is monospaced, at its start, middle and end."""
        bold, monospaced = _style_of(font_name(self._page, run[0].place))
        if bold or monospaced:
            for piece, share in (run[len(run) // 2], 0.5), (run[-1], 1):
                # A space that PDFium adds has no font.
                before = piece.text[: int(len(piece.text) * share) + 1].rstrip(" .,:;")
                is_bold, is_monospaced = _style_of(font_name(self._page, piece.place + max(0, len(before) - 1)))
                bold, monospaced = bold and is_bold, monospaced and is_monospaced
        return bold, monospaced

    def is_watermark(self, place: int, size: float) -> bool:
        """Text at an angle to the rest, or large and faint. White is not faint: it is for dark slides."""
        angle = self._angle(place)
        if 8 < (angle - 90 * self._turns) % 360 < 352 and 8 < (angle - 90 * self._upright) % 360 < 352:
            return True
        if size < 30:
            return False
        *colour, opacity = channels = [ctypes.c_uint() for _ in "rgba"]
        if not raw.FPDFText_GetFillColor(self._page, place, *channels):
            return False
        return opacity.value < 130 or all(170 < channel.value < 240 for channel in colour)

    def _angle(self, place: int) -> float:
        matrix = text_matrix(self._page, place)
        return math.degrees(math.atan2(matrix.b, matrix.a)) if math.isfinite(matrix.a + matrix.b) else 0


@lru_cache(maxsize=256)
def _style_of(font: bytes) -> tuple[bool, bool]:
    return _BOLD.search(font) is not None, _MONOSPACED.search(font) is not None


def _cleaned(text: str) -> str:
    # PDFium gives U+FFFE for a hyphen at the end of a line, and may give the halves of a character apart.
    text = text.replace("\ufffe", "-")
    if _NEEDS_CLEANING.search(text):
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        text = re.sub("^[\ue000-\uf8ff]", "• ", re.sub("\xad ?$", "-", text))
        text = _SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), _UNMAPPED.sub("", text))
    return tidy(text)
