"""The models of which blocks are a page's items, and of which pages want an outline.

`python -m training.outlines DATA` prints their figures by folds of whole sites.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Bools
from skimlight.models import Model, Network, Table
from skimlight.summary import summarize_text
from skimlight.summary.outline import best_group, may_have_outline
from skimlight.summary.outline.candidates import candidates_of, name_of
from skimlight.summary.outline.features import Features
from training.corpora import corpus_texts
from training.fitting import fit_network, save, scratch_weights
from training.pages import FOLDS, labelled_pages
from training.word_weights import fit_words

_FROM_A_CORPUS = 30
_MOST_LABELLED = 15
"""The labels name no more items than this."""
_PAGE_WORDS_FIT = np.array([0.5, 0.2, 0.05])
"""What each row of a page's words weighs against the penalty on large weights: the less, the longer it is."""


class Example:
    def __init__(self, text: Text, shape: str, items: list[str], fold: int) -> None:
        self.text, self.shape, self.fold = text, shape, fold
        self.items = list(map(_letters, items))
        candidates = candidates_of(text) if may_have_outline(text) else []
        self.features = Features(text, candidates) if candidates else None
        names = [name_of(text, candidate) for candidate in candidates]
        self.is_item: Bools = _matches(names, self.items).sum(axis=1) > 0
        places = np.array([candidate.place for candidate in candidates])
        groups = np.array([candidate.group for candidate in candidates], np.intp)
        self.weights = np.bincount(groups)[groups] ** -0.5 * self.is_item.any()
        """Nothing for a page without items, or for what comes after the last item of a list that was cut short."""
        if len(self.items) == _MOST_LABELLED and self.is_item.any():
            self.weights[places > places[self.is_item].max()] = 0


def _letters(line: str) -> str:
    return re.sub(r"[\W_]", "", line.casefold())


def _matches(names: Sequence[str], items: Sequence[str]) -> Bools:
    """For each name and each item's letters, whether one holds the other's start, and that is not too little."""

    def match(short: str, long: str) -> bool:
        return short[:40] in long and len(short) >= max(1, min(12, 0.4 * len(long)))

    found = [[match(*sorted((name, item), key=len)) for item in items] for name in map(_letters, names)]
    return np.array(found, np.bool_).reshape(len(names), len(items))


def train(data: Path) -> None:
    _fit(_examples(data))


def _examples(data: Path) -> list[Example]:
    pages = [
        Example(page.analysed(), labels.shape, page.quoted(labels.items), page.fold)
        for page, labels in labelled_pages(data)
    ]
    return pages + _prose_examples(data)


def _prose_examples(data: Path) -> list[Example]:
    """The corpora's papers, news and encyclopedia entries have sections that are no items, in more languages."""
    prose = [record for record, _ in corpus_texts(data, _FROM_A_CORPUS) if not re.search(r"\d", record.title or "0")]
    return [Example(record.analysed(), "corpus", [], number % FOLDS) for number, record in enumerate(prose)]


def _fit(examples: list[Example]) -> None:
    features = [example.features for example in examples if example.features]
    examples = [example for example in examples if example.features]
    folds, weights = [example.fold for example in examples], [example.weights for example in examples]
    words, scores = fit_words([f.words for f in features], [e.is_item for e in examples], weights, folds)
    tables = [own.for_items(word_scores) for own, word_scores in zip(features, scores, strict=True)]
    items = _fit_items(examples, tables)
    save("outline_items", Network({**items.arrays, "words": words}))

    # A listing gives its `items`, so it is never asked whether it wants an outline.
    asked = [row for row in zip(examples, features, tables, strict=True) if row[0].text.page.kind != "listing"]
    save("outline_pages", _fit_pages(asked, items))


def _fit_pages(pages: list[tuple[Example, Features, Table]], items: Model) -> Model:
    is_list = np.array([bool(example.items) for example, _, _ in pages])
    bags, folds = [features.page_words for _, features, _ in pages], [example.fold for example, _, _ in pages]
    words, scores = fit_words(bags, [np.full(3, flag) for flag in is_list], [_PAGE_WORDS_FIT] * len(pages), folds)
    rows = []
    for (_, features, table), word_scores in zip(pages, scores, strict=True):
        chances = items.chances(table)
        rows.append(features.for_page(table, chances, best_group(features, chances), word_scores))
    network = fit_network(np.concatenate(rows), is_list, units=8, passes=400, alpha=2)
    return Network({**network.arrays, "words": words})


def _fit_items(examples: list[Example], tables: list[Table]) -> Model:
    weights = np.concatenate([example.weights for example in examples])
    targets, known = np.concatenate([example.is_item for example in examples]), weights > 0
    return fit_network(np.concatenate(tables)[known], targets[known], weights[known], passes=12, alpha=0.1)


def print_figures(examples: list[Example]) -> None:
    """F1 of the items that a brief summary names, and how often pages of other shapes get none."""
    figures = defaultdict[str, list[float]](list)
    for fold in range(FOLDS):
        _fit([example for example in examples if example.fold != fold])
        for example in examples:
            if example.fold == fold and (example.text.sentences or example.text.page.items):
                summary = summarize_text(example.text)
                shown = [line.text for line in summary.outline] + [item.title for item in summary.items]
                if example.items:
                    found = _matches(shown[:_MOST_LABELLED] or [""], example.items)
                    precision, recall = found.any(axis=1).mean(), found.any(axis=0).mean()
                    for name in ("items", example.shape):
                        figures[name].append(2 * precision * recall / max(precision + recall, 1e-9))
                else:
                    figures[f"none on {example.shape}"].append(not shown)
    print(", ".join(f"{name} {100 * np.mean(found):.1f} ({len(found)})" for name, found in sorted(figures.items())))


if __name__ == "__main__":
    with scratch_weights():
        print_figures(_examples(Path(sys.argv[1])))
