"""Makes a Summary of a Text."""

from collections.abc import Iterable, Iterator

import numpy as np
from msgspec.structs import replace

from skimlight.document import Notice, Page, Sentence, Size, Style, Summary
from skimlight.errors import NothingToSummarizeError
from skimlight.language import Text
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Floats
from skimlight.rank import ranker
from skimlight.rank.protocol import Goal, best_first
from skimlight.rank.query import Focus
from skimlight.rank.sections import LONG
from skimlight.summary.choose import choose, focused
from skimlight.summary.items import main_items
from skimlight.summary.keyphrases import keyphrases
from skimlight.summary.length import Length, fill, goal_for
from skimlight.summary.links import cite_all
from skimlight.summary.sections import headings_over

_NO_MATCH = Notice("no-match", "No sentence on this page matches those words, so this is a summary of all of it.")


def summarize_text(
    text: Text,
    length: Length = "brief",
    query: str | None = None,
    method: str = "auto",
    style: Style = "indicative",
    worth: Floats | None = None,
) -> Summary:
    """`worth`, a score for each sentence, stands in for those of the default method."""
    page, sizes, fitness = text.page, text.terms.sizes, text.fitness
    ranker(method)  # a wrong name is an error even where nothing needs ranking
    if not (text.sentences or page.search or page.items or page.card):
        raise _nothing_to_summarize(page)
    chosen: list[int] = []
    focus, items, is_unmatched = None, page.items, False
    query = query and query.strip()
    if page.kind == "listing" and items:
        items, is_unmatched = main_items(text, length, query)
    elif text.sentences and not page.search:
        focus = Focus(text, query) if query else None
        is_unmatched = bool(focus and not focus.found)
        chosen = _select(text, fitness, goal_for(length, sizes, style), focus, method, worth)
    return Summary(
        title=page.title,
        url=page.url,
        language=text.language,
        kind=page.kind,
        sentences=_present(text, chosen, focus),
        keyphrases=keyphrases(text, fitness) if chosen else (),
        notices=(*page.notices, _NO_MATCH) if is_unmatched else page.notices,
        source_size=Size(len(sizes), int(sizes.sum())),
        size=Size(len(chosen), int(sizes[chosen].sum())),
        card=page.card,
        items=items,
        search=page.search,
    )


def _nothing_to_summarize(page: Page) -> NothingToSummarizeError:
    if page.notices:
        return NothingToSummarizeError(page.notices[0].code, page.notices[0].message)
    return NothingToSummarizeError("no-text", "There is no prose to summarize. Try a page or file with running text.")


def _select(
    text: Text, fitness: Fitness, goal: Goal, focus: Focus | None, method: str, worth: Floats | None
) -> list[int]:
    count = len(text.sentences)
    is_whole = goal.sentences >= count and not goal.words
    if method == "auto" and not is_whole:
        return choose(text, fitness, goal, focus, worth)
    ranked = range(count) if method == "auto" else ranker(method)(text, goal)  # which may refuse the language
    if is_whole:
        return list(_once(range(count), text))
    if focus and focus.found:
        prior = np.zeros(count)
        for place, index in zip(range(100), ranked, strict=False):
            prior[index] = 5 / (5 + place)
        ranked = best_first(focused(prior, focus))
    return fill(_once(ranked, text), text.terms.sizes, goal)


def _once(indices: Iterable[int], text: Text) -> Iterator[int]:
    """Leaves out sentences that repeat an earlier one letter for letter."""
    seen: set[str] = set()
    for index in indices:
        if text.sentences[index] not in seen:
            seen.add(text.sentences[index])
            yield index


def _present(text: Text, chosen: list[int], focus: Focus | None) -> tuple[Sentence, ...]:
    is_long = len(chosen) >= LONG and text.page.kind != "thread"
    headings = headings_over(text, chosen if is_long else [i for i in chosen if focus and focus.by_heading[i]])
    return tuple(
        replace(sentence, heading=headings.get(sentence.index), marks=focus.marks(sentence.index) if focus else ())
        for sentence in cite_all(text, chosen)
    )
