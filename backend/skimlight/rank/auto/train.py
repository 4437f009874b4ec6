"""Rebuilds weights.npz: `python -m skimlight.rank.auto.train CORPUS_FOLDER`.

The folder holds *.jsonl.gz files of records with `lang`, `title`, `text` and `references`.
"""

import argparse
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from skimlight.language.terms import Floats
from skimlight.rank.auto.examples import Example, read_examples
from skimlight.rank.auto.features import Table
from skimlight.rank.auto.model import WEIGHTS, Model, Network

Rows = tuple[Table, Floats, Floats]
"""Features, targets and weights."""

_MEMBERS = 3
_ROWS_A_TEXT = 60
_WHOLE_WEIGHT = 0.05
"""Of a text with its introduction put back. Its target is easy to hit, and would drown out the rest."""
_INTRODUCES = 0.3
"""The share of a sentence's pairs that the reference must hold for the sentence to count as an introduction."""


def fit(examples: list[Example]) -> Model:
    random = np.random.default_rng(0)

    def sampled(example: Example, table: Table, shares: Floats) -> Rows:
        """Most terms are in no summary, so those are thinned out, and weighted up to match."""
        used = shares > random.random(len(shares))
        odds = np.minimum(1, _ROWS_A_TEXT / np.where(used, 2 * used.sum(), len(used)))
        kept = random.random(len(used)) < odds
        return table[kept], used[kept].astype(np.float64), _weight(example) / odds[kept] / np.sqrt(len(used))

    def listed(example: Example, table: Table) -> Rows:
        """With targets that average one in each text, a Poisson loss acts as a listwise one."""
        target = example.match**2 / max(float(np.mean(example.match**2)), 1e-9)
        odds = np.minimum(1, 0.3 * _ROWS_A_TEXT / len(target) * np.maximum(target, 1))
        kept = random.random(len(target)) < odds
        return table[kept], target[kept], _weight(example) / odds[kept] / len(target)

    def opening(example: Example, table: Table) -> Rows:
        top = example.opening
        return table[top], (example.copied[top] > _INTRODUCES).astype(np.float64), np.full(len(top), example.weight)

    terms = _fit(MLPClassifier, (sampled(e, e.features.of_terms(), e.term_shares) for e in examples))
    term_chances = [terms.chances(e.features.of_terms()) for e in examples]
    staged = list(zip(examples, term_chances, strict=True))
    pairs = _fit(MLPClassifier, (sampled(e, e.features.of_pairs(t), e.pair_shares) for e, t in staged), units=8)
    tables = [(e, e.features.of_sentences(t, pairs.chances(e.features.of_pairs(t)))) for e, t in staged]
    return Model(
        terms,
        pairs,
        _fit(_poisson_regressor, (listed(e, table) for e, table in tables)),
        _fit(MLPClassifier, (opening(e, table) for e, table in tables), passes=30),
    )


def _weight(example: Example) -> float:
    return example.weight * (_WHOLE_WEIGHT if example.is_whole else 1)


def _poisson_regressor(**settings: object) -> MLPRegressor:
    return MLPRegressor(loss="poisson", **settings)


def _fit(
    learner: Callable[..., MLPClassifier | MLPRegressor], rows: Iterable[Rows], units: int = 16, passes: int = 6
) -> Network:
    """A small ensemble, merged with the scaling of its inputs into one wider network."""
    table, targets, weights = map(np.concatenate, zip(*rows, strict=True))
    scaler = StandardScaler()
    scaled = scaler.fit_transform(table.astype(np.float64))
    members = [
        learner(hidden_layer_sizes=(units,), alpha=1e-3, batch_size=256, max_iter=passes, random_state=seed)
        for seed in range(_MEMBERS)
    ]
    with warnings.catch_warnings(), threadpool_limits(1):
        warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early is what keeps the model general
        for member in members:
            member.fit(scaled, targets, sample_weight=weights / weights.mean())
    hidden = np.hstack([member.coefs_[0] for member in members]) / scaler.scale_[:, None]
    bias = np.concatenate([member.intercepts_[0] for member in members]) - scaler.mean_ @ hidden
    output = [*(member.coefs_[1][:, 0] for member in members), sum(member.intercepts_[1] for member in members)]
    return Network(np.vstack([hidden, bias]), np.concatenate(output) / _MEMBERS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="CORPUS_FOLDER")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    corpora = sorted(options.folder.glob("*.jsonl.gz"))
    if not corpora:
        parser.error(f"{options.folder} holds no *.jsonl.gz file. Name the folder of single-document corpora.")
    examples = [example for corpus in corpora for example in read_examples(corpus)]
    fit(examples).save(options.output)
    print(f"Wrote {options.output} from {len(examples):,} examples in {len(corpora)} corpora.")


if __name__ == "__main__":
    main()
