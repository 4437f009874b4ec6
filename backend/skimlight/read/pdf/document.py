"""Reads a PDF in this process: characters become lines, lines paragraphs, and paragraphs blocks."""

import re
from contextlib import closing

import pypdfium2 as pdfium

from skimlight.document import Block, Notice, Page
from skimlight.errors import NothingToSummarizeError, UnreadableError
from skimlight.limits import check_text_size
from skimlight.read.pdf.blocks import blocks_of
from skimlight.read.pdf.front_matter import title_of
from skimlight.read.pdf.glyphs import read_lines
from skimlight.read.pdf.line_numbers import without_line_numbers
from skimlight.read.pdf.margins import without_margins
from skimlight.read.pdf.paragraphs import paragraphs_of
from skimlight.read.pdf.parts import Line
from skimlight.read.pdf.reading_order import in_reading_order
from skimlight.read.pdf.strokes import strokes_of

_STAMP = 100
"""A scan often carries about this many characters of real text, such as a date stamp."""
_TRUNCATED = Notice("truncated-file", "The PDF is incomplete, so some text may be missing. Download it again.")
_GARBLED = Notice("garbled-text", "A font in the PDF names some of its letters wrongly, so words may be misspelt.")
_ARABIC_LETTER = re.compile("[\u0621-\u06d3]")
# Fonts without a table of their characters give an Arabic letter's shape as a letter of some other script.
_STRAY_LETTER = re.compile("[\u0621-\u06d3][\u0250-\u058f\u0900-\u1fff]|[\u0250-\u058f\u0900-\u1fff][\u0621-\u06d3]")


def read_document(data: bytes) -> Page:
    """Raises for a file that is encrypted, damaged or only a scan. Single unreadable pages give notices."""
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            detail = "The PDF is encrypted. Open it with its password, and save a copy without one."
            raise NothingToSummarizeError("encrypted-file", detail) from None
        raise _damaged() from None
    with closing(document):
        return _read(document, is_whole=b"%%EOF" in data.rstrip(b"\0")[-4096:])


def _read(document: pdfium.PdfDocument, *, is_whole: bool) -> Page:
    pages: list[list[Line]] = []
    scanned, damaged = [], []
    characters = 0
    for number in range(1, len(document) + 1):
        try:
            with closing(document[number - 1]) as page:
                lines, is_scan = _read_page(page, number)
        except pdfium.PdfiumError:
            damaged.append(number)
            continue
        characters += sum(len(line.text) for line in lines)
        check_text_size(characters)
        pages.append(lines)
        scanned += [number] if is_scan else []
    pages = without_margins(without_line_numbers(pages))
    blocks = blocks_of(paragraphs_of([in_reading_order(lines) for lines in pages]))
    if not pages or not (blocks or is_whole):
        raise _damaged()
    if scanned and (len(scanned) == len(pages) or not blocks):
        detail = "The PDF is scanned, or its letters are only shapes. Run text recognition (OCR) on it first."
        raise NothingToSummarizeError("scanned-pdf", detail)
    if len(pages) >= 10 and set(scanned) <= {1, len(pages)}:
        scanned = []  # a book's covers
    notices = (
        *([] if is_whole else [_TRUNCATED]),
        *([_GARBLED] if _is_garbled(blocks) else []),
        *_notice("scanned-pages", scanned, "Scanned pages, or pages of pictures, were not read"),
        *_notice("damaged-pages", damaged, "Damaged pages were not read"),
    )
    return Page(tuple(blocks), title_of(_stated_title(document), blocks), format="pdf", notices=notices)


def _read_page(page: pdfium.PdfPage, number: int) -> tuple[list[Line], bool]:
    """The page's lines, and whether it shows something in place of text."""
    with closing(page.get_textpage()) as text:
        check_text_size(text.count_chars())
        lines = read_lines(text, strokes_of(page), number)
    if lines is None:
        return [], True
    if sum(len(line.text) for line in lines) > _STAMP:
        return lines, False
    width, height = page.get_size()
    pictures = (picture.get_bounds() for picture in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE], max_depth=4))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    outlined = not lines and pdfium.raw.FPDFPage_CountObjects(page) > _STAMP
    return lines, outlined or area > width * height / (2 if lines else 10)


def _is_garbled(blocks: list[Block]) -> bool:
    strays = sum(len(_STRAY_LETTER.findall(block.text)) for block in blocks if _ARABIC_LETTER.search(block.text))
    return strays * 500 > sum(len(block.text) for block in blocks)


def _stated_title(document: pdfium.PdfDocument) -> str:
    try:
        return str(document.get_metadata_value("Title"))
    except UnicodeDecodeError:
        return ""


def _notice(code: str, pages: list[int], message: str) -> list[Notice]:
    more = f" and {len(pages) - 8} more" if len(pages) > 8 else ""
    return [Notice(code, f"{message}: {', '.join(map(str, pages[:8]))}{more}.", tuple(pages))] if pages else []


def _damaged() -> UnreadableError:
    return UnreadableError("damaged-file", "The PDF is damaged or incomplete. Download it again.")
