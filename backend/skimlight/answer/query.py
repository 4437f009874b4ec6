"""What a query says: its words, the type of answer that it asks for, and other words for the same things."""

import re
import tomllib
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from skimlight.language.endings import is_question
from skimlight.language.script import HAN, KANA, THAI, UNSPACED
from skimlight.language.terms import fold, stems, words

if TYPE_CHECKING:
    from opencc import OpenCC

FIGURE_TYPES = ("price", "share", "duration", "date", "figure")
NAME_TYPES = ("name", "place")
_QUESTION_WORDS = ("what", "how", "any")  # those that tell no type
_MOST_WORDS = 64
_KEYWORD_WORDS = 3
_HAN, _KANA = re.compile(f"[{HAN}]"), re.compile(f"[{KANA}]")
_INSIDE_WORD = f"[^\\W{UNSPACED}{THAI}]"
_WORD_EDGE = f"(?:(?<!{_INSIDE_WORD})|(?!{_INSIDE_WORD}))"


class QuestionType(NamedTuple):
    name: str
    asks: re.Pattern[str]
    answers: re.Pattern[str]


class Query:
    def __init__(self, text: str) -> None:
        self.text = text
        self.is_chinese = bool(_HAN.search(text)) and not _KANA.search(text)
        plain = simplified(text) if self.is_chinese else text
        self.words = words(plain)[:_MOST_WORDS]
        folded = fold(plain, "en")
        self.types = [kind for kind in question_types() if kind.asks.search(folded)]
        self.asks = bool(self.types) or is_question(text) or any(word.lower() in _QUESTION_WORDS for word in self.words)
        self.is_keyword = len(self.words) <= _KEYWORD_WORDS and not self.asks
        """It names a subject to focus on, and asks nothing."""


@cache
def question_types() -> tuple[QuestionType, ...]:
    def pattern(choices: list[str]) -> re.Pattern[str]:
        return re.compile(rf"(?=\S){_WORD_EDGE}(?:{'|'.join(choices)}){_WORD_EDGE}")

    table = tomllib.loads(files(__package__).joinpath("question_types.toml").read_text("utf-8"))
    return tuple(QuestionType(name, pattern(row["asks"]), pattern(row["answers"])) for name, row in table.items())


@cache
def related_stems() -> dict[str, set[str]]:
    """For an English stem, the others that may stand for it."""
    related: dict[str, set[str]] = defaultdict(set)
    for line in files(__package__).joinpath("related_words.txt").read_text("utf-8").splitlines():
        group = set(stems(line.partition("#")[0].split(), "en"))
        for stem in group:
            related[stem] |= group - {stem}
    return dict(related)


def simplified(text: str) -> str:
    """The text in Simplified Chinese, with each character in its place."""
    converted: str = _converter().convert(text)
    return converted if len(converted) == len(text) else text


@cache
def _converter() -> OpenCC:
    from opencc import OpenCC

    return OpenCC("t2s")
