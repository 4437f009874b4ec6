"""Fits the models that choose a page's main text and tell its kind.

`python -m training.reader DATA` saves nothing, and prints how the reader does on sites that it was not fitted on.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, pairwise, product
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

from skimlight import models
from skimlight.models import Model, Table
from skimlight.read.html import main_text, read_html
from skimlight.read.html.dom.outline import Outline
from skimlight.read.html.dom.parse import parse
from skimlight.read.html.dom.walk import outline_of
from skimlight.read.html.main_text import KINDS
from skimlight.read.html.main_text.features import Features, Values
from skimlight.read.html.main_text.ngrams import BITS, Grams
from skimlight.read.html.metadata import metadata_of
from skimlight.read.tidy import letters
from training.fitting import fit_network, fit_trees, linear_model, save
from training.pages import FOLDS, SavedPage, saved_pages, word_pairs
from training.reader_examples import examples

_KIND_OF_TYPE = {"forum": "thread", "listing": "listing", "collection": "listing", "documentation": "documentation"}
_WEIGHT_OF_TYPE = {"article": 1, "forum": 1.5, "documentation": 2}
"""Rare types count for more. The others count for less, as their gold texts agree less on what is main text."""
_EXAMPLES = 2000
_MADE_UP_WEIGHT = 0.6
"""With more, what holds on made-up pages overrides what holds on real ones."""
_LINES_A_PAGE = 110
_MEMBERS = 8
"""Networks whose mean chooses the lines. With fewer, some pages are read differently for each seed."""


class Sample(NamedTuple):
    features: Features
    labels: NDArray[np.bool_]
    type: str
    kind: str
    fold: int
    rows: NDArray[np.intp]
    """The lines to fit on, drawn by how much each matters to the page's F1."""
    weights: Values
    is_made_up: bool
    small_print: list[str]
    """Prose among the last lines of the page that is no main text."""


def _labels(outline: Outline, gold: str) -> NDArray[np.bool_]:
    """A line is main text if most of its word pairs are. A short one matches by chance, so it needs a neighbour."""
    pairs, whole_lines = word_pairs(gold), set(map(letters, gold.splitlines()))
    counts = [word_pairs(line.text) for line in outline.lines]
    own = list(map(list, counts))
    found = np.array([2 * sum(pair in pairs for pair in line if len(pair) > 1) > len(line) for line in own])
    is_long = np.array([len(line) > 4 for line in own])
    is_word = np.array([len(line) == 1 and len(line[0]) == 1 for line in own])
    is_whole = np.array([letters(line.text) in whole_lines for line in outline.lines])
    joins = [bool(before and after and (before[-1][-1], after[0][0]) in pairs) for before, after in pairwise(own)]
    is_joined = np.array([False, *joins]) | np.array([*joins, False])
    labels: NDArray[np.bool_] = (
        (found & is_long) | ((found | is_word) & is_joined) | (is_whole & (found | (len(own) < 10)))
    )
    # What the gold text has once counts once, so that a quotation or a table of contents is not taken for its source.
    for line in sorted(compress(outline.lines, labels), key=lambda line: (line.link_share > 0.9, line.size < 30)):
        needed = counts[line.index]
        if len(needed) > 1 and (needed & pairs).total() <= 0.4 * needed.total():
            labels[line.index] = False
        else:
            pairs.subtract(needed)
    return labels


def _sample(html: str, url: str | None, page_type: str, gold: str, fold: int, is_made_up: bool) -> Iterator[Sample]:
    tree = parse(html)
    outline = outline_of(tree, rendered=False, surroundings=False)
    if outline.lines and (labels := _labels(outline, gold)).any():
        metadata = metadata_of(tree, outline, url)
        features = Features(outline, metadata)
        sizes = features.weight + 20
        weights = np.minimum(sizes / sizes[labels].sum(), 0.15)
        weights /= max(1, weights.sum() / 4)
        odds = np.minimum(1, _LINES_A_PAGE * weights / weights.sum())
        rows = np.flatnonzero(np.random.default_rng(len(html)).random(len(odds)) < odds)
        kind = _KIND_OF_TYPE.get(page_type, "article")
        weights = (weights / odds)[rows] * (_MADE_UP_WEIGHT if is_made_up else _WEIGHT_OF_TYPE.get(page_type, 0.6))
        # Such a gold text was taken from more than the saved page shows.
        if 2 * features.size @ labels < len(gold):
            weights /= 10
        small_print = [line.text for line in outline.lines[-4:] if line.prose and not labels[line.index]]
        yield Sample(features, labels, page_type, kind, fold, rows, weights, is_made_up, small_print)


