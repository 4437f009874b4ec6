"""`skimlight summarize`."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, get_args

import click
from msgspec.structs import replace

from skimlight.cli import markdown, plain
from skimlight.cli.backend_options import model_option, model_url_option
from skimlight.cli.inputs import expand_folders, listed_sources
from skimlight.cli.options import format_options, language_option, length_options, method_option
from skimlight.cli.terminal import print_json, say, say_notices
from skimlight.document import Document, Summary
from skimlight.errors import InvalidRequestError, SkimlightError
from skimlight.jobs import build
from skimlight.jobs.single import SummaryJob
from skimlight.rewriting.prompt import RewriteStyle
from skimlight.sources import load
from skimlight.summary.length import Length

if TYPE_CHECKING:
    from skimlight.rewriting.abstract import Rewrite


@click.command("summarize")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@length_options
@click.option("--query", metavar="TEXT", help="Give the sentences that bear on this.")
@method_option
@click.option(
    "--style", type=click.Choice(get_args(RewriteStyle), case_sensitive=False), help="`critical` needs --rewrite."
)
@language_option
@click.option("--rewrite", is_flag=True, help="Have a local language model put it in other words.")
@model_url_option
@model_option
@format_options
def command(
    sources: tuple[str, ...],
    length: Length | None,
    query: str | None,
    method: str | None,
    style: RewriteStyle | None,
    language: str | None,
    rewrite: bool,
    model_url: str | None,
    model: str | None,
    as_json: bool,
    as_markdown: bool,
) -> None:
    """Summarize each SOURCE: a file, a folder, a URL, or - for standard input."""
    if not rewrite and (style == "critical" or model_url or model):
        raise click.UsageError("--style critical, --model-url and --model need --rewrite.")
    names = expand_folders(sources)
    is_single = names == [sources[0]]
    writer = markdown if as_markdown else plain
    options = {"length": length, "query": query, "method": method, "style": None if style == "critical" else style}

    def summarize(source: str) -> None:
        summary = build(SummaryJob, document=_document(source, language), blocks=rewrite, **options).run()
        if not as_json:
            title = summary.title if is_single else " · ".join(filter(None, (summary.title, source)))
            writer.show_summary(replace(summary, title=title))
            say_notices(summary.notices)
        written = _rewrite(summary, length, style, model_url, model) if rewrite else None
        if as_json:
            print_json(written or summary)
        elif written:
            writer.show_rewrite(written)
            say_notices(written.notices)

    if is_single:
        summarize(names[0])
    else:
        _summarize_each(names, summarize, as_json)


def _rewrite(
    summary: Summary, length: Length | None, style: str | None, url: str | None, name: str | None
) -> "Rewrite":
    from skimlight.jobs.rewrite import RewriteJob
    from skimlight.rewriting.settings import configured_model

    document = Document(blocks=summary.blocks, language=summary.language)
    return build(RewriteJob, document=document, length=length, style=style).run(configured_model(url, name))


def _document(source: str, language: str | None) -> Document:
    document = load(source)
    # Piped text may be a stranger's, so what it names is not opened.
    if source == "-" and listed_sources(document.data):
        advice = "Give them as arguments, or pipe them to `digest -`."
        raise InvalidRequestError("invalid-request", f"Standard input is a list of addresses or files. {advice}")
    return replace(document, language=language)


def _summarize_each(sources: list[str], summarize: Callable[[str], None], as_json: bool) -> None:
    """Goes on past a source that fails, and then exits with 1."""
    failed = False
    for number, source in enumerate(sources, 1):
        say(f"[{number}/{len(sources)}] {source}", dim=True, err=True)
        try:
            summarize(source)
        except SkimlightError as error:
            failed = True
            say(f"Error: {source}: {error.detail}", err=True)
            if as_json:
                problem = {"code": error.code, "detail": click.format_filename(error.detail)}
                print_json({"source": click.format_filename(source), "error": problem})
        if not as_json:
            say()
    sys.exit(failed)
