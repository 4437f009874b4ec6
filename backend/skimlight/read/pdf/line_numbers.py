"""Numbers that count a page's lines, as in manuscripts, bills and legal pleadings."""

from collections.abc import Iterator
from itertools import pairwise

from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns
from skimlight.read.pdf.parts import Line

_STEPS = (1, 2, 3, 4, 5, 10)
_WIDEST_SPACING = 2.9
"""In font sizes, a little over double spacing. Numbered paragraphs stand further apart."""


def without_line_numbers(pages: list[list[Line]]) -> list[list[Line]]:
    """Finds the margins that count lines on any page, and drops the numbers in them on every page."""
    margins = {
        (round(min(number.start for number in stack)), round(max(number.end for number in stack)), stack[0].size)
        for lines in pages
        for stack in _stacks([line for line in lines if _is_number(line)])
        if _counts_lines(stack, lines)
    }

    def is_in_margin(line: Line) -> bool:
        return any(line.start < end and start < line.end and line.size == size for start, end, size in margins)

    return [[line for line in lines if not (_is_number(line) and is_in_margin(line))] for lines in pages]


def _is_number(line: Line) -> bool:
    return line.text.isdecimal() and len(line.text) <= 5


def _stacks(numbers: list[Line]) -> Iterator[list[Line]]:
    """The numbers that stand one above another, from the top down."""
    numbers = sorted(numbers, key=lambda number: number.start)
    cuts = [place for place in range(1, len(numbers)) if numbers[place].start > numbers[place - 1].end]
    for start, end in pairwise([0, *cuts, len(numbers)]):
        if end - start >= 3:
            yield sorted(numbers[start:end], key=lambda number: -number.baseline)


def _counts_lines(stack: list[Line], lines: list[Line]) -> bool:
    """Whether they rise evenly beside running text. A table's first column or a list of years does not."""
    steps = [(int(below.text) - int(above.text), above.baseline - below.baseline) for above, below in pairwise(stack)]
    step, distance = sorted(steps)[len(steps) // 2]
    if step not in _STEPS or sum(other == step for other, _ in steps) < 0.75 * len(steps):
        return False
    middle = stack[len(stack) // 2]
    top, bottom = stack[0].baseline + distance, stack[-1].baseline - distance
    beside = [line for line in lines if bottom < line.baseline < top and not _is_number(line)]
    running = [
        line
        for line, after in pairwise(beside)
        if not ends_sentence(line.text)
        and line.overlaps(after)
        and (after.text[0].islower() or columns(line.text) > 50)
    ]
    if len(running) * 5 < len(beside) or not running:
        return False
    return distance < step * _WIDEST_SPACING * running[0].size and not any(map(middle.overlaps, running))
