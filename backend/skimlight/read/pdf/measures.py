"""What PDFium knows about the character at a place in a page's text."""

import ctypes
import math

from pypdfium2 import raw


def origin(page: raw.FPDF_TEXTPAGE, place: int) -> complex:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(page, place, x, y)
    return complex(x.value, y.value)


def box(page: raw.FPDF_TEXTPAGE, place: int) -> raw.FS_RECTF:
    rectangle = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(page, place, rectangle)
    return rectangle


def text_matrix(page: raw.FPDF_TEXTPAGE, place: int) -> raw.FS_MATRIX:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(page, place, matrix)
    return matrix


def font_size(page: raw.FPDF_TEXTPAGE, place: int) -> float:
    matrix = text_matrix(page, place)
    size = abs(float(raw.FPDFText_GetFontSize(page, place))) * math.hypot(matrix.c, matrix.d)
    return round(size, 1) if size < 10_000 else 0
