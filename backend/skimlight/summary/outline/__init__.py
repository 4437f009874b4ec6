"""The outline of a list, a how-to or a catalogue: the page's own names for its items or steps."""

from typing import NamedTuple

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Bools, Floats, sums
from skimlight.models import load
from skimlight.summary.outline.candidates import FEWEST_ITEMS, Candidate, candidates_of, name_of
from skimlight.summary.outline.features import Features

_MOST_ITEMS = 50
_LEAST_SHARE = 0.4
"""Of the best chance in its group, below which a candidate is something else, such as "Conclusion"."""
_MOSTLY = 0.7
_WANTED = 0.28
"""The chance that a page is a list, from which it gets an outline."""


class Item(NamedTuple):
    block: int
    name: str


def outline_of(text: Text) -> list[Item]:
    """In page order; empty where the page is no list. `links.cite_quotes` makes links of them."""
    if not (may_have_outline(text) and (candidates := candidates_of(text))):
        return []
    features, items, pages = Features(text, candidates), load("outline_items"), load("outline_pages")
    table = features.for_items(features.words.scores(items.arrays["words"]))
    chances = items.chances(table)
    chosen = best_group(features, chances)
    word_scores = features.page_words.scores(pages.arrays["words"])
    if pages.chances(features.for_page(table, chances, chosen, word_scores))[0] < _WANTED:
        return []
    return named(text, candidates, chosen)


def may_have_outline(text: Text) -> bool:
    """A thread lists posts, a book or paper its chapters, and a recipe's card has the steps already."""
    page = text.page
    has_steps = page.card and any(fact.name == "steps" for fact in page.card.facts)
    return not (has_steps or page.search or page.kind in ("thread", "video") or page.format in ("pdf", "epub"))


def best_group(features: Features, chances: Floats) -> Bools:
    """The likely candidates of the one group that has the best expected F1."""
    groups = features.groups
    best = np.zeros(groups[-1] + 1)
    np.maximum.at(best, groups, chances)
    is_likely = chances >= _LEAST_SHARE * best[groups]
    expected = sums(groups, chances * is_likely) / (sums(groups, is_likely) + chances.sum())
    chosen: Bools = is_likely & (groups == expected.argmax())
    if features.counts_on[chosen].mean() > _MOSTLY:  # a numbered list skips no number, and has no unnumbered item
        first, last = np.flatnonzero(chosen)[[0, -1]]
        chosen[first : last + 1] = features.counts_on[first : last + 1]
    return chosen


def named(text: Text, candidates: list[Candidate], chosen: Bools) -> list[Item]:
    places: dict[str, int] = {}
    for number in np.flatnonzero(chosen)[:_MOST_ITEMS]:
        places.setdefault(name_of(text, candidates[number]), candidates[number].place)
    items = [Item(place, name) for name, place in places.items() if name]
    return items if len(items) >= FEWEST_ITEMS else []
