"""Summaries, rewrites and digests as Markdown, in which nothing from a page becomes markup."""

import re
from collections.abc import Iterable
from textwrap import indent
from typing import TYPE_CHECKING
from urllib.parse import quote

from skimlight.cli.plain import REWRITE_HEADING, entries_of, marks, place
from skimlight.cli.terminal import printable, say
from skimlight.document import Sentence, Summary

if TYPE_CHECKING:
    from skimlight.digests.records import Result
    from skimlight.rewriting.abstract import Rewrite

# Markup anywhere, an entity, and what starts a list or underlines a heading.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def show_summary(summary: Summary) -> None:
    if summary.title:
        say(f"# {_link(summary.title, summary.url)}\n")
    for fact in summary.card.facts if summary.card else ():
        say(f"**{_escape(fact.label)}**: {_escape('; '.join(fact.values))}\n")
    for sentence in summary.sentences:
        if sentence.heading:
            say(f"## {_escape(sentence.heading)}\n")
        best = "**Best match**: " if sentence.best and len(summary.sentences) > 1 else ""
        say(f"{best}{_cited(sentence)}\n")
        if sentence.code:
            say(f"{indent(printable(sentence.code), '    ')}\n")  # unlike a fence, an indent cannot be closed early
    _show_list(_link(item.text, item.link) for item in summary.outline)
    _show_list(
        " · ".join(filter(None, (_link(entry.title, entry.url), _escape(entry.price or ""), _escape(entry.snippet))))
        for entry in entries_of(summary)
    )


def show_rewrite(rewrite: "Rewrite") -> None:
    if rewrite.sentences:
        say(f"## {REWRITE_HEADING}\n")
    for sentence in rewrite.sentences:
        say(f"{_escape(sentence.text)}\n")
        _show_list(map(_cited, sentence.sources))


def show_section(heading: str, lines: list[Sentence], results: "list[Result]", names: dict[str, str]) -> None:
    """As `plain.show_section`."""
    say(f"## {_escape(heading)}\n")
    _show_list(f"{_cited(sentence)} {_escape(marks(sentence.document, *sentence.also))}" for sentence in lines)
    for result in results:
        say(f"### {_escape(marks(result.id))} {_link(result.title or names[result.id], result.url)}\n")
        for notice in result.notices:
            say(f"> {_escape(notice.message)}\n")
        if result.duplicate_of:
            say(f"Nearly the same as {_escape(marks(result.duplicate_of))}.\n")
        else:
            _show_list(map(_cited, result.sentences))


def _show_list(items: Iterable[str]) -> None:
    if lines := "".join(f"- {item}\n" for item in items):
        say(lines)


def _cited(sentence: Sentence) -> str:
    speaker = f"{_escape(sentence.author)}: " if sentence.author else ""
    label = place(sentence) or ("↗" if sentence.link else "")
    return f"{speaker}{_escape(sentence.text)} {_link(label, sentence.link)}".rstrip()


def _link(text: str, url: str | None) -> str:
    if not url or not re.match(r"(?i)(https?|file)://", url):
        return _escape(text)
    address = re.sub(r"&(?=#?\w+;)", r"\\&", quote(url, safe="%/:?#&=+,;@!$'*~[]"))
    return f"[{_escape(text)}]({address})"


def _escape(text: str) -> str:
    line = " ".join(printable(text).split())
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
