"""langdetect, given one script's languages at a time.

Its own loading takes most of a second, so its table of probabilities is filled here, a row at a time. That relies on
its internals: the version is pinned, and a test compares the results with those of its own loading.
"""

from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import msgspec
from langdetect import PROFILES_DIRECTORY, DetectorFactory, LangDetectException

SHARED_SCRIPTS = {
    "LATIN": (
        *("af", "ca", "cs", "cy", "da", "de", "en", "es", "et", "fi", "fr", "hr", "hu", "id", "it", "lt"),
        *("lv", "nl", "no", "pl", "pt", "ro", "sk", "sl", "so", "sq", "sv", "sw", "tl", "tr", "vi"),
    ),
    "CYRILLIC": ("bg", "mk", "ru", "uk"),
    "ARABIC": ("ar", "fa", "ur"),
    "DEVANAGARI": ("hi", "mr", "ne"),
}


class _Profile(msgspec.Struct):
    freq: dict[str, int]
    n_words: list[int]


class _Probabilities(dict[str, list[float]]):
    """langdetect's table of each n-gram's probability in each language, with a row worked out when it is read."""

    def __init__(self, profiles: list[_Profile]) -> None:
        super().__init__(dict.fromkeys(chain.from_iterable(profile.freq for profile in profiles), []))  # noqa: RUF024
        self._profiles = profiles
        self._row = lru_cache(maxsize=4096)(self._work_out)

    def __getitem__(self, gram: str) -> list[float]:
        return self._row(gram)

    def _work_out(self, gram: str) -> list[float]:
        order = len(gram) - 1
        return [profile.freq.get(gram, 0) / profile.n_words[order] for profile in self._profiles]


@cache
def _profile(language: str) -> _Profile:
    return msgspec.json.decode(Path(PROFILES_DIRECTORY, language).read_bytes(), type=_Profile)


@cache
def _factory(script: str) -> DetectorFactory:
    """Whole before it is returned, unlike langdetect's global one, which misleads threads while it loads."""
    factory = DetectorFactory()
    factory.seed = 0
    factory.langlist = SHARED_SCRIPTS[script]
    factory.word_lang_prob_map = _Probabilities([_profile(language) for language in factory.langlist])
    return factory


def likely_languages(sample: str, script: str, trials: int) -> dict[str, float]:
    """The probability of each language that langdetect thinks possible, highest first."""
    detector = _factory(script).create()
    detector.n_trial = trials
    detector.append(sample)
    try:
        return {guess.lang: guess.prob for guess in detector.get_probabilities()}
    except LangDetectException:
        return {}


def familiarity(words: list[str], language: str) -> float:
    """The share of the words' letter triples that are usual in the language."""
    triples = [f" {word} "[start : start + 3] for word in words for start in range(len(word))]
    return sum(map(_profile(language).freq.__contains__, triples)) / max(1, len(triples))
