"""A sentence scores (nouns + named entities) / words, as a part-of-speech tagger finds them."""

import re
import warnings
from collections.abc import Callable
from itertools import groupby

import numpy as np
import rjieba
from textblob.en import parser

from skimlight.errors import InvalidRequestError
from skimlight.language import Text
from skimlight.language.terms import words
from skimlight.rank.protocol import Goal, best_first

_NOUN_TAGS = ("NN", "n")  # prefixes, in the English and the Chinese tag set
_NAME_TAGS = ("NNP", "nr", "ns", "nt", "nz")
_CLITIC = re.compile(r"(?<=\w)(n't|'\w\w?)$")  # left on, "didn't" is an unknown word, and so a noun

# TextBlob loads its lexicon on first use, unsafely among threads, and leaves the file for the collector to close.
with warnings.catch_warnings(action="ignore", category=ResourceWarning):
    parser.find_tags(["load"])


def rank(text: Text, _goal: Goal) -> list[int]:
    return best_first(np.array([score(sentence, text.terms.language) for sentence in text.sentences]))


def score(sentence: str, language: str) -> float:
    """Proper nouns count as nouns, and each run of them as one named entity besides."""
    if language not in _TAGGERS:
        raise InvalidRequestError(
            "unsupported-language",
            f"The method 'entities' reads English and Chinese, and this text is in {language!r}. Use another method.",
        )
    tags = _TAGGERS[language](sentence)
    nouns = sum(tag.startswith(_NOUN_TAGS) for tag in tags)
    names = sum(is_name for is_name, _ in groupby(tag.startswith(_NAME_TAGS) for tag in tags))
    return (nouns + names) / max(1, len(tags))


def _english_tags(sentence: str) -> list[str]:
    tokens = [_CLITIC.sub("", word) for word in words(sentence.replace("\u2019", "'"))]
    return [tag for _, tag in parser.find_tags(tokens)]


def _chinese_tags(sentence: str) -> list[str]:
    return [tag for token, tag in rjieba.tag(sentence) if any(map(str.isalnum, token))]


_TAGGERS: dict[str, Callable[[str], list[str]]] = {"en": _english_tags, "zh": _chinese_tags}
