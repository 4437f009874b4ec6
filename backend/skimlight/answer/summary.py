"""Makes the Summary for a query: the passages that answer it, or that are about a bare keyword."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
from msgspec.structs import replace

from skimlight.answer.matching import Matches
from skimlight.answer.passages import cite_passages, code_below, heading_of
from skimlight.answer.query import Query
from skimlight.answer.ranking import UNSURE, rank_passages
from skimlight.answer.search import Search
from skimlight.document import Entry, Notice, Sentence, Size, Style, Summary
from skimlight.errors import NothingToSummarizeError
from skimlight.language import Text
from skimlight.language.terms import fold
from skimlight.rank import ranker
from skimlight.rank.protocol import best_first
from skimlight.summary import summarize_text
from skimlight.summary.items import first_items
from skimlight.summary.length import Length, fill, goal_for

NO_MATCH = Notice("no-match", "No sentence on this page matches those words, so this is a summary of all of it.")
_PRIOR_PLACES = 100
_KEYWORD_PRIOR = 2.0
"""What the method's first sentence gains, in log-odds. A keyword is in many sentences, and says little of which."""


def summarize_for(
    text: Text,
    query: str | None,
    length: Length = "brief",
    method: str = "auto",
    style: Style = "indicative",
    use_model: bool = True,
) -> Summary:
    """The summary for a query, or the ordinary one if there is none."""
    if not query or text.page.search:
        return summarize_text(text, length, method=method, style=style)
    try:
        plain, failure = summarize_text(text, length, method=method, style=style), None
    except NothingToSummarizeError as error:  # a page of tables can still answer a question
        page, size = text.page, Size(0, 0)
        plain, failure = (
            Summary(page.title, page.url, text.language, page.kind, (), (), page.notices, size, size),
            error,
        )
    ranking = rank_passages([text], query, use_model)
    if failure and not ranking.best:
        raise failure
    has_prior = text.sentences and (ranking.query.is_keyword or method != "auto")
    prior = ranker(method)(text, goal_for(length, text.terms.sizes, style)) if has_prior else ()
    summary = focused(plain, ranking.searches[0], length, prior)
    return replace(summary, notices=summary.notices + ranking.damage)


def focused(plain: Summary, search: Search, length: Length, prior: Iterable[int] = ()) -> Summary:
    """A text's ordinary summary, turned to a query. `prior` is its sentences by importance, and settles close calls."""
    evidence = search.evidence
    if plain.kind == "listing" and plain.items and (evidence.query.is_keyword or not search.found):
        items = _matching_items(evidence.text, evidence.query)
        if items:
            return replace(plain, items=first_items(items, length))
    if not search.found:
        return replace(plain, notices=(*plain.notices, NO_MATCH))

    sizes = evidence.terms.sizes
    order = _order(search, plain, prior)
    chosen = fill(_once(_with_context(order, search), search), sizes, goal_for(length, sizes[evidence.is_shown]))
    chosen = chosen if order[0] in chosen else order[:1]
    return replace(
        plain,
        sentences=tuple(_presented(cite(search, chosen), chosen.index(order[0]))),
        notices=(*plain.notices, UNSURE) if search.is_unsure else plain.notices,
        size=Size(len(chosen), int(sizes[chosen].sum())),
        outline=(),
        items=(),
    )


def cite(search: Search, places: Sequence[int]) -> list[Sentence]:
    """The passages with their links, headings and marks."""
    evidence = search.evidence
    sentences = cite_passages(evidence.text, [evidence.passages[place] for place in places])
    return [
        replace(sentence, heading=heading_of(evidence.passages, place), marks=evidence.matches.marks(place))
        for place, sentence in zip(places, sentences, strict=True)
    ]


def _presented(sentences: list[Sentence], best: int) -> Iterator[Sentence]:
    """A heading is not repeated from the sentence before, except around the best one, which may be shown first."""
    for number, sentence in enumerate(sentences):
        repeats = number not in (0, best, best + 1) and sentence.heading == sentences[number - 1].heading
        yield replace(sentence, best=number == best, heading=None if repeats else sentence.heading)


def _order(search: Search, plain: Summary, prior: Iterable[int]) -> list[int]:
    """The passages' places, best first."""
    evidence = search.evidence
    gains = np.zeros(len(evidence.text.sentences) + 1)  # the last is for NONE
    for rank, index in enumerate(islice(prior, _PRIOR_PLACES)):
        gains[index] = 5 / (5 + rank)
    scores = search.scores + gains[evidence.sentences] * (_KEYWORD_PRIOR if evidence.query.is_keyword else 1)
    order = [place for place in best_first(scores) if evidence.is_shown[place]]
    if evidence.query.is_keyword and evidence.matching.any():
        usual = {sentence.index for sentence in plain.sentences}
        order.sort(key=lambda place: 0 if evidence.matching[place] else 1 if evidence.sentences[place] in usual else 2)
    return order


def _with_context(places: Iterable[int], search: Search) -> Iterator[int]:
    """Each passage, and next the sentence before it if it is unclear without that."""
    evidence = search.evidence
    fitness = evidence.text.fitness
    for place in places:
        yield place
        index = int(evidence.sentences[place])
        follows = index > 0 and evidence.sentences[place - 1] == index - 1 and fitness.follows(index)
        if follows and evidence.is_shown[place - 1] and fitness.leans(index):
            yield place - 1


def _once(places: Iterable[int], search: Search) -> Iterator[int]:
    """Leaves out what repeats an earlier passage or its code, but for case and the form of hyphens and apostrophes."""
    evidence = search.evidence
    seen: set[str] = set()
    for place in places:
        passage = evidence.passages[place]
        shown = filter(None, (passage.text, code_below(evidence.text, passage)))
        lines = {fold(" ".join(line.split()), evidence.terms.language).replace("\N{HYPHEN}", "-") for line in shown}
        if seen.isdisjoint(lines):
            seen |= lines
            yield place


def _matching_items(listing: Text, query: Query) -> list[Entry]:
    """Those with more of the query's words come first."""
    items = listing.page.items
    matches = Matches([" ".join(f"{item.title} {item.snippet}".split()) for item in items], listing.language, query)
    return [items[number] for number in best_first(matches.likeness.sum(axis=0)) if matches.matching[number]]
