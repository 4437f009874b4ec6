"""`skimlight evaluate`."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import click

from skimlight.cli.backend_options import PositiveNumber
from skimlight.cli.options import json_option, length_options
from skimlight.cli.terminal import print_json, say
from skimlight.digests.clustering import Clustering
from skimlight.digests.context import Context
from skimlight.evaluation.measures import SCALE, cells, heading
from skimlight.evaluation.results import Evaluation
from skimlight.rank import METHODS
from skimlight.summary.length import Length

_CHART_RATES = (5.0, 10.0, 20.0, 40.0)
_WIDTH_IN_A_FILE = 160


def _parse_rates(_context: click.Context, _option: click.Option, value: str | None) -> tuple[float, ...]:
    percent = PositiveNumber(100)
    return tuple(percent(part) for part in (value or "").replace("%", " ").replace(",", " ").split())


def _check_report(_context: click.Context, _option: click.Option, path: Path | None) -> Path | None:
    """Fails before the long run, and keeps `--report a.jsonl b.jsonl` from overwriting a corpus."""
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("Give a file name that ends in .html.")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"There is no folder {path.parent}.")
    return path


@click.command()
@click.argument("corpora", metavar="CORPUS...", nargs=-1, required=True)
@click.option("--method", "methods", multiple=True, metavar="NAME", help=f"A method: {', '.join(METHODS)}.")
@click.option("--field", "fields", multiple=True, metavar="NAME", help="A field that holds a summary made elsewhere.")
@click.option("--context", "contexts", multiple=True, type=click.Choice(get_args(Context)), help="A CollabSum variant.")
@click.option("--clustering", "clusterings", multiple=True, type=click.Choice(get_args(Clustering)), help="For topics.")
@length_options
@click.option("--rates", metavar="N,N...", callback=_parse_rates, help="Several compression rates, in percent.")
@click.option("--measure", "measures", multiple=True, metavar="NAME", help="Take only this measure.")
@click.option("--references", type=click.Choice(["mean", "best"]), default="mean", help="How several references count.")
@click.option("--as-published", is_flag=True, help="Take a classic method's best sentences as they are, unsmoothed.")
@json_option
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE.html",
    callback=_check_report,
    help="Also write a page with a chart, and the summaries side by side.",
)
def evaluate(
    corpora: tuple[str, ...], length: Length | None, as_json: bool, report: Path | None, **choices: Any
) -> None:
    """Compare methods on each CORPUS: JSON Lines, plain or gzipped.

    A record is like {"text": "...", "references": ["..."]}. --method, --field, --context, --clustering and
    --measure can be repeated. With none of them, everything that the records allow is compared.
    """
    from skimlight.evaluation import plan, run
    from skimlight.evaluation.report import report_html

    only_for_chart = bool(report and not choices["rates"])
    if only_for_chart:
        length, choices["rates"] = length or "brief", _CHART_RATES
    if report and choices["measures"]:
        choices["measures"] += ("compression",)  # the chart's other axis
    found = run.evaluate(*corpora, length=length, progress=_show_progress, **choices)
    tables = found.tables
    if only_for_chart and length:
        tables = tuple(table for table in tables if table.length in (None, plan.length_name(length)))
    (print_json if as_json else _print_tables)(Evaluation(tables, found.notes))
    if report:
        report.write_text(report_html(found), encoding="utf-8", errors="replace")
        say(f"Wrote {report}", err=True)


def _show_progress(done: int, total: int) -> None:
    line = f"Scored {done} of {total} records"
    if sys.stderr.isatty():
        click.echo(f"\r{line if done < total else ' ' * len(line)}\r", nl=False, err=True)
    elif 10 * done // total > 10 * (done - 1) // total:
        say(line, err=True)


def _print_tables(evaluation: Evaluation) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _WIDTH_IN_A_FILE
    for table in evaluation.tables:
        say(heading(table), bold=True)
        say("\n".join(_markdown(cells(table), width)) + "\n")
    for note in (SCALE, *evaluation.notes):
        say(note, dim=True)


def _markdown(rows: list[list[str]], width: int) -> Iterator[str]:
    """Aligned Markdown tables: as many as it takes to fit the width, each with the first column."""
    rows = [[" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in rows]
    sizes = [max(map(len, column)) for column in zip(*rows, strict=True)]
    parts = [[0, 1]]
    for column in range(2, len(sizes)):
        if sum(sizes[shown] + 3 for shown in (*parts[-1], column)) >= width:
            parts.append([0])
        parts[-1].append(column)
    for part in parts:
        yield ""
        for row in (rows[0], ["-" * size for size in sizes], *rows[1:]):
            yield f"| {' | '.join(row[column].ljust(sizes[column]) for column in part)} |"
