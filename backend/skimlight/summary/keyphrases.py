"""Key phrases: the best runs of words, as the page writes them and without near-duplicates."""

import numpy as np

from skimlight.language import Text
from skimlight.language.cues import has_cue
from skimlight.language.fitness import Fitness
from skimlight.language.terms import Ints, Terms, common_words, fold
from skimlight.summary.runs import scored_runs

_MOST_PHRASES = 6
_CONSIDERED = 30
_ROOT = 5  # letters, which "matrix" and "matrices" share though their stems differ
_LEAST_SHARE = 0.06
"""Of the best phrase's score. Fewer phrases are better than poor ones."""


def keyphrases(text: Text, fitness: Fitness) -> tuple[str, ...]:
    terms = text.terms
    runs = scored_runs(text, fitness.is_prose)
    scores = np.round(runs.scores, 9)
    least = _LEAST_SHARE * scores.max(initial=0)
    phrases: dict[str, set[str]] = {}
    keys = list(terms.vocabulary)
    good = np.flatnonzero(scores > least)
    for best in good[np.argsort(-scores[good], kind="stable")[:_CONSIDERED]].tolist():
        if len(phrases) == _MOST_PHRASES:
            break
        found = np.flatnonzero(runs.numbers == best)[:7]
        places, size = runs.places[found], int(runs.sizes[found[0]])
        run = terms.word_terms[places[0] : places[0] + size].tolist()
        own = {keys[term][:_ROOT] for term in run if not terms.is_stop[term]}
        if any(2 * len(own & other) > min(len(own), len(other)) for other in phrases.values()):
            continue
        phrase = _as_written(terms, places, size)
        if _names_something(phrase, terms.language) and not any(_overlap(phrase, other) for other in phrases):
            phrases[phrase] = own
    return tuple(phrases)


def _as_written(terms: Terms, places: Ints, size: int) -> str:
    """The commonest spelling, less a possessive ending."""
    spans = zip(terms.word_tokens[places].tolist(), terms.word_tokens[places + size - 1].tolist(), strict=True)
    spellings = [terms.tokens[first : last + 1].tolist() for first, last in spans]
    written = [terms.forms[form] for form in max(spellings, key=spellings.count)]
    if terms.language == "sv" and written[-1].endswith("s") and written[-1][:-1] in terms.forms:
        written[-1] = written[-1][:-1]
    phrase = "".join(written)
    return phrase.removesuffix("'s").removesuffix("’s").removesuffix(":s")


def _names_something(phrase: str, language: str) -> bool:
    if not 1 < len(phrase) <= 50 or has_cue(phrase, "furniture", language):
        return False
    if phrase[0].isupper() and any(map(str.isupper, phrase[1:])):
        return True
    is_common = phrase.islower() and fold(phrase, language) in common_words(language)
    return not (is_common or has_cue(phrase, "vague", language))


def _overlap(phrase: str, other: str) -> bool:
    """True of "cyber security" and "cybersecurity", and of a word and its compound."""
    shorter, longer = sorted((text.lower().replace(" ", "").replace("-", "") for text in (phrase, other)), key=len)
    return shorter in longer and len(shorter.encode()) > 4
