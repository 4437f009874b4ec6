"""Names each topic with a short phrase that occurs in its documents and sets them apart."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from skimlight.digests.collection import Collection
from skimlight.digests.vectors import tfidf
from skimlight.language.terms import Floats, Ints, Terms

_SEEDS = 6
_DOCUMENTS_READ, _PLACES_READ = 20, 16
_MOST_WORDS, _MOST_CHARACTERS = 4, 48
_JOINTS = frozenset({"", " ", "-", " & "})
_TITLE_WEIGHT = 2.0
_QUERY_WORD_WORTH = 0.3
_FURTHER_WORD = 0.6  # a phrase reads better than a word, whatever it adds

Phrase = tuple[int, ...]


def labels(collection: Collection, topics: list[list[int]]) -> list[str]:
    """No two are the same, as long as the topics have other phrases to offer."""
    vectors = tfidf(collection.body_counts + _TITLE_WEIGHT * collection.title_counts)
    everywhere = vectors.sum(axis=0)
    found: list[str] = []
    for topic in topics:
        own = vectors[topic]
        inside, users = own.sum(axis=0), np.bincount(own.indices, minlength=len(everywhere))
        apart = np.maximum(inside / len(topic) - (everywhere - inside) / (vectors.shape[0] - len(topic)), 1e-6)
        telling = apart * np.maximum(users - 0.9, 0) ** 0.5 * collection.substance**2 * ~collection.is_asked
        ranked = _ranked_phrases(collection, topic, telling / max(telling.max(), 1e-12))
        taken = {label.casefold() for label in found}
        found.append(next((label for label in ranked if label.casefold() not in taken), ranked[0]))
    return found


def _ranked_phrases(collection: Collection, topic: list[int], telling: Floats) -> list[str]:
    used = np.flatnonzero(telling)
    is_seed = np.zeros(len(telling), np.bool_)
    is_seed[used[np.argsort(-np.round(telling[used], 9), kind="stable")[:_SEEDS]]] = True
    users: dict[Phrase, set[int]] = defaultdict(set)
    spellings: dict[Phrase, Counter[str]] = defaultdict(Counter)
    for member in topic[:_DOCUMENTS_READ]:
        title = (collection.titles[member], collection.title_words[member])
        for terms, words in (title, (collection.texts[member].terms, collection.body_words[member])):
            for start, stop, spelling in _phrases(terms, np.flatnonzero(is_seed[words])[:_PLACES_READ]):
                phrase = tuple(words[start:stop].tolist())
                users[phrase].add(member)
                spellings[phrase][spelling] += 1

    most_users = max(map(len, users.values()), default=1)

    def worth(phrase: Phrase) -> float:
        """That of its best word and some of that of the others, for as many documents as use the whole phrase."""
        words = [word for word in set(phrase) if not collection.is_stop[word]]
        best, *others = sorted((_QUERY_WORD_WORTH if collection.is_asked[word] else telling[word] for word in words), reverse=True)
        further = sum(value + _FURTHER_WORD for value in others[:2]) / 2
        reach = ((len(users[phrase]) - 0.8) / most_users) ** 0.5
        return round((best + further) * reach * 0.95 ** len(phrase), 9)

    return [_as_label(spellings[phrase]) for phrase in sorted(users, key=worth, reverse=True)[:_SEEDS]] or ["…"]


def _phrases(terms: Terms, places: Ints) -> Iterator[tuple[int, int, str]]:
    """The runs of words around these places that cross no punctuation, and have no stop word at either end."""
    starts = sorted({start for place in places.tolist() for start in range(max(0, place - _MOST_WORDS + 1), place + 1)})
    seeds = set(places.tolist())
    for start in starts:
        if terms.is_stop[terms.word_terms[start]]:
            continue
        tokens = terms.word_tokens[start : start + _MOST_WORDS].tolist()
        forms = [terms.forms[form] for form in terms.tokens[tokens[0] : tokens[-1] + 1].tolist()]
        ends = [token - tokens[0] + 1 for token in tokens]
        for size, end in enumerate(ends, 1):
            if size > 1 and "".join(forms[ends[size - 2] : end - 1]) not in _JOINTS:
                break
            spelling, stop = "".join(forms[:end]), start + size
            is_whole = not terms.is_stop[terms.word_terms[stop - 1]] and len(spelling) <= _MOST_CHARACTERS
            if is_whole and not seeds.isdisjoint(range(start, stop)):
                yield start, stop, spelling


def _as_label(spellings: Counter[str]) -> str:
    spelling = max(spellings, key=lambda spelling: (spellings[spelling], not spelling.isupper()))
    return spelling[0].title() + spelling[1:] if spelling.partition(" ")[0].islower() else spelling
