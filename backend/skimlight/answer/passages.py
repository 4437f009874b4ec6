"""Cuts a page into the passages that can answer a query: sentences, table rows, headings and a card's facts."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from skimlight.document import Block, Card, Sentence
from skimlight.language import Text
from skimlight.language.endings import ends_sentence, is_question, last_mark
from skimlight.summary.context import in_context, opening_lines
from skimlight.summary.links import cite_quotes

NONE = -1
_LONGEST_LABEL = 100  # characters
_BARE_LABEL = 24  # characters, too few to say anything alone
_LONGEST_LINE = 200  # of code, or shown as a heading


class Kind(IntEnum):
    SENTENCE = 0
    HEADING = 1
    ROW = 2
    FACT = 3
    ASIDE = 4
    """A caption, a byline or a line of code."""
    CONTEXT = 5
    """Is searched, but shown only above another passage: the title, column names, a heading with text below it."""


class Passage(NamedTuple):
    text: str
    kind: Kind
    block: int = NONE
    sentence: int = NONE
    heading: int = NONE
    """The place, among the passages, of the heading above this one."""
    label: int = NONE
    """The place of what introduces it below that heading: column names, or a line such as "Cons:"."""


def passages_of(text: Text) -> list[Passage]:
    """The title, the card's facts, and then the main text in page order."""
    page = text.page
    passages = [Passage(" ".join(page.title.split()), Kind.CONTEXT)]
    if page.card:
        _add_facts(passages, page.card, page.blocks)
    starts = np.searchsorted(text.block_numbers, np.arange(len(page.blocks) + 1)).tolist()
    section_starts = set(text.sections.tolist())
    open_headings = [(0, NONE)]
    label = NONE
    for number, block in enumerate(page.blocks):
        sentences = range(starts[number], starts[number + 1])
        if block.role == "heading" or number in section_starts:
            level = block.level or 1
            open_headings = [(above, place) for above, place in open_headings if above < level]
            passages.append(Passage(" ".join(block.text.split()), Kind.HEADING, number, heading=open_headings[-1][1]))
            open_headings.append((level, len(passages) - 1))
            label = NONE
            continue
        if label != NONE and passages[label].block < number - 1 and not _continues(page.blocks[number - 1], block):
            label = NONE
        heading = open_headings[-1][1]
        own = [
            Passage(line, kind, number, index, heading, label) for line, kind, index in _lines(text, block, sentences)
        ]
        if own and heading != NONE:
            passages[heading] = passages[heading]._replace(kind=Kind.CONTEXT)
        if own and label != NONE and len(passages[label].text) <= _BARE_LABEL:
            passages[label] = passages[label]._replace(kind=Kind.CONTEXT)
        passages += own
        if own and _introduces(own[-1], block):
            label = len(passages) - 1
    return passages


def _add_facts(passages: list[Passage], card: Card, blocks: Sequence[Block]) -> None:
    for fact in card.facts:
        label = len(passages)
        passages.append(Passage(fact.label, Kind.CONTEXT))
        for value in fact.values:
            holder = next((number for number, block in enumerate(blocks) if value in block.text), NONE)
            if holder == NONE or len(fact.values) == 1:  # steps that the text has too are found there
                passages.append(Passage(" ".join(value.split()), Kind.FACT, holder, label=label))


def _lines(text: Text, block: Block, sentences: range) -> Iterator[tuple[str, Kind, int]]:
    if sentences:
        yield from ((text.sentences[index], Kind.SENTENCE, index) for index in sentences)
    elif block.role == "table":
        yield " ".join(block.text.split()), Kind.CONTEXT if block.bold == len(block.text) else Kind.ROW, NONE
    elif block.text.strip() and (block.role != "code" or _is_one_line(block.text)):
        yield " ".join(block.text.split()), Kind.ASIDE, NONE


def _is_one_line(code: str) -> bool:
    return len(code) <= _LONGEST_LINE and "\n" not in code.strip()


def _continues(before: Block, block: Block) -> bool:
    """Whether two blocks belong to one list or table."""
    return block.role == before.role and (block.role == "item" or (block.role == "table" and block.look == before.look))


def _introduces(last: Passage, block: Block) -> bool:
    if last.kind != Kind.SENTENCE or len(last.text) > _LONGEST_LABEL:
        return last.kind == Kind.CONTEXT
    if last_mark(last.text) in (":", "："):
        return True
    is_whole_block = block.role == "paragraph" and last.text == block.text
    return is_whole_block and (
        is_question(last.text) or (block.bold >= len(block.text) and not ends_sentence(last.text))
    )


def heading_of(passages: Sequence[Passage], place: int) -> str | None:
    """What the passage is of: its heading and its label. A heading that repeats the title says nothing."""
    above = [passages[other].text for other in (passages[place].heading, passages[place].label) if other != NONE]
    title = passages[0].text.casefold()
    return " › ".join(line for line in above if len(line) <= _LONGEST_LINE and line.casefold() != title) or None


def code_below(text: Text, passage: Passage) -> str | None:
    """The code that follows a sentence at once, or after a few words such as "For example:"."""
    if passage.sentence == NONE or passage.block + 1 == len(text.page.blocks):
        return None
    block, below = text.page.blocks[passage.block : passage.block + 2]
    is_last = len(block.text.rpartition(passage.text)[2].strip()) <= _BARE_LABEL
    return below.text if is_last and below.role == "code" and below.post == block.post else None


def cite_passages(text: Text, passages: Sequence[Passage]) -> list[Sentence]:
    """A fact that the text does not state has no link."""
    indices = [passage.sentence for passage in passages if passage.sentence != NONE]
    quotes = [(passage.block, passage.text) for passage in passages if passage.sentence == NONE != passage.block]
    sentences, quoted = iter(in_context(text, indices)), iter(cite_quotes(text, quotes))
    return [
        Sentence(passage.text, 0, None)
        if passage.block == NONE
        else replace(
            next(quoted if passage.sentence == NONE else sentences), code=opening_lines(code_below(text, passage))
        )
        for passage in passages
    ]
