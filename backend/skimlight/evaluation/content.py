"""Measures that set a summary beside its source: how much it keeps, how alike they are, and how it reads."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import sqrt
from statistics import fmean

import numpy as np
from sklearn.utils.extmath import randomized_svd

from skimlight.evaluation.results import Scores
from skimlight.evaluation.rouge import OverReferences
from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.terms import Floats, words

_LATENT_DIMENSIONS = 10

Bag = Counter[str]


class Content:
    """A source and its references, prepared once for all their summaries."""

    def __init__(self, text: Text, references: Sequence[str], over: OverReferences = "mean") -> None:
        self._text, self._terms = text, text.terms
        self._references = [self._bag(reference) for reference in references]
        self._combine = max if over == "best" else fmean
        self._source = self._bag(" ".join(text.sentences))
        self._source_vector = self._vector(self._source)
        self._own_sentences, self._neighbours = set(text.sentences), set(pairwise(["", *text.sentences]))
        leaning = sum(map(self._leans, text.sentences[1:])) / len(text.sentences)
        self._source_flow = self._coherence(text.sentences, "source-coherence") | {"source-dangling": leaning}

    def kept(self, sentences: Sequence[str]) -> Scores:
        summary, weights = " ".join(sentences), self._source_vector
        return {
            "compression": compression(sentences, self._text),
            "retention": float(weights[self._vector(self._bag(summary)) > 0].sum() / (weights.sum() or 1)),
        }

    def likeness(self, sentences: Sequence[str]) -> Scores:
        bag = self._bag(" ".join(sentences))
        scores = {"cosine-source": _bag_cosine(bag, self._source)}
        if self._references:
            scores["cosine-reference"] = self._combine([_bag_cosine(bag, other) for other in self._references])
        return scores

    def latent_likeness(self, sentences: Sequence[str]) -> Scores:
        def cosine_to(vector: Floats) -> float:
            other = self._latent_axes @ vector
            return float(summary @ other / (np.linalg.norm(summary) * np.linalg.norm(other) or 1))

        summary = self._latent_axes @ self._vector(self._bag(" ".join(sentences)))
        scores = {"lsa-source": cosine_to(self._source_vector)}
        if self._references:
            scores["lsa-reference"] = self._combine([cosine_to(self._vector(other)) for other in self._references])
        return scores

    def flow(self, sentences: Sequence[str]) -> Scores:
        """A summary of one sentence has no neighbours, and so no coherence."""
        return self._source_flow | self._coherence(sentences, "coherence") | {"dangling": self._dangling(sentences)}

    def _coherence(self, sentences: Sequence[str], name: str) -> Scores:
        cosines = [_bag_cosine(*pair) for pair in pairwise(map(self._bag, sentences))]
        return {name: fmean(cosines)} if cosines else {}

    def _dangling(self, sentences: Sequence[str]) -> float:
        """A sentence in other words than the source's is known to dangle only where it opens the summary."""
        dangling = sum(
            self._leans(sentence) and (before, sentence) not in self._neighbours
            for before, sentence in pairwise(["", *sentences])
            if not before or sentence in self._own_sentences
        )
        return dangling / max(1, len(sentences))

    def _leans(self, sentence: str) -> bool:
        return has_cue(sentence, "leans", self._terms.language)

    @cached_property
    def _latent_axes(self) -> Floats:
        """The leading right singular vectors of the source's sentences. Past its rank they would be noise."""
        unit = self._terms.unit
        if not unit.nnz:
            return np.zeros((0, unit.shape[1]))
        _, strengths, axes = randomized_svd(unit, min(_LATENT_DIMENSIONS, *unit.shape), random_state=0)
        return np.asarray(axes[strengths > 1e-8])

    def _bag(self, text: str) -> Bag:
        """Stemmed term counts, without stop words."""
        return Counter(key for key in self._terms.keys(words(text)) if not key.startswith(" "))

    def _vector(self, bag: Bag) -> Floats:
        """TF-IDF weights, in the source's vocabulary."""
        vocabulary = self._terms.vocabulary
        counts = np.zeros(len(vocabulary))
        known = [key for key in bag if key in vocabulary]
        counts[[vocabulary[key] for key in known]] = [bag[key] for key in known]
        return counts * self._terms.idf


def compression(sentences: Sequence[str], source: Text) -> float:
    return len(words(" ".join(sentences))) / max(1, int(source.terms.sizes.sum()))


def _bag_cosine(first: Bag, second: Bag) -> float:
    shared = sum(count * second[key] for key, count in first.items())
    return shared and shared / sqrt(sum(n * n for n in first.values()) * sum(n * n for n in second.values()))
