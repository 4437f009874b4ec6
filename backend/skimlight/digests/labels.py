"""Names each topic with a short phrase that occurs in its documents and sets them apart."""

import numpy as np

from skimlight.digests.collection import Collection
from skimlight.digests.phrases import Phrase, fragments, phrases_around
from skimlight.digests.vectors import tfidf
from skimlight.language.cues import has_cue
from skimlight.language.terms import Floats

_TITLE_WEIGHT = 2.0
_SEEDS = 6
_DOCUMENTS_READ = 20
_MOST_WORDS, _MOST_CHARACTERS = 4, 60
_QUERY_WORD_WORTH = 0.3
_PHRASE_BONUS = 0.25  # a phrase reads better than a word, whatever else it adds
_ILL_FORMED = 0.55
_CONSIDERED = 15
_COMPANION = 0.45  # of the first phrase's worth


def labels(collection: Collection, topics: list[list[int]]) -> list[str]:
    """No two are the same, as long as the topics have other phrases to offer."""
    vectors = tfidf(collection.body_counts + _TITLE_WEIGHT * collection.title_counts)
    everywhere = vectors.sum(axis=0)
    found: list[str] = []
    for topic in topics:
        own = vectors[topic]
        inside, users = own.sum(axis=0), np.bincount(own.indices, minlength=len(everywhere))
        apart = np.maximum(inside / len(topic) - (everywhere - inside) / (vectors.shape[0] - len(topic)), 1e-6)
        telling = apart * np.sqrt(np.maximum(users - 0.9, 0)) * collection.informativeness**2 * ~collection.is_asked
        ranked = _ranked(collection, topic[:_DOCUMENTS_READ], np.round(telling / telling.max(), 9))
        taken = {label.casefold() for label in found}
        found.append(next((label for label in ranked if label.casefold() not in taken), ranked[0]))
    return found


def _ranked(collection: Collection, members: list[int], telling: Floats) -> list[str]:
    """Labels, best first. `telling` is how well each term sets the topic apart, from 0 to 1."""
    used = np.setdiff1d(collection.counts[members].indices, np.flatnonzero(collection.is_asked))
    is_seed = np.zeros(len(telling), np.bool_)
    is_seed[used[np.argsort(-telling[used], kind="stable")[:_SEEDS]]] = True
    usages = phrases_around(collection, members, is_seed)
    cut_short = fragments(usages)

    def worth(phrase: Phrase) -> float:
        usage = usages[phrase]
        words = (word for word in set(phrase) if not collection.is_stop[word])
        best, *others = sorted(
            (_QUERY_WORD_WORTH if collection.is_asked[w] else telling[w] for w in words), reverse=True
        )
        meaning = best + (others[0] / 2 + _PHRASE_BONUS if others else 0)
        form = _ILL_FORMED ** ((phrase in cut_short) + _is_unwieldy(phrase, usage.spelling))
        return round(float(meaning * form * (len(usage.documents) - 0.8) ** 0.55 * 0.96 ** len(phrase)), 9)

    # Most phrases occur once, and only matter where no other does.
    candidates = [phrase for phrase, usage in usages.items() if len(usage.documents) > 1 or len(phrase) == 1]
    language = collection.languages[members[0]]
    worths = {
        phrase: worth(phrase) * _ILL_FORMED ** (2 * _names_nothing(usages[phrase].spelling, language))
        for phrase in sorted(candidates, key=worth, reverse=True)[:_CONSIDERED]
    }
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)

    def label(phrase: Phrase) -> str:
        """One word says little, so it brings the next best phrase along: "Shoes, skate"."""
        first = usages[phrase].spelling
        others = (
            usages[other].spelling
            for other in ranked
            if len(phrase) == 1 and worths[other] >= _COMPANION * worths[phrase] > 0 and phrase[0] not in other
        )
        second = next((other for other in others if len(other) < 25 and first[:4].lower() not in other.lower()), None)
        return _capitalised(first, language) + (f", {second}" if second else "")

    return [*map(label, ranked)]


def _names_nothing(spelling: str, language: str) -> bool:
    """An adjective, a verb or the like, or only small words of another language, such as "de la"."""
    is_name = " " in spelling and spelling.istitle()
    is_small = spelling.isascii() and not spelling.isupper() and max(map(len, spelling.split())) < 3
    return is_small or (not is_name and has_cue(spelling, "vague", language))


def _is_unwieldy(phrase: Phrase, spelling: str) -> bool:
    """Too long, a lone character, or a name with a stray word before it."""
    first, last = spelling[0], spelling.rpartition(" ")[2][0]
    return (
        len(phrase) > _MOST_WORDS or not 1 < len(spelling) <= _MOST_CHARACTERS or (first.islower() and last.isupper())
    )


def _capitalised(spelling: str, language: str) -> str:
    """With a capital, but for a name such as "iPhone"."""
    capital = "İ" if spelling[0] == "i" and language in ("az", "tr") else spelling[0].title()
    return capital + spelling[1:] if spelling.partition(" ")[0].islower() else spelling
