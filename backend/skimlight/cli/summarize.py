"""`skimlight summarize` and `skimlight text`."""

import sys
from collections.abc import Callable
from typing import Any, get_args

import click
from msgspec.structs import replace

from skimlight.cli.backend_options import model_option, model_url_option
from skimlight.cli.inputs import expand_folders, load_document
from skimlight.cli.options import (
    json_option,
    language_option,
    length_options,
    markdown_option,
    method_option,
    writer_for,
)
from skimlight.cli.terminal import print_json, printable, say, show
from skimlight.cli.writers import Writer, titled
from skimlight.document import Document, Page
from skimlight.errors import SkimlightError
from skimlight.jobs import build
from skimlight.jobs.single import SummaryJob, TextJob
from skimlight.rewriting.prompt import RewriteStyle
from skimlight.sources import load

_STYLES = click.Choice(get_args(RewriteStyle), case_sensitive=False)


@click.command()
@click.argument("source")
@language_option
@json_option
def text(source: str, language: str | None, as_json: bool) -> None:
    """Print the main text of SOURCE: a file, a URL, or - for standard input."""
    main = build(TextJob, document=replace(load(source), language=language)).run()
    notices = [notice for page in main.blocks if isinstance(page, Page) for notice in page.notices]
    if as_json:
        print_json(main)
    else:
        show(Writer().entries(main.search.results) if main.search else printable(main.text), notices)


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@length_options
@click.option("--query", metavar="TEXT", help="Give the sentences that bear on this.")
@method_option
@click.option("--style", type=_STYLES, help="`critical` needs --rewrite.")
@language_option
@click.option("--rewrite", is_flag=True, help="Have a local language model put it in other words.")
@model_url_option
@model_option
@json_option
@markdown_option
def summarize(sources: tuple[str, ...], as_json: bool, markdown: bool, rewrite: bool, **flags: Any) -> None:
    """Summarize each SOURCE: a file, a folder, a URL, or - for standard input."""
    if not rewrite and (flags["style"] == "critical" or flags["model_url"] or flags["model"]):
        raise click.UsageError("--style critical, --model-url and --model need --rewrite.")
    writer, names = writer_for(as_json, markdown), expand_folders(sources)
    is_single = names == [sources[0]]
    options = {name: flags[name] for name in ("length", "query", "method")}
    options["style"] = None if flags["style"] == "critical" else flags["style"]

    def summarize_one(source: str) -> None:
        summary = build(SummaryJob, document=load_document(source, flags["language"]), blocks=rewrite, **options).run()
        if not as_json:
            title = summary.title if is_single else titled(summary.title, source)
            show(writer.summary(replace(summary, title=title)), summary.notices)
        if rewrite:
            _rewrite(Document(blocks=summary.blocks, language=summary.language), flags, None if as_json else writer)
        elif as_json:
            print_json(summary)

    if is_single:
        summarize_one(names[0])
    else:
        _summarize_each(names, summarize_one, as_json)


def _rewrite(document: Document, flags: dict[str, Any], writer: Writer | None) -> None:
    """Prints the model's abstract, as JSON where there is no writer."""
    from skimlight.jobs.rewrite import RewriteJob
    from skimlight.rewriting.settings import configured_model

    job = build(RewriteJob, document=document, length=flags["length"], style=flags["style"])
    written = job.run(configured_model(flags["model_url"], flags["model"]))
    if writer:
        show(f"\n{writer.rewrite(written)}", written.notices)
    else:
        print_json(written)


def _summarize_each(sources: list[str], summarize_one: Callable[[str], None], as_json: bool) -> None:
    """Goes on past a source that fails, and then exits with 1."""
    failed = False
    for number, source in enumerate(sources, 1):
        say(f"[{number}/{len(sources)}] {source}", dim=True, err=True)
        try:
            summarize_one(source)
            if not as_json:
                say()
        except SkimlightError as error:
            failed = True
            say(f"Error: {source}: {error.detail}", err=True)
            if as_json:
                problem = {"code": error.code, "detail": click.format_filename(error.detail)}
                print_json({"source": click.format_filename(source), "error": problem})
    sys.exit(failed)
