"""Whether a written sentence has its numbers from its sources."""

from itertools import pairwise

from skimlight.language.figures import plain_figure
from skimlight.language.terms import Terms, fold, words
from skimlight.rewriting.lexicon import CURRENCY, NUMBER, NUMBER_WORDS, ONE


def agrees_on_numbers(sentence: str, sources: list[str], terms: Terms) -> bool:
    """Each number is theirs, with its sign and currency, and counts nothing that they count otherwise."""
    source = ". ".join(sources)
    currencies, counts = set(CURRENCY.findall(source)), _counts(source, terms)
    return (
        _numbers(sentence, terms.language) <= _numbers(source, terms.language)
        and (not currencies or currencies.issuperset(CURRENCY.findall(sentence)))
        and all(numbers <= counts.get(counted, numbers) for counted, numbers in _counts(sentence, terms).items())
    )


def _numbers(text: str, language: str) -> set[str]:
    """In one spelling, so that three is 3."""
    figures = (plain_figure(number.replace("−", "-")) for number in NUMBER.findall(text))
    spelled = (NUMBER_WORDS.get(fold(word, language)) for word in words(text))
    return {*figures, *filter(None, spelled)}


def _counts(text: str, terms: Terms) -> dict[str, set[str]]:
    """For each term that follows a number, those numbers."""
    written = words(text)
    counts: dict[str, set[str]] = {}
    for (word, _), (_, following) in pairwise(zip(written, terms.keys(written), strict=True)):
        numbers = {"1"} if fold(word, terms.language) in ONE else _numbers(word, terms.language)
        if numbers and not following.startswith(" "):
            counts.setdefault(following, set()).update(numbers)
    return counts
