"""`skimlight summarize`."""

from typing import get_args

import click
from msgspec.structs import replace

from skimlight.cli.backend_options import model_option, model_url_option
from skimlight.cli.options import json_option, length_options
from skimlight.cli.terminal import print_json, say
from skimlight.document import Document, Notice, Summary
from skimlight.jobs import build
from skimlight.jobs.single import SummaryJob
from skimlight.rank import METHODS
from skimlight.rewriting.prompt import RewriteStyle
from skimlight.sources import load
from skimlight.summary.length import Length


@click.command("summarize")
@click.argument("source")
@length_options
@click.option("--query", metavar="TEXT", help="Give the sentences that bear on this.")
@click.option("--method", type=click.Choice(METHODS, case_sensitive=False), help="How sentences are ranked.")
@click.option(
    "--style", type=click.Choice(get_args(RewriteStyle), case_sensitive=False), help="`critical` needs --rewrite."
)
@click.option("--language", metavar="TAG", help="Such as sv or zh-Hant, in place of the detected one.")
@click.option("--rewrite", is_flag=True, help="Have a local language model put it in other words.")
@model_url_option
@model_option
@json_option
def command(
    source: str,
    length: Length | None,
    query: str | None,
    method: str | None,
    style: RewriteStyle | None,
    language: str | None,
    rewrite: bool,
    model_url: str | None,
    model: str | None,
    as_json: bool,
) -> None:
    """Summarize SOURCE: a file, a URL, or - for standard input."""
    if not rewrite and (style == "critical" or model_url or model):
        raise click.UsageError("--style critical, --model-url and --model need --rewrite.")
    document = replace(load(source), language=language)
    extract_style = None if style == "critical" else style
    summary = build(
        SummaryJob, document=document, length=length, query=query, method=method, style=extract_style, blocks=rewrite
    ).run()
    if not as_json:
        _show(summary)
    elif not rewrite:
        print_json(summary)
    if rewrite:
        _rewrite(Document(blocks=summary.blocks, language=summary.language), length, style, model_url, model, as_json)


def _show(summary: Summary) -> None:
    if summary.title:
        say(f"{summary.title}\n", bold=True)
    if summary.card:
        say("".join(f"{fact.label}: {'; '.join(fact.values)}\n" for fact in summary.card.facts))
    author = None
    for sentence in summary.sentences:
        if sentence.heading:
            say(f"\n{sentence.heading}", bold=True)
        say(f"{sentence.author}: {sentence.text}" if sentence.author not in (None, author) else sentence.text)
        author = sentence.author
    for number, entry in enumerate(summary.search.results if summary.search else summary.items, 1):
        say(f"{number}. {entry.title}")
        for line in filter(None, (entry.snippet, entry.url)):
            say(f"   {line}", dim=True)
    _show_notices(summary.notices)


def _rewrite(
    document: Document, length: Length | None, style: str | None, url: str | None, name: str | None, as_json: bool
) -> None:
    from skimlight.jobs.rewrite import RewriteJob
    from skimlight.rewriting.settings import configured_model

    written = build(RewriteJob, document=document, length=length, style=style).run(configured_model(url, name))
    if as_json:
        print_json(written)
        return
    if written.sentences:
        say("\nMachine-written, with the page's sentences that support it", bold=True)
    for sentence in written.sentences:
        say(sentence.text)
        for source in sentence.sources:
            say(f"  > {source.text}", dim=True)
    _show_notices(written.notices)


def _show_notices(notices: tuple[Notice, ...]) -> None:
    for notice in notices:
        say(f"Note: {notice.message}", err=True)
