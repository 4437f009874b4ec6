"""langdetect, given one script's languages at a time: loading all its profiles its own way takes most of a second."""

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
def _factory(script: str) -> DetectorFactory:
    """Whole before it is returned, unlike langdetect's global one, which misleads threads while it loads."""
    factory = DetectorFactory()
    factory.seed = 0
    factory.langlist = SHARED_SCRIPTS[script]
    files = (Path(PROFILES_DIRECTORY, language).read_bytes() for language in factory.langlist)
    factory.word_lang_prob_map = _Probabilities([msgspec.json.decode(file, type=_Profile) for file in files])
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
