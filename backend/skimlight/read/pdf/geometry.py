"""The position, font and size of a character, by its index (`place`) in a page's text."""

import ctypes
import math
from ctypes import byref
from itertools import repeat
from typing import Any

from pypdfium2 import raw

Edges = tuple[float, float, float, float]
"""Left, bottom, right and top."""


def unchecked(function: Any) -> Any:
    """The C function without ctypes' check of its arguments and release of the GIL, which take most of each call."""
    bare = ctypes.PYFUNCTYPE(function.restype)(ctypes.cast(function, ctypes.c_void_p).value or 0)
    bare.argtypes = None  # type: ignore[assignment]
    return bare


_get_origin = unchecked(raw.FPDFText_GetCharOrigin)
_get_box = unchecked(raw.FPDFText_GetLooseCharBox)
_get_matrix = unchecked(raw.FPDFText_GetMatrix)
_get_font_size = unchecked(raw.FPDFText_GetFontSize)
_get_font = unchecked(raw.FPDFText_GetFontInfo)
_FontName = ctypes.c_char * 128
_NAME_BYTES = ctypes.c_ulong(ctypes.sizeof(_FontName))


def origin(page: raw.FPDF_TEXTPAGE, place: int) -> complex:
    """Where the character starts on its baseline, as x + yj."""
    x, y = ctypes.c_double(), ctypes.c_double()
    _get_origin(page, place, byref(x), byref(y))
    return complex(x.value, y.value)


def box(page: raw.FPDF_TEXTPAGE, place: int) -> raw.FS_RECTF:
    rectangle = raw.FS_RECTF()
    _get_box(page, place, byref(rectangle))
    return rectangle


def boxes(page: raw.FPDF_TEXTPAGE, places: list[int]) -> ctypes.Array[ctypes.c_float]:
    """The left, top, right and bottom edge of each character in turn."""
    edges = (ctypes.c_float * (4 * len(places)))()
    slots = map(byref, repeat(edges), range(0, ctypes.sizeof(edges), ctypes.sizeof(raw.FS_RECTF)))
    list(map(_get_box, repeat(page), places, slots))
    return edges


def text_matrix(page: raw.FPDF_TEXTPAGE, place: int) -> raw.FS_MATRIX:
    matrix = raw.FS_MATRIX()
    _get_matrix(page, place, byref(matrix))
    return matrix


def font_name(page: raw.FPDF_TEXTPAGE, place: int) -> bytes:
    """Empty where the character has no font, or the name is too long."""
    name = _FontName()
    _get_font(page, place, name, _NAME_BYTES, None)
    return name.value


def font_size(page: raw.FPDF_TEXTPAGE, place: int) -> float:
    """As drawn, in points. It is 0 where the file gives an absurd size."""
    matrix = text_matrix(page, place)
    size: float = abs(_get_font_size(page, place)) * math.hypot(matrix.c, matrix.d)
    return round(size, 1) if size < 10_000 else 0
