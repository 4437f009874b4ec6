"""`skimlight digest`."""

from datetime import date
from typing import get_args

import click

from skimlight.cli.options import json_option, length_options
from skimlight.cli.terminal import print_json, say
from skimlight.digests.clustering import Clustering
from skimlight.digests.filters import DocumentType
from skimlight.digests.records import Digest, Failure, Result
from skimlight.document import Sentence
from skimlight.jobs.digest import digest_loaded
from skimlight.sources import load
from skimlight.summary.length import Length


@click.command("digest")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@length_options
@click.option("--query", metavar="TEXT", help="What the summaries should bear on.")
@click.option("--clustering", type=click.Choice(get_args(Clustering)), default="auto", help="How topics are found.")
@click.option("--site", metavar="DOMAIN", help="Only documents from this site or domain, such as example.org or se.")
@click.option("--type", type=click.Choice(get_args(DocumentType), case_sensitive=False), help="Only of this type.")
@click.option("--language", metavar="TAG", help="Only documents in this language.")
@click.option("--since", type=date.fromisoformat, metavar="YYYY-MM-DD", help="Only documents from this day or later.")
@click.option("--until", type=date.fromisoformat, metavar="YYYY-MM-DD", help="Only documents from this day or earlier.")
@json_option
def command(
    sources: tuple[str, ...],
    length: Length | None,
    query: str | None,
    clustering: str,
    as_json: bool,
    **only: str | date | None,
) -> None:
    """Give an overview of several files or URLs, their topics, and a summary of each.

    The length is the overview's.
    """
    digest = digest_loaded(sources, load, query=query, length=length, clustering=clustering, only=only)
    names = {result.id: source for result, source in zip(digest.documents, sources, strict=True)}
    if as_json:
        print_json(digest)
    else:
        _show(digest, names)
    failures = [result for result in digest.documents if isinstance(result, Failure)]
    for failure in failures:
        say(f"{_mark(failure.id)} {names[failure.id]}: {failure.error.detail}", err=True)
    if len(failures) == len(sources):
        raise click.ClickException("None of the sources could be used.")


def _show(digest: Digest, names: dict[str, str]) -> None:
    left = {result.id: result for result in digest.documents if isinstance(result, Result)}
    if left:
        _show_section("Overview", digest.overview, [], names)
    for topic in digest.topics:
        results = [left.pop(id) for id in topic.documents]
        _show_section(f"{topic.label} ({len(results)})", topic.summary, results, names)
    if left:
        heading = "Other documents" if digest.topics else "Documents"
        _show_section(f"{heading} ({len(left)})", (), list(left.values()), names)


def _show_section(heading: str, summary: tuple[Sentence, ...], results: list[Result], names: dict[str, str]) -> None:
    say(heading, bold=True)
    for sentence in summary:
        say(f"  {sentence.text} {_mark(sentence.document or '')}")
    if summary:
        say()
    for result in results:
        say(f"  {_mark(result.id)} {' · '.join(filter(None, (result.title, names[result.id])))}", bold=True)
        if result.duplicate_of:
            say(f"      Nearly the same as {_mark(result.duplicate_of)}.", dim=True)
        else:
            for sentence in result.sentences:
                say(f"      {sentence.text}")
        for notice in result.notices:
            say(f"      {notice.message}", dim=True)
        say()


def _mark(id: str) -> str:
    """Ids are positions from 0, and readers count from 1."""
    return f"[{int(id) + 1}]"
