"""Whether a sentence says what a summary has already said."""

from collections import Counter, defaultdict, deque
from itertools import chain

from skimlight.language import Text

_REMEMBERED = 8  # sentences a term, which keeps a long summary linear
_MOST_TERMS = 0.7
_FEWEST_SHARED = 5


def is_repeat(shared: int, size: int, earlier_size: int) -> bool:
    """Whether a sentence says nearly the same as an earlier one, by their numbers of terms and how many they share."""
    return shared >= _MOST_TERMS * size or shared >= max(_FEWEST_SHARED, _MOST_TERMS * earlier_size)


class Said:
    """The sentences of a summary in the making."""

    def __init__(self, text: Text) -> None:
        self._sentences, self._terms = text.sentences, text.terms.cells.of_row
        self._wordings: set[str] = set()
        self._holders: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self._sizes: dict[int, int] = {}

    def add(self, index: int) -> None:
        self._wordings.add(self._sentences[index])
        terms = self._terms(index)
        self._sizes[index] = len(terms)
        for term in terms:
            self._holders[term].append(index)

    def lacks(self, index: int) -> bool:
        """Whether no sentence of the summary is the same letter for letter."""
        return self._sentences[index] not in self._wordings

    def repeats(self, index: int) -> bool:
        """Whether one sentence of the summary says nearly the same."""
        if not self.lacks(index):
            return True
        terms = self._terms(index)
        shared = Counter(chain.from_iterable(filter(None, map(self._holders.get, terms))))
        return any(is_repeat(count, len(terms), self._sizes[other]) for other, count in shared.most_common(3))
