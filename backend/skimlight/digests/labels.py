"""Names each topic with a short phrase that occurs in its documents and sets them apart."""

import numpy as np

from skimlight.digests.collection import Collection
from skimlight.digests.vectors import tfidf
from skimlight.document import Block, Page
from skimlight.language import Text
from skimlight.language.terms import Floats, Ints, words
from skimlight.summary.phrases import phrases

_TITLE_WEIGHT = 2.0
_SEEDS = 8  # terms, whose sentences are searched for phrases
_DOCUMENTS_READ, _SENTENCES_READ = 20, 4
_PHRASE_BONUS = 0.25  # a phrase reads better than a word, whatever else it adds
_FORM_WEIGHT = 0.3  # the power of a phrase's chance of being a key phrase
_TOO_LONG = 0.3
_MOST_TERMS = 3
_SECOND = 0.45  # of the first phrase's score


def labels(collection: Collection, topics: list[list[int]]) -> list[str]:
    """No two are the same, as long as the topics have other phrases to offer."""
    if not topics:
        return []
    vectors = tfidf(collection.body_counts + _TITLE_WEIGHT * collection.title_counts)
    everywhere = vectors.sum(axis=0)
    found: list[str] = []
    for topic in topics:
        own = vectors[topic]
        inside, users = own.sum(axis=0), np.bincount(own.indices, minlength=len(everywhere))
        apart = inside / len(topic) - (everywhere - inside) / max(vectors.shape[0] - len(topic), 1)
        telling = np.maximum(apart, 1e-6) * np.sqrt(np.maximum(users - 0.9, 0)) * collection.informativeness**2
        telling[collection.is_asked] *= 1e-3
        ranked = _ranked(collection, topic[:_DOCUMENTS_READ], np.round(telling / telling.max(), 9))
        taken = {label.casefold() for label in found}
        found.append(next((label for label in ranked if label.casefold() not in taken), ranked[0]))
    return found


def _ranked(collection: Collection, members: list[int], telling: Floats) -> list[str]:
    """Labels, best first. `telling` is how well each term sets the topic apart, from 0 to 1."""
    text, owners = _excerpts(collection, members, np.argsort(-telling, kind="stable")[:_SEEDS])
    scores: dict[str, float] = {}
    for phrase, rows, chance in phrases(text):
        best, *others = sorted(telling[collection.numbers(set(text.terms.keys(words(phrase))))], reverse=True) or [0]
        meaning = best + (others[0] / 2 + _PHRASE_BONUS * best if others else 0)
        spread = np.sqrt(len(set(owners[rows])) - 0.9)
        form = chance**_FORM_WEIGHT * (_TOO_LONG if len(others) >= _MOST_TERMS else 1)
        scores[phrase] = round(meaning * spread * form, 9)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)

    def label(phrase: str) -> str:
        """One word says little, so it brings the next best phrase along: "Shoes, skate"."""
        others = (other for other in ranked if scores[other] >= _SECOND * scores[phrase] and len(words(phrase)) == 1)
        second = next((other for other in others if len(other) < 25 and phrase[:4].lower() not in other.lower()), None)
        return _capitalised(phrase, text.terms.language) + (f", {second}" if second else "")

    return [*map(label, ranked[:_SEEDS])] or [(text.sentences[0] or text.sentences[-1])[:40]]


def _excerpts(collection: Collection, members: list[int], seeds: Ints) -> tuple[Text, Ints]:
    """One text of the members' titles and of their sentences that hold most seed terms, and whose each line is."""
    held = collection.sentence_counts[:, seeds].sign().sum(axis=1) * ~collection.is_stock
    lines: list[tuple[int, str]] = []
    for member in members:
        best = np.argsort(-held[collection.rows([member])], kind="stable")[:_SENTENCES_READ]
        lines.append((member, collection.titles[member]))
        lines += [(member, collection.texts[member].sentences[index]) for index in best]
    written = [line for _, line in lines]
    page = Page(tuple(map(Block, written)), " ".join(collection.titles[member] for member in members))
    text = Text(page, collection.texts[members[0]].language, written, np.arange(len(lines)))
    return text, np.array([member for member, _ in lines])


def _capitalised(phrase: str, language: str) -> str:
    """With a capital, but for a name such as "iPhone"."""
    capital = "İ" if phrase[0] == "i" and language in ("az", "tr") else phrase[0].title()
    return capital + phrase[1:] if phrase.partition(" ")[0].islower() else phrase
