"""Which sentences state the same fact, and which only seem to."""

import re

import numpy as np

from skimlight.digests.collection import Collection, with_values
from skimlight.language.figures import plain_figure
from skimlight.language.terms import unit_rows, words
from skimlight.summary.novelty import is_repeat

# Likeness is the cosine times the root of the number of terms in common, since short sentences meet by chance.
_SAME_FACT, _SAME_POINT = 1.15, 0.8
_QUERY_WORD_WEIGHT = 0.5  # every answer has these, whatever it says
_COMMON = 12  # sentences. A term that is in more is the subject at large, and says less of any one fact.
_MOST_COMPARED = 100
_FIGURE = re.compile(
    r"\d+(?:[.,٫٬]\d+)*|[二两兩三四五六七八九十百千万萬亿億]+"
    r"|\b(?:two|three|(?:four|five|six|seven|eight?|nine|thir|fif|for(?=ty)|twen)(?:teen|ty)?|ten|twelve|\w+llion)\b"
)
_NEGATION = re.compile(
    r"\b(not?|never|none|neither|cannot|nicht|kein\w*|inte|ikke|ingen|aldrig|niet|geen|nie|pas|jamais|non|não|nunca"
    r"|tidak|bukan|tak|değil\w*|yok|ei|не|нет|لا|لم|لن|ليس|نیست\w*|نمی\w*|नहीं)(?![\w-])|n['’]t\b|[不没沒未않없]|ない|ません"
)


class Agreement:
    """Compares the sentences of a collection, which go by their rows."""

    def __init__(self, collection: Collection, *, is_brief: bool) -> None:
        """In a brief overview even one point, made two ways, is a repeat. Otherwise it takes the same fact."""
        self._collection, self._least = collection, _SAME_POINT if is_brief else _SAME_FACT
        self._held = held = collection.sentence_counts.sign()
        self._rarity = np.minimum(1, np.sqrt(_COMMON / np.maximum(held.sum(axis=0), 1)))
        weights = np.sqrt(collection.informativeness) * np.where(collection.is_asked, _QUERY_WORD_WEIGHT, 1)
        self._unit = unit_rows(with_values(held, weights[held.indices]))
        self._sizes: list[int] = np.diff(held.indptr).tolist()
        self._nearest: dict[int, dict[int, float]] = {}

    def repeats(self, row: int) -> list[int]:
        """The sentences that add little to this one, itself among them."""
        figures = self._figures(row)
        return [row, *(o for o in self._near(row) if self._figures(o) <= figures and not self._conflict(row, o))]

    def supporters(self, row: int) -> list[int]:
        """The other texts that state the same fact, with the same figures."""
        same = [o for o in self._same(row) if self._figures(o) == self._figures(row) and not self._conflict(row, o)]
        return sorted(set(self._collection.owners[same].tolist()))

    def rivals(self, row: int) -> list[int]:
        """Other texts' sentences that say nearly the same, but with another figure or name, or a negation."""
        return [other for other in self._same(row) if self._conflict(row, other)]

    def _same(self, row: int) -> list[int]:
        owners = self._collection.owners
        return [o for o, likeness in self._near(row).items() if likeness >= _SAME_FACT and owners[o] != owners[row]]

    def _near(self, row: int) -> dict[int, float]:
        """The rows on the same point or in nearly the same words, the nearest first, with their likeness."""
        if row not in self._nearest:
            terms, sizes, owners = self._unit[[row]].toarray()[0], self._sizes, self._collection.owners
            shared = self._held @ np.sign(terms)
            likeness = np.round(self._unit @ terms * np.sqrt(self._held @ (np.sign(terms) * self._rarity)), 9)
            found = np.flatnonzero(likeness >= _SAME_POINT / 2)
            # One author seldom makes a point twice, so within a text it takes nearly the same words.
            self._nearest[row] = {
                other: likeness[other]
                for other in found[np.argsort(-likeness[found], kind="stable")[:_MOST_COMPARED]].tolist()
                if (likeness[other] >= self._least and owners[other] != owners[row])
                or is_repeat(shared[other], sizes[other], sizes[row])
            }
        return self._nearest[row]

    def _figures(self, row: int) -> set[str]:
        return set(map(plain_figure, _FIGURE.findall(self._collection.sentence(row).lower())))

    def _conflict(self, row: int, other: int) -> bool:
        figures, others = self._figures(row), self._figures(other)
        first, second = (self._collection.sentence(one) for one in (row, other))
        if (figures - others and others - figures) or _is_negated(first) != _is_negated(second):
            return True
        # With all else alike, one word for another is the very point: "rose" and "fell", or two names.
        changed = [set(words(one)) - set(words(another)) for one, another in ((first, second), (second, first))]
        is_swap = all(len(own) == 1 for own in changed) and len(set(map(str.lower, set.union(*changed)))) == 2
        return is_swap or all(0 < len(own) <= 3 and all(word[0].isupper() for word in own) for own in changed)


def _is_negated(sentence: str) -> bool:
    return _NEGATION.search(sentence.lower()) is not None
