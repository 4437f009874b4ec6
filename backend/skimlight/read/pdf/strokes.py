"""Finds a page's thin lines: those that it draws, and those of its StrikeOut annotations."""

import ctypes
from collections.abc import Iterator
from itertools import repeat
from typing import Any

from pypdfium2 import PdfMatrix, PdfPage, raw

from skimlight.read.pdf.geometry import Edges, unchecked

_THICKEST = 4
"""In points. PDFium's bounds of a line can be twice as thick as the line."""
_DEEPEST_FORM = 4
_get_object = unchecked(raw.FPDFPage_GetObject)
_get_type = unchecked(raw.FPDFPageObj_GetType)
_get_bounds = unchecked(raw.FPDFPageObj_GetBounds)
_get_annotation = unchecked(raw.FPDFPage_GetAnnot)
_get_subtype = unchecked(raw.FPDFAnnot_GetSubtype)
_close_annotation = unchecked(raw.FPDFPage_CloseAnnot)


def strokes_of(page: PdfPage) -> list[Edges]:
    objects = map(_get_object, repeat(page.raw), range(raw.FPDFPage_CountObjects(page.raw)))
    paths = [
        (left, bottom, right, top)
        for left, bottom, right, top in _paths(objects, 0)
        if top - bottom < _THICKEST or right - left < _THICKEST
    ]
    return [*paths, *_strike_outs(page)]


def _paths(objects: Iterator[Any], depth: int) -> Iterator[Edges]:
    left, bottom, right, top = edges = [ctypes.c_float() for _ in range(4)]
    slots = [ctypes.byref(edge) for edge in edges]
    for drawn in objects:
        kind = _get_type(drawn)
        if kind == raw.FPDF_PAGEOBJ_PATH and _get_bounds(drawn, *slots):
            yield left.value, bottom.value, right.value, top.value
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            matrix = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(drawn, matrix)
            placing = PdfMatrix.from_raw(matrix)
            inner = map(raw.FPDFFormObj_GetObject, repeat(drawn), range(raw.FPDFFormObj_CountObjects(drawn)))
            yield from (placing.on_rect(*path) for path in _paths(inner, depth + 1))


def _strike_outs(page: PdfPage) -> Iterator[Edges]:
    """The middle line of each area that an annotation strikes out."""
    for number in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        annotation = _get_annotation(page.raw, number)
        if _get_subtype(annotation) == raw.FPDF_ANNOT_STRIKEOUT:
            for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
                area = raw.FS_QUADPOINTSF()
                raw.FPDFAnnot_GetAttachmentPoints(annotation, index, area)
                xs, ys = (area.x1, area.x2, area.x3, area.x4), (area.y1, area.y2, area.y3, area.y4)
                # The first two corners lie along the text, which may be turned.
                if abs(area.x2 - area.x1) > abs(area.y2 - area.y1):
                    yield min(xs), sum(ys) / 4, max(xs), sum(ys) / 4
                else:
                    yield sum(xs) / 4, min(ys), sum(xs) / 4, max(ys)
        _close_annotation(annotation)
