"""`skimlight text`."""

import click
from msgspec.structs import replace

from skimlight.cli.options import json_option, language_option
from skimlight.cli.plain import show_entries
from skimlight.cli.terminal import print_json, say, say_notices
from skimlight.document import Page
from skimlight.jobs import build
from skimlight.jobs.single import TextJob
from skimlight.sources import load


@click.command("text")
@click.argument("source")
@language_option
@json_option
def command(source: str, language: str | None, as_json: bool) -> None:
    """Print the main text of SOURCE: a file, a URL, or - for standard input."""
    main = build(TextJob, document=replace(load(source), language=language)).run()
    if as_json:
        print_json(main)
        return
    if main.search:
        show_entries(main.search.results)
    else:
        say(main.text)
    say_notices(notice for page in main.blocks if isinstance(page, Page) for notice in page.notices)