def _samples(pages: list[SavedPage]) -> list[Sample]:
    samples = [s for p in pages for s in _sample(p.html(), p.url, p.type, p.text or "", p.fold, False)]
    for fold in range(FOLDS):
        texts = (page.text or "" for page in pages if page.fold == fold and page.type == "article")
        sentences = [found.strip() for text in texts for found in re.findall(r"[^.。\n]{25,200}[.。]", text)[:40]]
        own = [sample for sample in samples if sample.fold == fold and sample.kind == "article"]
        for example in examples(
            sentences, [text for sample in own for text in sample.small_print], range(fold, _EXAMPLES, FOLDS)
        ):
            samples += _sample(*example, fold, True)
    return samples


def _matrix(grams: Grams, rows: NDArray[np.intp]) -> sparse.csr_array:
    values = np.repeat(grams.lengths**-0.5, grams.lengths).astype(np.float32)
    edges = np.append(grams.starts, len(values))
    return sparse.csr_array((values, grams.hashes, edges), (len(grams.starts), 2**BITS))[rows]


def _ngram_rows(sample: Sample) -> list[tuple[sparse.csr_array, Values, Values]]:
    """For names and for wording: the n-grams, then a column of targets and one of weights for each model."""
    features, labels = sample.features, sample.labels
    size, main = (np.append(0, np.cumsum(features.weight * part)) for part in (1, labels))
    box_size = size[features.end] - size[features.start]
    share = (main[features.end] - main[features.start]) / box_size
    outer = features.wider
    amid = (main[features.end[outer]] - main[features.start[outer]]) / main[-1] > 0.3
    box_weight = np.sqrt(np.minimum(box_size / main[-1], 0.3))
    box_weight /= np.bincount(features.looks)[features.looks] ** 0.5
    boxes = np.argsort(-box_weight, kind="stable")[:_LINES_A_PAGE]
    kinds = [sample.kind == "thread", sample.kind == "listing"]
    is_inside = np.convolve(labels, np.ones(7))[3:-3][sample.rows] >= 2
    line_weight = np.sqrt(sample.weights) * (0.5 if sample.is_made_up else 1)
    found = []
    for grams, rows, target, weight, is_amid in (
        (features.names, boxes, share[boxes], box_weight[boxes], amid[boxes]),
        (features.wording, sample.rows, labels[sample.rows], line_weight, is_inside),
    ):
        targets = np.column_stack(np.broadcast_arrays(target, 1 - target, *kinds)) * 2.0 - 1
        even = np.full(len(rows), 5 / max(30, len(rows)))
        found.append((_matrix(grams, rows), targets, np.column_stack([weight, weight * is_amid, even, even])))
    return found


def _fit_ngrams(rows: Sequence[list[tuple[sparse.csr_array, Values, Values]]]) -> Values:
    weights = np.zeros((2, 2**BITS, 4), np.float32)
    for source in range(2):
        matrices, targets, row_weights = zip(*(page[source] for page in rows), strict=True)
        matrix, targets, row_weights = sparse.vstack(matrices), np.vstack(targets), np.vstack(row_weights)
        for column in range(4):
            used = np.flatnonzero(row_weights[:, column])
            ridge = Ridge(alpha=0.5, solver="lsqr", max_iter=10)
            ridge.fit(matrix[used], targets[used, column].astype(np.float32), row_weights[used, column])
            weights[source, :, column] = ridge.coef_
    return weights.astype(np.float16)


def _fit_lines(samples: list[Sample], tables: list[Table], members: int) -> Model:
    table = np.vstack([table[sample.rows] for sample, table in zip(samples, tables, strict=True)])
    labels = np.concatenate([sample.labels[sample.rows] for sample in samples])
    weights = np.concatenate([sample.weights for sample in samples])
    return fit_network(table, labels, weights, units=16, members=members, passes=9, alpha=0.1)


