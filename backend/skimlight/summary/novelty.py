"""How much of a sentence a summary has already said."""

from collections import Counter, defaultdict

from skimlight.language.terms import Terms

_REMEMBERED = 8  # sentences a term, which keeps a long summary linear
_REPEAT = 0.75
_OVERLAP_PENALTY = 0.65
_RESTATING_PENALTY = 0.3


class Said:
    def __init__(self, terms: Terms) -> None:
        self._cells = terms.cells
        self._holders: dict[int, list[int]] = defaultdict(list)

    def add(self, index: int) -> None:
        for term in self._terms(index):
            self._holders[term].append(index)

    def freshness(self, index: int) -> float:
        """One for a sentence whose terms are all new, and less as the summary holds more of them."""
        terms = self._terms(index)
        said = sum(map(self._holders.__contains__, terms)) / max(1, len(terms))
        return 1 - _OVERLAP_PENALTY * said - _RESTATING_PENALTY * said**3

    def repeats(self, index: int) -> bool:
        """Whether one sentence of the summary says nearly the same."""
        terms, starts = self._terms(index), self._cells.starts
        shared = Counter(other for term in terms for other in self._holders.get(term, ())[-_REMEMBERED:])
        return any(
            count >= _REPEAT * len(terms) or count >= max(5, _REPEAT * (starts[other + 1] - starts[other]))
            for other, count in shared.most_common(3)
        )

    def _terms(self, index: int) -> list[int]:
        starts = self._cells.starts
        return list(self._cells.terms[starts[index] : starts[index + 1]].tolist())
