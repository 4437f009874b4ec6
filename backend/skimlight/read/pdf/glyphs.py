"""A page's characters, as PDFium places them, gathered into lines in the order in which they were drawn."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pypdfium2 import PdfTextPage, raw

from skimlight.read.pdf.line import Line, Piece
from skimlight.read.pdf.measures import font_size, origin, text_matrix
from skimlight.read.pdf.repairs import repaired
from skimlight.read.pdf.rows import rows_of, runs_of, untangled, with_gaps_filled
from skimlight.read.pdf.rtl import RIGHT_TO_LEFT, is_mostly_right_to_left, logical_text
from skimlight.read.pdf.superscripts import text_of
from skimlight.read.symbols import as_shown
from skimlight.read.tidy import tidy

# Asking PDFium about each word, not each character, takes a third of the time.
_WORDS = re.compile(r"(?:\d|[−–-](?=\d)|[^\s\d\ufffe]+?(?:\ufffe|(?=[−–-]?\d|\s|$))|\ufffe) ?")
_CHARACTERS = re.compile(r"[^\r\n]")
_IDEOGRAPH_PAIR = re.compile("[\u3041-\u9fff]{2}")
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
# Ligatures, Arabic letters in their joined shapes, and the radicals that some fonts give for Chinese characters.
_SHAPES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf\uf900-\ufaff]+")
_SYMBOL_PLACE = re.compile("[\uf020-\uf0ff]")
_SYMBOL_FONT = re.compile(rb"symbol|wingdings(?![ -]?\d)", re.IGNORECASE)
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi|cmbx|sfbx", re.IGNORECASE)
_MONOSPACED = re.compile(rb"mono(?!type)|courier|consol|monl|cmtt|sftt", re.IGNORECASE)


def read_lines(page: PdfTextPage, number: int) -> list[Line] | None:
    """None where the fonts do not say which characters their glyphs are."""
    glyphs = _Glyphs(page)
    if len(_UNMAPPED.findall(glyphs.text)) * 3 > len(glyphs.text):
        return None
    mirrored = is_mostly_right_to_left(glyphs.text)
    lines = []
    rows = rows_of(glyphs.pieces())
    for row in untangled(rows) if mirrored else rows:
        longest = max(row, key=lambda piece: (min(len(piece.text), 9), piece.takes_room, piece.text.isalpha()))
        size = max([longest.size, *(piece.size for piece in (row[0], row[-1]) if len(piece.text) > 3)])
        if size < 1 or glyphs.is_watermark(longest.place, size):
            continue
        by_place = mirrored or any(RIGHT_TO_LEFT.match(piece.text) for piece in row)
        row = sorted(row, key=lambda piece: piece.left + piece.right) if by_place else with_gaps_filled(row, size)
        runs = runs_of(row, size)
        for run in reversed(runs) if mirrored else runs:
            text = logical_text(run, size, mirrored) if by_place else text_of(run, longest.baseline, size)
            left, right = min(piece.left for piece in run), max(piece.right for piece in run)
            start, end = (-right, -left) if mirrored else (left, right)
            fonts = [glyphs.font(piece.place) for piece in (run[0], run[len(run) // 2], run[-1])]
            bold, monospaced = all(map(_BOLD.search, fonts)), all(map(_MONOSPACED.search, fonts))
            if text := _cleaned(text):
                lines.append(Line(text, number, start, end, longest.baseline, size, bold, monospaced))
    return lines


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

    def _sign(self, character: re.Match[str]) -> str:
        font = _SYMBOL_FONT.search(self.font(character.start()))
        return as_shown(character[0], font[0].decode()) if font else character[0]

    def _runs_downwards(self) -> bool:
        """Whether this is Chinese or Japanese set in vertical lines."""
        pairs = [match.start() for match in islice(_IDEOGRAPH_PAIR.finditer(self.text), 30)]
        steps = [origin(self._page, place + 1) - origin(self._page, place) for place in pairs]
        return sum(abs(step.imag) > abs(step.real) for step in steps) * 2 > len(steps)

    def pieces(self) -> Iterator[Piece]:
        x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        by_character = RIGHT_TO_LEFT.search(self.text)
        for match in (_CHARACTERS if by_character else _WORDS).finditer(self.text):
            text, first = match[0], match.start()
            raw.FPDFText_GetCharOrigin(self._page, first, x, y)
            raw.FPDFText_GetLooseCharBox(self._page, first + max(0, len(text.rstrip()) - 1), box)
            left, baseline, edges = x.value, y.value, (box.left, box.bottom, box.right, box.top)
            for _ in range(self._turns):
                left, baseline, edges = baseline, -left, (edges[1], -edges[2], edges[3], -edges[0])
            if math.isfinite(left + baseline + sum(edges)):
                yield Piece(
                    text, edges[0] if by_character else left, edges[2], baseline, font_size(self._page, first), first
                )

    def font(self, place: int) -> bytes:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._page, place, name, len(name), None)
        return name.value

    def is_watermark(self, place: int, size: float) -> bool:
        """Text at an angle to the rest, or large and faint. White is not faint: it is for dark slides."""
        if all(8 < (self._angle(place) - 90 * turns) % 360 < 352 for turns in {self._turns, self._upright}):
            return True
        *colour, opacity = channels = [ctypes.c_uint() for _ in "rgba"]
        if size < 30 or not raw.FPDFText_GetFillColor(self._page, place, *channels):
            return False
        return opacity.value < 130 or all(170 < channel.value < 240 for channel in colour)

    def _angle(self, place: int) -> float:
        matrix = text_matrix(self._page, place)
        return math.degrees(math.atan2(matrix.b, matrix.a)) if math.isfinite(matrix.a + matrix.b) else 0


def _cleaned(text: str) -> str:
    # PDFium gives U+FFFE for a hyphen at the end of a line, and may give the halves of a character apart.
    if not text.isascii():
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").replace("\ufffe", "-")
        text = re.sub("^[\ue000-\uf8ff]", "• ", re.sub("\xad ?$", "-", text))
        text = _SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), _UNMAPPED.sub("", text))
    return tidy(text)
