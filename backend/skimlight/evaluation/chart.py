"""Lays out the chart of quality against compression. The report's template draws it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from skimlight.evaluation.results import Estimate, Table

LEFT, RIGHT, TOP, BOTTOM = 56, 620, 12, 316
"""The edges of the plot, in the drawing's own units."""


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    y_low: float
    y_high: float
    caption: str


@dataclass(frozen=True)
class Chart:
    measure: str
    x_ticks: dict[str, float]
    y_ticks: dict[str, float]
    lines: dict[str, list[Point]]
    """By system, from left to right."""


class _Axis:
    """Runs between round figures that hold all the values, in five to ten steps."""

    def __init__(self, values: Sequence[float], start: float, end: float) -> None:
        rough = max(max(values) - min(values), 0.01) / 9
        power = 10.0 ** math.floor(math.log10(rough))
        self._step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
        self._first = math.floor(min(values) / self._step)
        self._last = max(math.ceil(max(values) / self._step), self._first + 1)
        self._start, self._end = start, end

    def place(self, value: float) -> float:
        share = (value / self._step - self._first) / (self._last - self._first)
        return round(self._start + share * (self._end - self._start), 1)

    def ticks(self) -> dict[str, float]:
        return {f"{100 * n * self._step:g}": self.place(n * self._step) for n in range(self._first, self._last + 1)}


def chart_of(tables: Sequence[Table]) -> Chart | None:
    """Of one corpus and task at its several lengths. None where the tables lack compression or any other measure.

    Only like is set beside like: rates where there are several, and systems that have every record.
    """
    rates = [table for table in tables if table.length and table.length.endswith("%")]
    rows = [row for table in (rates if len(rates) > 1 else tables) for row in table.rows]
    measure = next((name for name in tables[0].measures if name != "compression"), None)
    found: dict[str, list[tuple[float, Estimate]]] = defaultdict(list)
    for row in rows:
        if measure in row.scores and "compression" in row.scores and row.records == tables[0].records:
            found[row.system].append((row.scores["compression"].mean, row.scores[measure]))
    if not (found and measure):
        return None
    pairs = [pair for line in found.values() for pair in line]
    across = _Axis([compression for compression, _ in pairs], LEFT, RIGHT)
    up = _Axis([end for _, score in pairs for end in (score.low, score.high)], BOTTOM, TOP)

    def point(compression: float, score: Estimate) -> Point:
        caption = f"{measure} {100 * score.mean:.1f} at {compression:.1%} of the source"
        return Point(
            across.place(compression), up.place(score.mean), up.place(score.low), up.place(score.high), caption
        )

    lines = {system: sorted((point(*pair) for pair in line), key=lambda p: p.x) for system, line in found.items()}
    return Chart(measure, across.ticks(), up.ticks(), lines)
