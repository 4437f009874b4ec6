"""`skimlight summarize`."""

import click

from skimlight.cli.options import json_option, length_options
from skimlight.cli.terminal import print_json, say
from skimlight.jobs import build
from skimlight.jobs.single import SummaryJob
from skimlight.sources import load
from skimlight.summary.length import Length


@click.command("summarize")
@click.argument("source")
@length_options
@click.option("--query")
@json_option
def command(source: str, length: Length | None, query: str | None, as_json: bool) -> None:
    """Summarize SOURCE: a file, a URL, or - for standard input."""
    summary = build(SummaryJob, document=load(source), length=length, query=query).run()
    if as_json:
        print_json(summary)
    else:
        for sentence in summary.sentences:
            say(sentence.text)
