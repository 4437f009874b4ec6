"""The short phrases in which some documents use some words."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from skimlight.digests.collection import Collection
from skimlight.language.terms import Bools, Terms

_PLACES_READ = 16
_MOST_WORDS = 5
_JOINTS = frozenset({"", " ", "-", " & "})

Phrase = tuple[int, ...]


@dataclass
class Usage:
    documents: set[int] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)

    @property
    def spelling(self) -> str:
        return max(self.spellings, key=lambda spelling: (self.spellings[spelling], not spelling.isupper()))


def phrases_around(collection: Collection, members: list[int], is_seed: Bools) -> dict[Phrase, Usage]:
    """Each phrase holds a seed term, crosses no punctuation, and has no stop word at either end."""
    usages: dict[Phrase, Usage] = defaultdict(Usage)
    for member in members:
        title = (collection.titles[member], collection.title_words[member])
        for terms, words in (title, (collection.texts[member].terms, collection.body_words[member])):
            for start, stop, spelling in _runs(terms, set(np.flatnonzero(is_seed[words])[:_PLACES_READ].tolist())):
                usage = usages[tuple(words[start:stop].tolist())]
                usage.documents.add(member)
                usage.spellings[spelling] += 1
    return dict(usages)


def fragments(usages: dict[Phrase, Usage]) -> set[Phrase]:
    """The phrases that are hardly used but as a part of one longer phrase, such as "York Times"."""
    return {
        part
        for phrase, usage in usages.items()
        if len(usage.documents) > 1
        for size in range(1, len(phrase))
        for part in (phrase[:size], phrase[size:])
        if part in usages and usage.spellings.total() >= 0.8 * usages[part].spellings.total()
    }


def _runs(terms: Terms, seeds: set[int]) -> Iterator[tuple[int, int, str]]:
    for start in sorted({start for seed in seeds for start in range(max(0, seed - _MOST_WORDS + 1), seed + 1)}):
        if terms.is_stop[terms.word_terms[start]]:
            continue
        tokens = terms.word_tokens[start : start + _MOST_WORDS].tolist()
        forms = [terms.forms[form] for form in terms.tokens[tokens[0] : tokens[-1] + 1].tolist()]
        ends = [token - tokens[0] + 1 for token in tokens]
        for size, end in enumerate(ends, 1):
            if size > 1 and "".join(forms[ends[size - 2] : end - 1]) not in _JOINTS:
                break
            stop = start + size
            if not (terms.is_stop[terms.word_terms[stop - 1]] or seeds.isdisjoint(range(start, stop))):
                yield start, stop, "".join(forms[:end])
