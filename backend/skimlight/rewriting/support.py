"""Finds the page's sentences that support a sentence that the model wrote."""

import re

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import words
from skimlight.rewriting.lexicon import CONNECTIVES, FRAMING, NEGATION
from skimlight.rewriting.numbers import agrees_on_numbers

_MAX_SOURCES = 3
# The share of a sentence's weight that its sources must hold. An opinion needs more words of its own.
_STATEMENT_SUPPORT, _OPINION_SUPPORT = 0.65, 0.35
_NEAR_COPY = 0.8
_CLAUSE_END = re.compile("[,;،] |[，；]")


class Evidence:
    """A page's sentences, prepared once for checking all that the model wrote."""

    def __init__(self, text: Text) -> None:
        self._text, self._terms = text, text.terms
        self._by_term = text.terms.counts.tocsc()
        headings = " ".join([text.page.title, *(block.text for block in text.page.blocks if block.role == "heading")])
        self._framing = set(self._terms.keys([*words(FRAMING.get(self._terms.language, "")), *CONNECTIVES]))
        self._known = {*self._terms.vocabulary, *self._terms.keys(words(headings)), *self._framing}

    def sources(self, sentence: str, *, opinion: bool = False) -> list[int]:
        """The indices of the sentences that support it, best first. Empty if the page does not support it."""
        written = words(sentence)
        keys = self._terms.keys(written)
        if any(key not in self._known and self._may_be_name(written, n, key) for n, key in enumerate(keys)):
            return []
        found, shares = self._cover(sorted({key for key in keys if not key.startswith(" ")}))
        if sum(shares) < (_OPINION_SUPPORT if opinion else _STATEMENT_SUPPORT):
            return []
        cited = [self._text.sentences[index] for index in found]
        if not agrees_on_numbers(sentence, [self._text.page.title, *cited], self._terms):
            return []
        return found if opinion or self._agrees_on_negation(sentence, cited, shares[0]) else []

    def _may_be_name(self, written: list[str], place: int, key: str) -> bool:
        """In a script without capitals any content word may be a name, and so may one that opens a sentence."""
        word = written[place]
        if key.startswith(" "):
            return place > 0 and word != word.lower() and word != "I"
        return any(map(str.isalpha, word)) and not word.islower()

    def _cover(self, keys: list[str]) -> tuple[list[int], list[float]]:
        """Greedily, the sentences that hold most of the terms' weight, and the share that each adds."""
        terms = [self._terms.vocabulary[key] for key in keys if key in self._terms.vocabulary]
        unknown = sum(key not in self._terms.vocabulary and key not in self._framing for key in keys)
        if not terms:
            return [], []
        weights = self._terms.idf[terms]
        whole = weights.sum() + unknown * self._terms.idf.max()
        holds = self._by_term[:, terms].sign().tocsr()
        # One shared word is chance: it would let scattered words vouch for a claim that the page never makes.
        related = np.diff(holds.indptr) >= min(2, len(terms))
        found: list[int] = []
        shares: list[float] = []
        while len(found) < _MAX_SOURCES:
            gains = (holds @ weights) * related
            best = int(gains.argmax())
            if gains[best] <= 0:
                break
            found.append(best)
            shares.append(float(gains[best] / whole))
            weights[holds.indices[holds.indptr[best] : holds.indptr[best + 1]]] = 0
        return found, shares

    def _agrees_on_negation(self, sentence: str, cited: list[str], first_share: float) -> bool:
        if NEGATION.search(sentence):
            return any(map(NEGATION.search, cited))
        negated = filter(NEGATION.search, _CLAUSE_END.split(cited[0]))
        return not (first_share >= _NEAR_COPY and any(self._repeats(sentence, clause) for clause in negated))

    def _repeats(self, sentence: str, clause: str) -> bool:
        """Whether the sentence repeats the clause's content, and so must keep its negation."""
        in_sentence, in_clause = (set(self._terms.lookup(text).tolist()) for text in (sentence, clause))
        content = {term for term in in_clause if not self._terms.is_stop[term]}
        return len(content & in_sentence) >= min(2, len(content) / 2)
