"""An evaluation as one HTML page that needs no other file, and runs no script."""

from collections import defaultdict
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from skimlight.evaluation import chart
from skimlight.evaluation.measures import ALL_MEASURES, SCALE, cells, heading
from skimlight.evaluation.results import Evaluation, Table, Task, Trial


@dataclass(frozen=True)
class _Section:
    """One corpus and task."""

    title: str
    tables: list[Table]
    chart: chart.Chart | None
    trials: list[tuple[str, Trial]]
    """With their records' ids, at the first of the lengths."""


def report_html(evaluation: Evaluation) -> str:
    grouped: dict[tuple[str | None, Task], list[Table]] = defaultdict(list)
    for table in sorted(evaluation.tables, key=lambda table: table.corpus is not None):
        grouped[table.corpus, table.task].append(table)
    sections = [
        _Section(f"{corpus or 'All corpora'}: {task}", tables, chart.chart_of(tables), _trials(evaluation, tables[0]))
        for (corpus, task), tables in grouped.items()
    ]
    taken = {measure for table in evaluation.tables for measure in table.measures}
    environment = Environment(
        loader=PackageLoader("skimlight.evaluation"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html").render(
        sections=sections,
        notes=(SCALE, *evaluation.notes),
        meanings={name: meaning for name, meaning in ALL_MEASURES.items() if name in taken},
        systems=list(dict.fromkeys(row.system for table in evaluation.tables for row in table.rows)),
        plot=chart,
        heading=heading,
        cells=cells,
    )


def _trials(evaluation: Evaluation, table: Table) -> list[tuple[str, Trial]]:
    return [
        (case.id, trial)
        for case in evaluation.cases
        for trial in case.trials
        if (case.corpus, trial.task, trial.length) == (table.corpus, table.task, table.length)
    ]
