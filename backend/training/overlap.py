"""The models of which terms, pairs of terms and sentences a person's summary would use."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mean

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import Floats, words
from skimlight.models import Model, Table
from skimlight.rank.auto import PAIR_WEIGHT
from skimlight.rank.auto.text_features import TextFeatures
from training.corpora import corpus_texts
from training.fitting import fit_network, save

Rows = tuple[Table, Floats, Floats]
"""Features, targets and weights."""

_ROWS_A_TEXT = 60


class Example:
    """A text's features, beside what people's summaries took from it."""

    def __init__(self, text: Text, references: list[str], weight: float) -> None:
        terms = text.terms
        used = [np.array([terms.vocabulary.get(key, -1) for key in terms.keys(words(r))], np.intp) for r in references]
        self.weight = weight
        self.features = features = TextFeatures(text, mean(map(len, used)))
        self.term_shares = np.mean([np.isin(np.arange(len(terms.vocabulary)), found) for found in used], axis=0)
        """For each term, the share of references that use it."""
        self.pair_shares = np.mean([features.has_pairs(found) for found in used], axis=0)
        by_terms, by_pairs = features.overlap(self.term_shares, self.pair_shares)
        self.match = (by_terms + PAIR_WEIGHT * by_pairs) / (terms.sizes + 12)


def train(data: Path) -> None:
    examples = list(_examples(data))
    random = np.random.default_rng(0)

    def sampled(example: Example, table: Table, shares: Floats) -> Rows:
        """Most terms are in no summary, so those are thinned out, and weighted up to match."""
        used = shares > random.random(len(shares))
        odds = np.minimum(1, _ROWS_A_TEXT / np.where(used, 2 * used.sum(), len(used)))
        kept = random.random(len(used)) < odds
        return table[kept], used[kept].astype(np.float64), example.weight / odds[kept] / np.sqrt(len(used))

    def listed(example: Example, table: Table) -> Rows:
        """With targets that average one in each text, a Poisson loss acts as a listwise one."""
        target = example.match**2 / max(float(np.mean(example.match**2)), 1e-9)
        odds = np.minimum(1, 0.3 * _ROWS_A_TEXT / len(target) * np.maximum(target, 1))
        kept = random.random(len(target)) < odds
        return table[kept], target[kept], example.weight / odds[kept] / len(target)

    terms = _fitted("terms", (sampled(e, e.features.of_terms(), e.term_shares) for e in examples))
    staged = [(e, terms.chances(e.features.of_terms())) for e in examples]
    pairs = _fitted("pairs", (sampled(e, e.features.of_pairs(t), e.pair_shares) for e, t in staged), units=8)
    tables = ((e, e.features.of_sentences(t, pairs.chances(e.features.of_pairs(t)))) for e, t in staged)
    _fitted("sentences", (listed(e, table) for e, table in tables), loss="poisson")


def _examples(data: Path) -> Iterator[Example]:
    for record, weight in corpus_texts(data):
        if len((text := record.analysed()).sentences) > 2:
            yield Example(text, record.references, weight)


def _fitted(name: str, rows: Iterable[Rows], units: int = 16, loss: str = "log_loss") -> Model:
    table, targets, weights = map(np.concatenate, zip(*rows, strict=True))
    model = fit_network(table, targets, weights, units=units, loss=loss)
    save(name, model)
    return model
