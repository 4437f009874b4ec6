"""Finds sentences again in a corpus's text, whose spacing and sentence ends are not the product's."""

from collections.abc import Iterable

from skimlight.evaluation.corpus import Span


def letters(text: str) -> str:
    """The text's letters and digits, which no tidying changes. Spans count these."""
    return "".join(filter(str.isalnum, text))


def locate(sentences: Iterable[str], within: str) -> list[Span | None]:
    """Where each sentence stands among the letters `within`. A repeated one is taken to follow the one before."""
    spans: list[Span | None] = []
    end = 0
    for sought in map(letters, sentences):
        start = within.find(sought, end)
        if start < 0:
            start = within.find(sought)
        if found := bool(sought) and start >= 0:
            end = start + len(sought)
        spans.append((start, end) if found else None)
    return spans


def overlap(first: Span, second: Span) -> int:
    return max(0, min(first[1], second[1]) - max(first[0], second[0]))
