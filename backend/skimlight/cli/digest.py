"""`skimlight digest`."""

import sys
from collections.abc import Iterator
from datetime import date
from typing import Any, get_args

import click
from msgspec.structs import replace

from skimlight.cli.inputs import expand_folders, listed_sources
from skimlight.cli.options import json_option, length_options, markdown_option, method_option, writer_for
from skimlight.cli.terminal import print_json, say, show
from skimlight.cli.writers import marks
from skimlight.digests.clustering import Clustering
from skimlight.digests.filters import DocumentType
from skimlight.digests.records import Digest, Failure, Result
from skimlight.document import Document, Sentence
from skimlight.jobs.digest import digest_loaded
from skimlight.sources import load


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@length_options
@click.option("--query", metavar="TEXT", help="What the summaries should bear on.")
@method_option
@click.option("--clustering", type=click.Choice(get_args(Clustering)), default="auto", help="How topics are found.")
@click.option("--site", metavar="DOMAIN", help="Only documents from this site or domain, such as example.org or se.")
@click.option("--type", type=click.Choice(get_args(DocumentType), case_sensitive=False), help="Only of this type.")
@click.option("--language", metavar="TAG", help="Only documents in this language.")
@click.option("--since", type=date.fromisoformat, metavar="YYYY-MM-DD", help="Only documents from this day or later.")
@click.option("--until", type=date.fromisoformat, metavar="YYYY-MM-DD", help="Only documents from this day or earlier.")
@json_option
@markdown_option
def digest(sources: tuple[str, ...], as_json: bool, markdown: bool, **options: Any) -> None:
    """Give an overview of several files, folders or URLs, their topics, and a summary of each.

    With -, standard input may list them, one a line. The length is the overview's.
    """
    writer = writer_for(as_json, markdown)
    only = {name: options.pop(name) for name in ("site", "type", "language", "since", "until")}
    piped = load("-") if "-" in sources else Document()
    listed = listed_sources(piped.data) or ["-"]
    names = expand_folders(name for source in sources for name in (listed if source == "-" else [source]))
    with click.progressbar(length=len(names), label="Loading", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:

        def load_one(name: str) -> Document:
            try:
                return piped if name == "-" else load(name)
            finally:
                bar.update(1)

        made = digest_loaded(names, load_one, only=only, **options)
    name_of = {result.id: name for result, name in zip(made.documents, names, strict=True)}
    if as_json:
        print_json(made)
    else:
        show("\n\n".join(writer.section(*section, name_of) for section in _sections(made)), made.notices)
    failures = [result for result in made.documents if isinstance(result, Failure)]
    for failure in failures:
        say(f"{marks(failure.id)} {name_of[failure.id]}: {failure.error.detail}", err=True)
    if len(failures) == len(names):
        raise click.ClickException("None of the sources could be used.")


def _sections(digest: Digest) -> Iterator[tuple[str, list[Sentence], list[Result]]]:
    """Each heading to print, with its lines and its documents."""
    if digest.overview:
        yield "Answer" if digest.overview[0].best else "Overview", list(digest.overview), []
    if digest.mentions:
        lines = [
            replace(mention.places[0], text=mention.text, document=mention.documents[0], also=mention.documents[1:])
            for mention in digest.mentions
        ]
        yield "Named most often", lines, []
    left = {result.id: result for result in digest.documents if isinstance(result, Result)}
    for topic in digest.topics:
        yield f"{topic.label} ({len(topic.documents)})", list(topic.summary), [left.pop(id) for id in topic.documents]
    if left:
        yield f"{'Other documents' if digest.topics else 'Documents'} ({len(left)})", [], list(left.values())
