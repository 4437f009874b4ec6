"""The models of which sentences state a page's points, alone and beside those already picked.

`python -m training.points DATA` prints their figures by folds of whole sites.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, vstack
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from skimlight.document import Document
from skimlight.language import Text, analyse
from skimlight.language.terms import Bools, Floats, sums
from skimlight.language.word_weights import SLOTS
from skimlight.models import Model, Network, Table
from skimlight.rank.auto import expected_overlap, expected_points, point_features
from skimlight.rank.auto.variety import SHORTLIST, Picks
from skimlight.rank.auto.wording import wording_of
from skimlight.rank.protocol import Goal, best_first
from skimlight.read import read
from skimlight.summary import summarize_text
from training.corpora import corpus_texts
from training.fitting import fit_linear, linear_model, save, scratch_weights
from training.pages import FOLDS, holders, labelled_pages, word_pairs

_BRIEF = Goal(3)
_OTHER_POINT = 0.4
"""The value of stating a point, where that of the main point is one."""
_STRAY_WEIGHT = 8
"""A sentence from outside the main text spoils a summary far more than a dull one does."""
_PENALTY, _WORD_SCALE = 0.06, 4.0
"""A word is in few rows, so the penalty that suits the columns would hold its weight too near zero."""
_LISTS = ("list", "steps", "index")
_FROM_A_CORPUS, _CORPUS_WEIGHT = 15, 0.3


@dataclass
class Example:
    text: Text
    points: list[list[str]]
    """The main point first, each as the quotes that state it."""
    shape: str
    fold: int
    weight: float
    gold: str = ""
    """The main text, where it is known."""

    def __post_init__(self) -> None:
        sentences = list(map(word_pairs, self.text.sentences))
        self.states: Bools = np.array([holders(sentences, point) for point in self.points])
        """For each point and each sentence."""
        self.table: Table = point_features(self.text, *expected_overlap(self.text, _BRIEF))
        gold = word_pairs(self.gold)
        self.is_stray = np.array([bool(gold) and 2 * (pairs & gold).total() < pairs.total() for pairs in sentences])
        self.wording = wording_of(self.text.terms)

    def gains(self, picks: Sequence[int] = ()) -> Floats:
        """For each sentence, the value of the best point that it states and the picks do not."""
        values = np.full(len(self.points), _OTHER_POINT)
        values[: 2 if self.shape == "thread" else 1] = 1  # a thread's second point is its best answer
        values[self.states[:, list(picks)].any(axis=1)] = 0
        gains: Floats = (values[:, None] * self.states).max(axis=0)
        return gains


def train(data: Path) -> None:
    _fit(list(_examples(data)))


def _examples(data: Path) -> Iterator[Example]:
    for page, labels in labelled_pages(data):
        if labels.points and (text := page.analysed()).terms.sizes.any():
            points = [page.quoted(spans) for spans in labels.points]
            yield Example(text, points, labels.shape, page.fold, 0.5 if labels.shape in _LISTS else 1, page.text or "")
            if page.fold == 0:  # as pasted text
                pasted = analyse(read(Document(text=page.text, title=text.page.title)))
                yield Example(pasted, points, "pasted", page.fold, _CORPUS_WEIGHT)
    # The corpora bring more languages. Most cut a text's introduction off to serve as its summary.
    for record, _ in corpus_texts(data, _FROM_A_CORPUS):
        text = record.analysed(above=record.references[0])
        if introduction := [s for s, block in zip(text.sentences, text.block_numbers, strict=True) if not block]:
            yield Example(text, [introduction[:2]], "corpus", -1, _CORPUS_WEIGHT)


def _fit(examples: list[Example]) -> None:
    examples = [example for example in examples if example.states.any()]
    points = _fit_points(examples)
    save("points", points)
    rounds = [rows for example in examples if example.shape != "corpus" for rows in _rounds(example, points)]
    save("variety", fit_linear(*map(np.concatenate, zip(*rounds, strict=True)), alpha=0.1))


def _fit_points(examples: list[Example]) -> Model:
    """A linear model of how each page's points are shared among its sentences.

    Sentences compete only within their page, so no weight is spent on how many points a page has.
    """
    pages = np.repeat(np.arange(len(examples)), [len(example.table) for example in examples])
    scaler = StandardScaler()
    scaled = scaler.fit_transform(np.concatenate([example.table for example in examples], dtype=np.float64))
    bags = (example.wording for example in examples)
    words = vstack([csr_array((np.ones(len(b.rows)), (b.rows, b.slots)), (b.size, SLOTS)) for b in bags], format="csr")
    words *= _WORD_SCALE
    weights = np.concatenate([example.weight * _STRAY_WEIGHT**example.is_stray for example in examples])
    weights /= weights.sum()
    gains = weights * np.concatenate([example.gains() for example in examples])
    totals = sums(pages, gains)

    def loss_and_slope(values: Floats) -> tuple[float, Floats]:
        logs = scaled @ values[:-SLOTS] + words @ values[-SLOTS:]
        odds = weights * np.exp(logs)
        masses = sums(pages, odds)
        errors = odds * (totals / masses)[pages] - gains
        loss = totals @ np.log(masses) - gains @ logs + _PENALTY / 2 * values @ values
        return float(loss), np.concatenate([errors @ scaled, errors @ words]) + _PENALTY * values

    with threadpool_limits(1):
        found = minimize(loss_and_slope, np.zeros(scaled.shape[1] + SLOTS), jac=True, method="L-BFGS-B", tol=1e-7).x
    of_words = (_WORD_SCALE * found[-SLOTS:]).astype(np.float32)
    return Network({**linear_model(found[:-SLOTS], 0, scaler).arrays, "words": of_words})


def _rounds(example: Example, points: Model) -> Iterator[tuple[Table, Floats, Floats]]:
    """Before each pick of a brief summary: the candidates' features, true over expected gains, and weights."""
    scores = expected_points(points, example.table, example.wording)
    picks = Picks(example.text, _BRIEF, scores)
    best = [index for index in best_first(scores)[: _BRIEF.sentences + SHORTLIST] if picks.can_show[index]]
    for count in range(min(_BRIEF.sentences, len(best))):
        candidates = best[count:]
        if (gains := example.gains(best[:count])[candidates]).any():
            expected = scores[candidates] / scores[candidates].sum() * gains.sum()
            yield picks.features()[candidates], gains / expected, expected * example.weight
        picks.add(np.array(candidates[:1]))


def print_figures(examples: list[Example]) -> None:
    """How often a brief summary gives the main point, and all points, of pages from sites that it was not fitted on."""
    hits = defaultdict(list)
    for fold in range(FOLDS):
        _fit([example for example in examples if example.fold != fold])
        for example in examples:
            if example.fold == fold and example.shape not in (*_LISTS, "pasted"):
                said = " ".join(f"{s.heading or ''} {s.text}" for s in summarize_text(example.text).sentences)
                given = [holders([word_pairs(said)], point)[0] for point in example.points]
                hits["main point"].append(given[0])
                hits["all points"].append(np.mean(given))
                hits[example.shape].append(given[0])
    print(", ".join(f"{name} {100 * np.mean(found):.1f} ({len(found)})" for name, found in hits.items()))


if __name__ == "__main__":
    with scratch_weights():
        print_figures(list(_examples(Path(sys.argv[1]))))
