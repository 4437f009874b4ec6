"""Prints summaries, rewrites and digests, as plain text or Markdown. Text from a page stays text in both."""

import re
from collections.abc import Iterable, Iterator
from textwrap import indent
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from skimlight.cli.terminal import printable
from skimlight.document import Entry, Sentence, Summary

if TYPE_CHECKING:
    from skimlight.digests.records import Result
    from skimlight.rewriting.abstract import Rewrite

# Markup anywhere, an entity, and what starts a list or underlines a heading.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


class Writer:
    """The layout, in plain text. The methods that build a part return it ready to print."""

    line_end, bullet, quote_mark = "\n", "  ", "  > "

    def escape(self, text: str) -> str:
        return " ".join(printable(text).split())

    def heading(self, shown: str, level: int) -> str:
        return click.style(shown, bold=True)

    def link(self, text: str, url: str | None) -> str:
        return self.escape(text)

    def place(self, label: str, url: str | None) -> str:
        """What follows a sentence, to say where it stands."""
        return f"({label})" if label else ""

    def address(self, url: str | None) -> str:
        return self.escape(url or "")

    def summary(self, summary: Summary) -> str:
        title = summary.title and self.heading(self.link(summary.title, summary.url), 1)
        facts = summary.card.facts if summary.card else ()
        card = self._lines(self.escape(f"{fact.label}: {'; '.join(fact.values)}") for fact in facts)
        outline = "\n".join(f"- {self._cited(item)}" for item in summary.outline)
        entries = self.entries(summary.search.results if summary.search else summary.items)
        return _paragraphs(title, card, self._lines(self._sentences(summary.sentences)).lstrip(), outline, entries)

    def entries(self, entries: Iterable[Entry]) -> str:
        lines = []
        for number, entry in enumerate(entries, 1):
            price = f" · {self.escape(entry.price)}" if entry.price else ""
            lines.append(f"{number}. {self.link(entry.title, entry.url)}{price}")
            lines += [f"   {line}" for line in (self.escape(entry.snippet), self.address(entry.url)) if line]
        return self._lines(lines)

    def rewrite(self, rewrite: Rewrite) -> str:
        lines = [self.heading("Machine-written, with the page's sentences that support it", 2)]
        for sentence in rewrite.sentences:
            lines += [self.escape(sentence.text), *(self.quote_mark + self._cited(one) for one in sentence.sources)]
        return self._lines(lines) if rewrite.sentences else ""

    def section(self, heading: str, lines: list[Sentence], results: list[Result], names: dict[str, str]) -> str:
        """A part of a digest: lines drawn from several documents, then the documents, whose sources are in `names`."""
        shared = self._list(f"{self._cited(line)} {self.escape(marks(line.document, *line.also))}" for line in lines)
        documents = (self._document(result, names[result.id]) for result in results)
        return self._lines([self.heading(self.escape(heading), 2), _paragraphs(shared, *documents)])

    def _document(self, result: Result, name: str) -> str:
        title = f"{self.escape(marks(result.id))} {self.link(titled(result.title, name), result.url)}"
        copy = self.escape(f"Nearly the same as {marks(result.duplicate_of)}.")
        body = self._list([copy] if result.duplicate_of else map(self._cited, result.sentences))
        notices = (self.quote_mark + self.escape(notice.message) for notice in result.notices)
        return self._lines([self.heading(title, 3), body, *notices])

    def _sentences(self, sentences: tuple[Sentence, ...]) -> Iterator[str]:
        heading = None
        for sentence in sentences:
            if sentence.heading and sentence.heading != heading:
                heading = sentence.heading
                yield f"\n{self.heading(self.escape(heading), 2)}"
            yield ("Best match: " if sentence.best and len(sentences) > 1 else "") + self._cited(sentence)
            yield indent(printable(sentence.code or ""), "    ")  # unlike a fence, an indent cannot be closed early

    def _cited(self, sentence: Sentence) -> str:
        text = f"{sentence.author}: {sentence.text}" if sentence.author else sentence.text
        return f"{self.escape(text)} {self.place(_page_or_time(sentence), sentence.link)}".rstrip()

    def _lines(self, lines: Iterable[str]) -> str:
        return self.line_end.join(filter(None, lines))

    def _list(self, items: Iterable[str]) -> str:
        return "\n".join(self.bullet + item for item in items)


class MarkdownWriter(Writer):
    """The same layout in Markdown, with a link to each sentence."""

    line_end, bullet, quote_mark = "\n\n", "- ", "> "

    def escape(self, text: str) -> str:
        return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", super().escape(text)))

    def heading(self, shown: str, level: int) -> str:
        return f"{'#' * level} {shown}"

    def link(self, text: str, url: str | None) -> str:
        if not url or not re.match(r"(?i)(https?|file)://", url):
            return self.escape(text)
        address = re.sub(r"&(?=#?\w+;)", r"\\&", quote(url, safe="%/:?#&=+,;@!$'*~[]"))
        return f"[{self.escape(text)}]({address})"

    def place(self, label: str, url: str | None) -> str:
        return self.link(label or "↗", url) if url else super().place(label, url)

    def address(self, url: str | None) -> str:
        return ""  # the title links to it


def marks(*ids: str | None) -> str:
    """Such as "[1] [3]". Ids are positions from 0, and readers count from 1."""
    return " ".join(f"[{int(id) + 1}]" for id in ids if id)


def titled(title: str, source: str) -> str:
    return f"{title} · {source}" if title else source


def _page_or_time(sentence: Sentence) -> str:
    if sentence.seconds is None:
        return f"p. {sentence.page}" if sentence.page else ""
    hours, minutes, seconds = sentence.seconds // 3600, sentence.seconds // 60 % 60, sentence.seconds % 60
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
