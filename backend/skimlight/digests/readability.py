"""How well a sentence reads among those of other pages, and whether it says anything."""

import re

from skimlight.digests.collection import Collection
from skimlight.digests.filler import FILLER_LANGUAGES, filler_chance, filler_features
from skimlight.digests.records import Source
from skimlight.language.cues import Cue, has_cue
from skimlight.language.endings import is_question
from skimlight.language.terms import stop_words, words

_FEWEST_WORDS = 8
_OF_LEANING, OF_FRAGMENT = 0.6, 0.4
_FILLER_IN_SNIPPET, _FILLER_IN_PAGE, _FILLER_IN_FILE = 0.5, 0.62, 0.75  # chances
_CUES: tuple[Cue, ...] = ("announces", "furniture")
_PIECED_TOGETHER = re.compile(r"\.\.\.|…| [·|»] |•")  # as search engines make snippets
_CAPITAL_MIDWAY = re.compile(r"\w ([A-Z][a-z]+)(?= [a-z])")
_SAID_TWICE = re.compile(r"\b(\w{3,}(?: \w+){0,3}) \1\b", re.IGNORECASE)
_QUOTED = ('"', "“", "„", "”", "«", "「", "``")


def readability(collection: Collection, row: int) -> float:
    """From 0, for filler, to 1, which only a whole statement that needs no other gets."""
    owner, index = collection.place(row)
    source, sentence = collection.sources[owner], collection.sentence(row)
    fitness = source.text.fitness
    fullness = min(1.0, (1 + int(collection.sizes[row])) / (1 + _FEWEST_WORDS))
    is_fragment = not fitness.is_fit(index) or _PIECED_TOGETHER.search(sentence)
    if source.is_snippet and (
        fitness.leans(index) or (is_fragment and fullness < 1) or _is_run_together(source, sentence)
    ):
        return 0
    if collection.is_stock[row] or is_filler(source, sentence):
        return 0
    if is_fragment:
        return fullness * OF_FRAGMENT
    is_speech = index > 0 and sentence.startswith(_QUOTED)  # whose speaker was introduced before it
    if is_speech or is_question(sentence) or not fitness.stands_alone(index):
        return fullness * _OF_LEANING
    return fullness


def is_filler(source: Source, sentence: str) -> bool:
    """Whether it sells, chats, or speaks of the page. Outside the web it takes more to think so."""
    page, language = source.text.page, source.text.terms.language
    chance = 0.0
    if language in FILLER_LANGUAGES:
        chance = filler_chance(filler_features(sentence, language, set(words(page.title.lower())), source.site or ""))
    if page.format != "html":
        return chance > _FILLER_IN_FILE
    if chance > (_FILLER_IN_SNIPPET if source.is_snippet else _FILLER_IN_PAGE):
        return True
    return sentence == page.title or is_question(sentence) or any(has_cue(sentence, cue, language) for cue in _CUES)


def _is_run_together(source: Source, sentence: str) -> bool:
    """Whether an engine has joined a heading to the sentence below it, as in "Tide tables The tables list"."""
    language = source.text.terms.language
    is_restarted = any(word.lower() in stop_words(language) for word in _CAPITAL_MIDWAY.findall(sentence))
    return (is_restarted and language != "de") or _SAID_TWICE.search(sentence) is not None
