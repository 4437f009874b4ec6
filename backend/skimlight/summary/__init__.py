"""Makes a Summary of a Text."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import filterfalse

import numpy as np

from skimlight.document import Page, Sentence, Size, Style, Summary
from skimlight.errors import NothingToSummarizeError
from skimlight.language import Text
from skimlight.language.sentences import split_sentences
from skimlight.rank import ranker
from skimlight.rank.protocol import Goal
from skimlight.summary.chapters import chapters_of, each_chapter_first
from skimlight.summary.context import LONG, in_context
from skimlight.summary.items import first_items, has_own_prose
from skimlight.summary.length import Length, goal_for
from skimlight.summary.links import cite_quotes
from skimlight.summary.outline import Item
from skimlight.summary.outline.room import outline_within, sentences_in, under_items, words_in
from skimlight.summary.phrases import keyphrases
from skimlight.summary.selection import select


def summarize_text(
    text: Text,
    length: Length = "brief",
    *,
    method: str = "auto",
    style: Style = "indicative",
    ranking: Iterable[int] | None = None,
) -> Summary:
    """The text's summary. `ranking`, every sentence's index best first, stands in for the method's own."""
    page = text.page
    ranker(method)  # a wrong name is an error even where nothing needs ranking
    if not (text.sentences or page.search or page.items or page.card):
        raise _nothing_to_summarize(page)
    is_listing = page.kind == "listing" and bool(page.items)
    outline, sentences = list[Item](), tuple[Sentence, ...]()
    if text.sentences and not page.search and (not is_listing or has_own_prose(text)):
        goal = goal_for(length, text.terms.sizes, style)
        if not is_listing:
            outline, goal = outline_within(text, length, goal)
        ranking = ranker(method)(text, goal) if ranking is None else ranking
        sentences = tuple(under_items(text, _best_sentences(text, length, goal, ranking, outline), outline))
    sizes = text.terms.sizes
    return Summary(
        title=page.title,
        url=page.url,
        language=text.language,
        kind=page.kind,
        sentences=sentences,
        keyphrases=keyphrases(text) if sentences else (),
        notices=page.notices,
        source_size=Size(len(sizes), int(sizes.sum())),
        size=Size(len(sentences), int(sizes[[sentence.index for sentence in sentences]].sum()) + words_in(outline)),
        card=page.card,
        outline=tuple(cite_quotes(text, outline)),
        items=first_items(page.items, length) if is_listing else page.items,
        search=page.search,
    )


def _nothing_to_summarize(page: Page) -> NothingToSummarizeError:
    if page.notices:
        return NothingToSummarizeError(page.notices[0].code, page.notices[0].message)
    return NothingToSummarizeError("no-text", "There is no prose to summarize. Try a page or file with running text.")


def _best_sentences(
    text: Text, length: Length, goal: Goal, ranking: Iterable[int], outline: list[Item]
) -> tuple[Sentence, ...]:
    if goal.sentences >= len(text.sentences) and not goal.words:
        firsts = {sentence: index for index, sentence in reversed(list(enumerate(text.sentences)))}
        return in_context(text, sorted(firsts.values()))
    shown = sentences_in(text, outline) | _on_card(text)
    if len(shown) < len(text.sentences):
        ranking = filterfalse(shown.__contains__, ranking)
    chapters = chapters_of(text) if goal.sentences >= LONG else None
    if chapters is None:
        return in_context(text, select(text, ranking, goal))
    if length == "long":
        goal = replace(goal, sentences=max(goal.sentences, len(set(chapters.tolist()))))
    chosen = select(text, each_chapter_first(text, ranking, chapters), goal)
    is_manual = text.page.kind == "documentation"
    return in_context(text, chosen, None if is_manual else np.where(chapters < 0, text.sections, chapters))


def _on_card(text: Text) -> set[int]:
    """The sentences that the page's card gives already, such as a recipe's steps."""
    if not (card := text.page.card):
        return set()
    values = (value for fact in card.facts for value in fact.values)
    given = {sentence for value in values for sentence in split_sentences(value, text.language)}
    return {index for index, sentence in enumerate(text.sentences) if sentence in given}
