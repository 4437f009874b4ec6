"""Summaries, rewrites and digests as plain text."""

from collections.abc import Iterable
from textwrap import indent
from typing import TYPE_CHECKING

from skimlight.cli.terminal import say
from skimlight.document import Entry, Sentence, Summary

if TYPE_CHECKING:
    from skimlight.digests.records import Result
    from skimlight.rewriting.abstract import Rewrite

REWRITE_HEADING = "Machine-written, with the page's sentences that support it"


def show_summary(summary: Summary) -> None:
    if summary.title:
        say(f"{summary.title}\n", bold=True)
    if summary.card:
        say("".join(f"{fact.label}: {'; '.join(fact.values)}\n" for fact in summary.card.facts))
    author = None
    for sentence in summary.sentences:
        if sentence.heading:
            say(f"\n{sentence.heading}", bold=True)
        speaker = f"{sentence.author}: " if sentence.author not in (None, author) else ""
        best = "Best match: " if sentence.best and len(summary.sentences) > 1 else ""
        say(best + speaker + _line(sentence), bold=sentence.best)
        if sentence.code:
            say(indent(sentence.code, "    "))
        author = sentence.author
    if summary.outline:
        say("".join(f"\n- {_line(item)}" for item in summary.outline))
    show_entries(entries_of(summary))


def show_entries(entries: Iterable[Entry]) -> None:
    for number, entry in enumerate(entries, 1):
        say(f"{number}. {' · '.join(filter(None, (entry.title, entry.price)))}")
        for line in filter(None, (entry.snippet, entry.url)):
            say(f"   {line}", dim=True)


def show_rewrite(rewrite: "Rewrite") -> None:
    if rewrite.sentences:
        say(f"\n{REWRITE_HEADING}", bold=True)
    for sentence in rewrite.sentences:
        say(sentence.text)
        for source in sentence.sources:
            say(f"  > {_line(source)}", dim=True)


def show_section(heading: str, lines: list[Sentence], results: "list[Result]", names: dict[str, str]) -> None:
    """A part of a digest: lines drawn from several documents, then the documents, whose sources are in `names`."""
    say(heading, bold=True)
    for sentence in lines:
        say(f"  {_line(sentence)} {marks(sentence.document, *sentence.also)}", bold=sentence.best)
    if lines:
        say()
    for result in results:
        say(f"  {marks(result.id)} {' · '.join(filter(None, (result.title, names[result.id])))}", bold=True)
        if result.duplicate_of:
            say(f"      Nearly the same as {marks(result.duplicate_of)}.", dim=True)
        else:
            for sentence in result.sentences:
                say(f"      {_line(sentence)}")
        for notice in result.notices:
            say(f"      {notice.message}", dim=True)
        say()


def entries_of(summary: Summary) -> tuple[Entry, ...]:
    return summary.search.results if summary.search else summary.items


def marks(*ids: str | None) -> str:
    """Such as "[1] [3]". Ids are positions from 0, and readers count from 1."""
    return " ".join(f"[{int(id) + 1}]" for id in ids if id)


def place(sentence: Sentence) -> str | None:
    """Its page in a PDF, or its time in a transcript."""
    if sentence.seconds is not None:
        return f"{sentence.seconds // 60}:{sentence.seconds % 60:02}"
    return f"p. {sentence.page}" if sentence.page else None


def _line(sentence: Sentence) -> str:
    return f"{sentence.text} ({place(sentence)})" if place(sentence) else sentence.text
