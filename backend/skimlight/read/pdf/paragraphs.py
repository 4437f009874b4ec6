"""Gathers lines into paragraphs, by their size, spacing, indents and ends."""

import re
from collections import Counter
from itertools import pairwise

from msgspec.structs import replace

from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns, first_word, starts_item
from skimlight.read.pdf.parts import Line

_CONTENTS_ENTRY = re.compile(r"(\. ?){5}\W*\w{1,5}$|( \.){2}[ |]+\d{1,4}$")
_NEIGHBOURS = 4


def paragraphs_of(pages: list[list[Line]]) -> list[list[Line]]:
    """The paragraphs of each column. Those that go on in the next one are joined later, once their roles are known."""
    leading = usual_leading(pages)
    paragraphs: list[list[Line]] = []
    for lines in pages:
        lines = [replace(line, is_table_row=True) if _is_contents_entry(line.text) else line for line in lines]
        for place, line in enumerate(lines):
            around = lines[max(0, place - 1 - _NEIGHBOURS) : place + _NEIGHBOURS]
            if place and _goes_on(lines[place - 1], line, around, leading):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
    return paragraphs


def is_same_size(size: float, other: float, tolerance: float = 0.06) -> bool:
    return size == other or abs(size - other) <= tolerance * max(size, other)


def _is_contents_entry(text: str) -> bool:
    return text.count(".") > 1 and _CONTENTS_ENTRY.search(text[-40:]) is not None


def usual_leading(pages: list[list[Line]]) -> float:
    """The distance between the lines of a paragraph, in font sizes."""
    steps = Counter(
        round((line.baseline - after.baseline) / line.size, 1)
        for lines in pages
        for line, after in pairwise(lines)
        if line.size == after.size and (len(line.text) > 25 or columns(line.text) > 25) and not ends_sentence(line.text)
    )
    return max((step for step in steps if 0.8 < step < 3), key=steps.__getitem__, default=1.2)


def _goes_on(line: Line, after: Line, around: list[Line], leading: float) -> bool:
    """Whether `after` continues the paragraph of `line`. `around` shows where their column ends."""
    step = (line.baseline - after.baseline) / line.size
    if not (line.overlaps(after) and step > 0):
        return False
    if after.after_struck and not ends_sentence(line.text):
        step = min(step, leading)
    is_alike = (line.size, line.monospaced, line.is_table_row) == (after.size, after.monospaced, after.is_table_row)
    is_lower_case = after.text[0].islower() and not starts_item(after.text)
    if is_alike and step < leading + 0.3 and is_lower_case:
        return True  # the usual case, which needs no measuring
    ends = sorted([other.end for other in around if other is line or _is_same_column(line, other)])
    margin = ends[-1]
    letter = (after.end - after.start) / columns(after.text)
    has_room = margin - line.end > (columns(first_word(after.text)) + 2) * letter * 1.3
    is_margin_shared = len(ends) > 1 and ends[-2] > margin - 9 * letter
    is_cut = is_margin_shared and not (has_room or line.bold or ends_sentence(line.text))
    # A line with small capitals, code or a second script measures differently from its neighbours, and stands lower.
    tolerance = 0.25 if after.text[0].islower() or after.monospaced else 0.12 if is_cut else 0.06
    if not is_same_size(line.size, after.size, tolerance) or step >= max(leading + (0.5 if is_cut else 0.3), 1.5):
        return False
    if line.is_table_row or after.is_table_row:
        return line.is_table_row == after.is_table_row
    if is_lower_case and not (has_room and line.monospaced != after.monospaced):
        return True
    if (line.bold, line.monospaced) != (after.bold, after.monospaced):
        return not (has_room or ends_sentence(line.text) or after.bold or line.bold)
    # A dash or a sign may fall at the start of a line. A list has more than one.
    is_stray = is_cut and after.text[0] in "-*+" and sum(starts_item(other.text) for other in around) == 1
    is_wrapped_number = not has_room and after.text[0].isalnum() and line.text[-1].isalnum()
    if starts_item(after.text) and not (is_stray or is_wrapped_number):
        return after.text[0] == "(" and not (has_room or ends_sentence(line.text) or after.start > line.start + 2)
    if ends_sentence(line.text):
        is_indented = after.start - line.start > line.size * 0.6 and not starts_item(line.text)
        return not (has_room or step > leading + 0.15 or is_indented)
    # A centred title has room on every line.
    is_centred = after.start != line.start and abs(line.start + line.end - after.start - after.end) < line.size
    return is_centred or not has_room or (margin - line.end) * 4 < margin - line.start


def _is_same_column(line: Line, other: Line) -> bool:
    return abs(line.start - other.start) < 3 * line.size and is_same_size(line.size, other.size)
