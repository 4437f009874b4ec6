"""The models of which phrases say what a page covers, and of which words are verbs.

`python -m training.keyphrases DATA` prints their figures by folds of whole sites.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from skimlight.language import Text
from skimlight.language.terms import Bools, Terms, fold, stems, words
from skimlight.language.word_weights import SLOTS
from skimlight.models import Network
from skimlight.summary.phrases import keyphrases, shortlisted
from skimlight.summary.phrases.candidates import Candidates
from skimlight.summary.phrases.features import word_parts
from skimlight.summary.phrases.words import Words
from training.corpora import corpus_texts
from training.fitting import fit_network, save, scratch_weights
from training.pages import FOLDS, labelled_pages

_FROM_A_CORPUS = 150
_OTHERS_KEPT = 0.1
"""The share of the candidates that are no key phrase, on which the shortlist's model is fitted."""
_OTHER_LANGUAGE_WEIGHT = 3
"""Nine in ten labelled pages are in English."""


class Example:
    def __init__(self, text: Text, labels: list[str], fold: int) -> None:
        self.text, self.labels, self.fold = text, labels, fold
        self.candidates = candidates = Candidates(text)
        terms = text.terms
        sought = {tuple(terms.vocabulary.get(key) for key in terms.keys(words(label))) for label in labels}
        all_terms = terms.word_terms.tolist()
        runs = zip(candidates.firsts.tolist(), candidates.sizes.tolist(), strict=True)
        self.is_key: Bools = np.array([tuple(all_terms[first : first + size]) in sought for first, size in runs])


def train(data: Path) -> None:
    examples = _examples(data)
    _fit(examples, _fit_verbs(data, examples))


def _examples(data: Path) -> list[Example]:
    texts = ((page.analysed(), labels.keyphrases, page.fold) for page, labels in labelled_pages(data))
    return [Example(text, labels, fold) for text, labels, fold in texts if labels and text.sentences]


def _fit_verbs(data: Path, examples: list[Example]) -> NDArray[np.float16]:
    """Weights of word parts. They need no labels: the words before and after show where a verb or a noun stands."""
    corpora = (record.analysed().terms for record, _ in corpus_texts(data, _FROM_A_CORPUS))
    uses = _uses([*(example.text.terms for example in examples), *corpora])
    slots, targets, weights = [], [], []
    for language, counts in uses.items():
        slots.append(word_parts([form for form, _ in counts], language).slots.reshape(len(counts), -1))
        is_verb, own = np.array([is_verb for _, is_verb in counts]), np.sqrt(list(counts.values()))
        targets.append(is_verb)
        # Both classes weigh the same, so that a word of which nothing is known scores nothing.
        weights.append(own * own.sum() / 2 / np.bincount(is_verb, own)[is_verb * 1])
    parts = np.concatenate(slots)
    rows = np.repeat(np.arange(len(parts)), parts.shape[1])
    matrix = csr_array((np.ones(parts.size), (rows, parts.ravel())), (len(parts), SLOTS))
    learner = LogisticRegression(alpha=2, solver="newton-cg", fit_intercept=False)
    learner.fit(matrix, np.concatenate(targets), np.concatenate(weights))
    return np.asarray(learner.coef_[0], np.float16)


def _uses(texts: Iterable[Terms]) -> dict[str, Counter[tuple[str, bool]]]:
    """By language, in how many texts each word stands as a verb (true) and as a noun (false)."""
    uses: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
    for terms in texts:
        own, forms = Words(terms), terms.tokens[terms.word_tokens]
        for is_verb, flags in ((True, own.as_verb), (False, own.as_noun)):
            for form in np.unique(forms[flags & own.may_start]).tolist():
                uses[terms.language][terms.forms[form].lower(), is_verb] += 1
    return uses


def _fit(examples: list[Example], verbs: NDArray[np.float16]) -> None:
    examples = [example for example in examples if example.is_key.any()]
    table = np.concatenate([example.candidates.table() for example in examples])
    targets = np.concatenate([example.is_key for example in examples])
    kept = targets | (np.random.default_rng(0).random(len(targets)) < _OTHERS_KEPT)
    save("phrase_shortlist", fit_network(table[kept], targets[kept], units=8, members=1))

    rows = []
    for example in examples:
        shortlist, cheap = shortlisted(example.candidates)
        weight = 1 if example.text.terms.language == "en" else _OTHER_LANGUAGE_WEIGHT
        rows.append((shortlist.table(cheap, verbs), example.is_key[shortlist.numbers], np.full(len(cheap), weight)))
    ranker = fit_network(*map(np.concatenate, zip(*rows, strict=True)), units=24, members=2, passes=12, alpha=0.02)
    save("phrases", Network({**ranker.arrays, "verbs": verbs}))


def f1_of(given: Iterable[str], example: Example) -> float:
    """Two phrases match where they share most of their stems, or of their Chinese and Japanese characters."""
    language = example.text.terms.language

    def units(phrase: str) -> set[str]:
        own = stems([fold(word, language) for word in words(phrase)], language)
        return set(re.findall(r"[\u3040-\u9fff]|[^\s\u3040-\u9fff]+", " ".join(own)))

    labels = list(map(units, example.labels))
    alike = np.array([[2 * len(own & label) > len(own | label) for label in labels] for own in map(units, given)])
    return float(2 / (1 / alike.any(axis=1).mean() + 1 / alike.any(axis=0).mean())) if alike.any() else 0.0


def print_figures(data: Path) -> None:
    examples, figures = _examples(data), defaultdict(list)
    verbs = _fit_verbs(data, examples)
    for left_out in range(FOLDS):
        _fit([example for example in examples if example.fold != left_out], verbs)
        for example in examples:
            if example.fold == left_out:
                for name in ("key phrases", "English" if example.text.terms.language == "en" else "other languages"):
                    figures[name].append(f1_of(keyphrases(example.text), example))
    print(", ".join(f"{name} {100 * np.mean(found):.1f} ({len(found)})" for name, found in figures.items()))


if __name__ == "__main__":
    with scratch_weights():
        print_figures(Path(sys.argv[1]))
