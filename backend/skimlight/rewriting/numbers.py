"""Whether a written sentence has its numbers from its sources."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from skimlight.language.figures import plain_figure
from skimlight.language.terms import Terms, fold, words
from skimlight.rewriting.lexicon import CURRENCY_NAMES, MAGNITUDES, NUMBER_WORDS, ONE, UNITS

_CURRENCY = "[$¢-¥₠-⃀﷼]"
_EXPONENT = re.compile(r"(?<=\d)(?=⁻?[⁰¹²³⁴-⁹])")
_QUANTITY = re.compile(
    rf"(?P<minus>(?<![^\s(])[-−–])?{_CURRENCY}?"
    r"(?P<figure>\d+(?:[.,٫٬]\d+)*(?:[/^]-?\d+)?|[零二两兩三四五六七八九十百千万萬亿億]+)(?= ?(?P<next>[a-zμ%]*))"
)


class _Quantity(NamedTuple):
    value: str
    """With its sign, and any magnitude such as "million"."""
    unit: str | None


def agrees_on_numbers(sentence: str, sources: list[str], terms: Terms) -> bool:
    """Whether each number is in the sources, with the same sign, unit and currency, and counts the same thing."""
    source = ". ".join(sources)
    currencies, quantities, counts = _currencies(source), _quantities(source, terms.language), _counts(source, terms)
    return (
        all(_is_among(quantity, quantities) for quantity in _quantities(sentence, terms.language))
        and (not currencies or _currencies(sentence) <= currencies)
        and all(values <= counts.get(counted, values) for counted, values in _counts(sentence, terms).items())
    )


def _is_among(quantity: _Quantity, others: set[_Quantity]) -> bool:
    """Units are compared only as symbols, since one side may spell its unit out."""
    units = {other.unit for other in others if other.value == quantity.value}
    return bool(units) and (not quantity.unit or bool(units & {quantity.unit, None}))


def _currencies(text: str) -> set[str]:
    return {*re.findall(_CURRENCY, text), *filter(None, map(CURRENCY_NAMES.get, words(text.lower())))}


def _quantities(text: str, language: str) -> set[_Quantity]:
    """The text's numbers in one spelling, so that three is 3, 10⁶ is 10^6, ½ is 1/2 and $4bn is $4 billion."""
    plain = unicodedata.normalize("NFKC", _EXPONENT.sub("^", text)).replace("⁄", "/").replace("^−", "^-")
    spelled = " ".join(_in_figures(word, language) for word in plain.split())
    found = set()
    for match in _QUANTITY.finditer(spelled):
        is_money = match.start("figure") > match.start() + bool(match["minus"])
        magnitude = "million" if is_money and match["next"] == "m" else MAGNITUDES.get(match["next"], "")
        unit = match["next"] if match["next"] in UNITS and not magnitude else None
        found.add(_Quantity("-" * bool(match["minus"]) + plain_figure(match["figure"]) + magnitude, unit))
    # Words such as "dozens" and "million" count as numbers of their own, unless they follow a figure.
    written = [fold(word, language) for word in words(spelled)]
    vague = (word for before, word in pairwise(["", *written]) if not (word in MAGNITUDES and before[-1:].isdigit()))
    return found | {_Quantity(word, None) for word in vague if word in NUMBER_WORDS}


def _in_figures(word: str, language: str) -> str:
    return re.sub(r"[^\W\d]+", lambda part: NUMBER_WORDS.get(fold(part[0], language), part[0]), word)


def _counts(text: str, terms: Terms) -> dict[str, set[str]]:
    """For each term that follows a number, those numbers."""
    written = words(text)
    counts: dict[str, set[str]] = {}
    for (word, _), (_, following) in pairwise(zip(written, terms.keys(written), strict=True)):
        plain = "1" if fold(word, terms.language) in ONE else _in_figures(word, terms.language)
        if plain[0].isdecimal() and not following.startswith(" "):
            counts.setdefault(following, set()).add(plain_figure(plain))
    return counts