def _fit_kind(kind: str, samples: list[Sample], pages: list[Values]) -> Model:
    """Trees tell threads best, and a logistic regression the other kinds."""
    weights = [_MADE_UP_WEIGHT if sample.is_made_up else 2 if sample.type == "article" else 1 for sample in samples]
    is_kind = [sample.kind == kind for sample in samples]
    if kind == "thread":
        settings = {"max_iter": 100, "max_leaf_nodes": 6, "max_features": 0.3, "max_bins": 32, "learning_rate": 0.15}
        return fit_trees(np.array(pages), np.array(is_kind), np.array(weights), loss="log_loss", **settings)
    scaler = StandardScaler()
    learner = LogisticRegression(alpha=1 / 0.3, max_iter=300).fit(scaler.fit_transform(pages), is_kind, weights)
    return linear_model(learner.coef_[0], learner.intercept_, scaler)


def fit(samples: list[Sample], left_out: Sequence[int]) -> dict[int, dict[str, Model]]:
    """For each of the folds, the models that are fitted without it. Fold FOLDS is empty.

    Each model is fitted on what the ones before it make of sites that are new to them, as it will be used.
    """
    folds = sorted({*range(FOLDS), *left_out})
    kept = {fold: [sample.fold != fold for sample in samples] for fold in folds}

    def without[Value](fold: int, values: Iterable[Value]) -> list[Value]:
        return list(compress(values, kept[fold]))

    ngram_rows = list(map(_ngram_rows, samples))
    ngrams = {fold: _fit_ngrams(without(fold, ngram_rows)) for fold in folds}
    tables, briefs = zip(*(each.features.tables(ngrams[each.fold].astype(np.float32)) for each in samples), strict=True)
    # A network of one member does for a fold that only serves to fit the kinds.
    lines = {
        fold: _fit_lines(without(fold, samples), without(fold, tables), _MEMBERS if fold in left_out else 1)
        for fold in folds
    }
    pages = [
        sample.features.kind_row(brief, lines[sample.fold].chances(table))
        for sample, table, brief in zip(samples, tables, briefs, strict=True)
    ]
    fitted = {fold: {"ngrams": Model({"weights": ngrams[fold]}), "lines": lines[fold]} for fold in left_out}
    for fold, kind in product(left_out, KINDS):
        fitted[fold][kind] = _fit_kind(kind, without(fold, samples), without(fold, pages))
    return fitted


def train(data: Path) -> None:
    for name, model in fit(_samples(list(saved_pages(data))), [FOLDS])[FOLDS].items():
        save(f"reader_{name}", model)


def report(pages: list[SavedPage], fitted: dict[int, dict[str, Model]]) -> None:
    """Prints word-pair F1 by type of page, and precision and recall by kind. A page is read by its fold's models."""
    scores, kinds = defaultdict(list), []
    for page in pages:
        own = {f"reader_{name}": model for name, model in fitted[page.fold].items()}
        ngrams = own["reader_ngrams"].arrays["weights"].astype(np.float32)
        with patch.object(models, "load", own.get), patch.object(main_text, "ngram_weights", ngrams.view):
            read = read_html(page.html(), page.url)
        found, gold = word_pairs("\n".join(block.text for block in read.blocks)), word_pairs(page.text or "")
        group = page.type if page.type in ("article", "documentation", "forum") else "other"
        scores[group].append(2 * (found & gold).total() / max(1, found.total() + gold.total()))
        kinds.append((read.kind, _KIND_OF_TYPE.get(page.type)))
    for group, values in sorted(scores.items()):
        print(f"{group} ({len(values)}): F1 {np.mean(values):.1%}")
    for kind in KINDS:
        said, true = (np.array(kinds) == kind).T
        print(f"{kind}: precision {true[said].mean():.1%}, recall {said[true].mean():.1%}")


if __name__ == "__main__":
    saved = list(saved_pages(Path(sys.argv[1])))
    report(saved, fit(_samples(saved), range(FOLDS)))
