"""The languages of snippets, which are too short to be told one by one."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from skimlight.language.script import main_script
from skimlight.language.tags import UNKNOWN, base_language
from skimlight.language.terms import fold, stop_words, words

SHORT_CHARACTERS = 400
_CLEAR_LEAD = 2
_ENOUGH_PLAIN_WORDS = 8


def reconciled(samples: Sequence[str], detected: Sequence[str]) -> list[str]:
    """Each sample takes the usual language of its script, unless its own words speak for the detected one."""
    scripts = [main_script(sample) for sample in samples]
    votes: dict[str | None, Counter[str]] = defaultdict(Counter)
    for sample, script, language in zip(samples, scripts, detected, strict=True):
        if language != UNKNOWN:
            votes[script][language] += len(sample)
    usual = {script: counter.most_common(1)[0][0] for script, counter in votes.items()}
    return [
        own if script not in usual or _differs(sample, own, usual[script]) else usual[script]
        for sample, script, own in zip(samples, scripts, detected, strict=True)
    ]


def _differs(sample: str, own: str, usual: str) -> bool:
    if own in (usual, UNKNOWN):
        return False
    plain = [word for word in words(sample) if word.isalpha() and not word[0].isupper()]
    for_own, for_usual = (_stop_words_among(plain, base_language(language)) for language in (own, usual))
    lead = len(for_own - for_usual) - len(for_usual - for_own)
    return lead >= _CLEAR_LEAD or (len(plain) >= _ENOUGH_PLAIN_WORDS and (lead > 0 or not for_usual))


def _stop_words_among(plain: list[str], language: str) -> set[str]:
    return {word for word in plain if fold(word, language) in stop_words(language)}
