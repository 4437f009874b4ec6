"""An evaluation as one HTML page that needs no other file, and runs no script."""

import math
from collections import defaultdict
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from skimlight.evaluation.measures import ALL_MEASURES, SCALE, cells, heading
from skimlight.evaluation.results import Estimate, Evaluation, Table

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


class _Axis:
    """A chart's axis between two places in the drawing. It spans round figures that hold all the values."""

    def __init__(self, values: Sequence[float], start: float, end: float) -> None:
        rough = max(max(values) - min(values), 0.01) / 9
        power = 10.0 ** math.floor(math.log10(rough))
        self._step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
        self._first = math.floor(min(values) / self._step)
        self._last = max(math.ceil(max(values) / self._step), self._first + 1)
        self.start, self.end = start, end
        self.ticks = [n * self._step for n in range(self._first, self._last + 1)]

    def place(self, value: float) -> float:
        share = (value / self._step - self._first) / (self._last - self._first)
        return round(self.start + share * (self.end - self.start), 1)


def report_html(evaluation: Evaluation) -> str:
    """The page has a section for each corpus and task: a chart, the tables, and the summaries side by side."""
    sections: dict[str, list[Table]] = defaultdict(list)
    for table in sorted(evaluation.tables, key=lambda table: table.corpus is not None):
        sections[f"{table.corpus or 'All corpora'}: {table.task}"].append(table)
    taken = {measure for table in evaluation.tables for measure in table.measures}
    return _TEMPLATES.get_template("report.html").render(
        sections=sections,
        cases=evaluation.cases,
        notes=(SCALE, *evaluation.notes),
        meanings={name: meaning for name, meaning in ALL_MEASURES.items() if name in taken},
        systems=list(dict.fromkeys(row.system for table in evaluation.tables for row in table.rows)),
        chart_of=_chart_of,
        heading=heading,
        cells=cells,
    )


def _chart_of(tables: Sequence[Table]) -> dict[str, object] | None:
    """Each system's first measure against its compression. None where the tables lack either.

    So that the lines compare, only systems that have every record are drawn, and only rates where there are several.
    """
    rates = [table for table in tables if table.length and table.length.endswith("%")]
    measure = next((name for name in tables[0].measures if name != "compression"), "")
    lines: dict[str, list[tuple[float, Estimate]]] = defaultdict(list)
    for row in (row for table in (rates if len(rates) > 1 else tables) for row in table.rows):
        if measure in row.scores and "compression" in row.scores and row.records == tables[0].records:
            lines[row.system].append((row.scores["compression"].mean, row.scores[measure]))
    if not (points := [point for line in lines.values() for point in line]):
        return None
    x = _Axis([compression for compression, _ in points], 56, 620)
    y = _Axis([end for _, score in points for end in (score.low, score.high)], 316, 12)
    return {"measure": measure, "lines": lines, "x": x, "y": y}
