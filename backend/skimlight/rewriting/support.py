"""Finds the page's sentences that bear out a written one, and finds none for an invention."""

import unicodedata

import numpy as np

from skimlight.language import Text
from skimlight.language.terms import fold, words
from skimlight.rewriting.lexicon import FRAMING, NEGATION, NUMBER, NUMBER_WORDS

_MOST_SOURCES = 3
# The share of a sentence's weight that its sources must hold. An opinion needs more words of its own.
_STATEMENT_SUPPORT, _OPINION_SUPPORT = 0.65, 0.35
_NEAR_COPY = 0.8


class Evidence:
    def __init__(self, text: Text) -> None:
        self._text, self._terms = text, text.terms
        self._by_term = text.terms.counts.tocsc()
        headings = " ".join([text.page.title, *(block.text for block in text.page.blocks if block.role == "heading")])
        self._framing = set(self._terms.keys(words(FRAMING.get(self._terms.language, ""))))
        self._known = {*self._terms.vocabulary, *self._terms.keys(words(headings)), *self._framing}

    def sources(self, sentence: str, *, opinion: bool = False) -> list[int]:
        """The indices of the sentences that support it, best first."""
        written = words(sentence)
        keys = self._terms.keys(written)
        if any(key not in self._known and self._may_be_name(written, n, key) for n, key in enumerate(keys)):
            return []
        found, shares = self._cover(sorted({key for key in keys if not key.startswith(" ")}))
        if sum(shares) < (_OPINION_SUPPORT if opinion else _STATEMENT_SUPPORT):
            return []
        cited = [self._text.sentences[index] for index in found]
        if not self._numbers(sentence) <= self._numbers(" ".join([self._text.page.title, *cited])):
            return []
        return found if opinion or _agrees_on_negation(sentence, cited, shares[0]) else []

    def _may_be_name(self, written: list[str], place: int, key: str) -> bool:
        """In a script without capitals any content word may be a name, and so may one that opens a sentence."""
        word = written[place]
        if key.startswith(" "):
            return place > 0 and word != word.lower() and word != "I"
        return any(map(str.isalpha, word)) and not word.islower()

    def _cover(self, keys: list[str]) -> tuple[list[int], list[float]]:
        """Greedily, the sentences that hold most of the terms' weight, and the share that each adds."""
        terms = [self._terms.vocabulary[key] for key in keys if key in self._terms.vocabulary]
        strangers = sum(key not in self._terms.vocabulary and key not in self._framing for key in keys)
        if not terms:
            return [], []
        weights = self._terms.idf[terms]
        whole = weights.sum() + strangers * self._terms.idf.max()
        holds = self._by_term[:, terms].sign().tocsr()
        # One shared word is chance: it would let scattered words vouch for a claim that the page never makes.
        related = np.diff(holds.indptr) >= min(2, len(terms))
        found: list[int] = []
        shares: list[float] = []
        while len(found) < _MOST_SOURCES:
            gains = (holds @ weights) * related
            best = int(gains.argmax())
            if gains[best] <= 0:
                break
            found.append(best)
            shares.append(float(gains[best] / whole))
            weights[holds.indices[holds.indptr[best] : holds.indptr[best + 1]]] = 0
        return found, shares

    def _numbers(self, text: str) -> set[str]:
        """In one spelling, so that 1,200 is 1200, ۳ is 3 and three is 3."""
        figures = ("".join(str(unicodedata.decimal(c, c)) for c in number) for number in NUMBER.findall(text))
        spelled = (NUMBER_WORDS.get(fold(word, self._terms.language)) for word in words(text))
        return {*map(_without_grouping, figures), *filter(None, spelled)}


def _without_grouping(number: str) -> str:
    first, *rest = number.translate(str.maketrans(",٫٬", "...")).split(".")
    return first + "".join(part if len(part) == 3 else f".{part}" for part in rest)


def _agrees_on_negation(sentence: str, cited: list[str], first_share: float) -> bool:
    if NEGATION.search(sentence):
        return any(map(NEGATION.search, cited))
    return not (first_share >= _NEAR_COPY and NEGATION.search(cited[0]))
