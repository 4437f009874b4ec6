"""Whether a sentence is filler, by a trained table over hashed words."""

from collections.abc import Container
from functools import cache

import numpy as np

from skimlight import models
from skimlight.language.endings import last_mark
from skimlight.language.specificity import slots
from skimlight.language.terms import Floats, Ints, fold, stop_words, words

FILLER_LANGUAGES = ("en", "zh")
"""The others have too few saved pages to learn from."""


@cache
def _weights() -> Floats:
    with np.load(models.WEIGHTS / "digests.npz") as file:
        return np.asarray(file["filler"])


def filler_features(sentence: str, language: str, subject: Container[str], site: str) -> Ints:
    """The slots of a sentence's words, capitals and ends. The folded words of its `subject` tell nothing."""
    written = words(sentence)[:40]
    folded = ["0" if word[0].isdigit() else fold(word, language) for word in written]
    cases = "".join("A" if word[0].isupper() else "a" for word in written)
    site_names, stop = site.split(".")[:-1], stop_words(language)
    plain = ["<site>" if word in site_names else word for word in folded]
    features = [word for word in plain if word not in subject or word in stop]
    ends = [*(f"^{word}" for word in plain[:1]), " ".join(plain[:2]), f"<{cases[:6]}>", f"${last_mark(sentence)}"]
    return slots([*features, *ends, *ends], language)


def filler_chance(features: Ints) -> float:
    """That a sentence is a pitch, a teaser or small talk. Only for FILLER_LANGUAGES."""
    return float(1 / (1 + np.exp(-_weights()[features].sum(dtype=np.float64) / np.sqrt(len(features)))))
