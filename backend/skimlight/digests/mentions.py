"""Joins the documents' outlines, to find the things that several of them list."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from msgspec.structs import replace

from skimlight.digests.collection import Collection
from skimlight.digests.records import Mention
from skimlight.language.specificity import specificity
from skimlight.language.terms import Terms
from skimlight.summary.links import cite_quotes
from skimlight.summary.outline import Item

_MOST_MENTIONS = 10
_NUMBERING = re.compile(r"^\W*(?:(?:step|tip|no\.|nr\.|#) ?\d\d?\b|\d\d?(?:[.):、]| [-–—|]))(?!\d)\W*", re.IGNORECASE)
_SEPARATOR = re.compile(r" [-–—|/] |[:,] |[：，—–(（)）]")
_PIECE = re.compile(r"\d+|[^\W\d_]+")
_OTHER_MODEL = re.compile(r"\d+|[a-z]|air|lite|max|mini|plus|pro|se|ultra|xl|ii+|iv")
_SPECIFIC_WORD = 0.7
_SAME_SPELLING = 0.9

Key = tuple[str, ...]
"""The words and numbers that tell a name from others, in lower case and without accents."""


def mentions(collection: Collection, outlines: Mapping[int, Sequence[Item]]) -> tuple[Mention, ...]:
    """The things in the outlines of two or more texts, the most named first. Outlines go by their texts' numbers."""
    is_subject = collection.is_asked | (collection.title_counts.sign().mean(axis=0) > 0.5)
    subject = {term for term, number in collection.vocabulary.items() if is_subject[number]}
    named = [
        (key, name, number, place)
        for number, outline in outlines.items()
        for place, (key, name) in enumerate(_names(outline, collection.texts[number].terms, subject))
        if key
    ]
    things: dict[Key, dict[int, tuple[str, int]]] = defaultdict(dict)
    by_start: dict[str, list[Key]] = defaultdict(list)
    for key, name, number, place in sorted(named, key=lambda entry: len(entry[0])):
        known = by_start["".join(key)[:3]]
        thing = next((other for other in reversed(known) if _is_same(other, key)), key)
        if thing not in things:
            known.append(key)
        things[thing].setdefault(number, (name, place))

    def mention(places: dict[int, tuple[str, int]]) -> Mention:
        names = [name for name, _ in places.values()]
        lines = tuple(
            replace(line, document=collection.sources[number].id)
            for number, (_, place) in sorted(places.items())
            for line in cite_quotes(collection.texts[number], [outlines[number][place]])
        )
        commonest = max(names, key=lambda name: (names.count(name), -len(name)))
        return Mention(commonest, tuple(collection.sources[number].id for number in sorted(places)), lines)

    ranked = sorted(things.values(), key=lambda places: (-len(places), sum(place for _, place in places.values())))
    return tuple(mention(places) for places in ranked[:_MOST_MENTIONS] if len(places) > 1)


def _names(outline: Sequence[Item], terms: Terms, subject: Container[str]) -> Iterator[tuple[Key, str]]:
    """Each line's name, without its number and tagline. An everyday word alone is no name, and has an empty key."""
    lines = [[part.strip(" .!") for part in _SEPARATOR.split(_NUMBERING.sub("", item.name))] for item in outline]
    openings = Counter(part.lower().partition(" ")[0] for parts in lines for part in parts)

    def key_of(part: str) -> Key:
        pieces = _PIECE.findall(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", part)).lower())
        paired = zip(pieces, terms.keys(pieces), strict=True)
        return tuple(piece for piece, term in paired if term not in subject and not term.startswith(" "))

    def is_everyday(word: str) -> bool:
        return bool(specificity(terms.keys([word]), terms.language).sum() < _SPECIFIC_WORD)

    def is_tagline(part: str) -> bool:
        """Such as "Best value", in a list where several begin so, or a label that several have, such as "Myth"."""
        return openings[first := part.lower().partition(" ")[0]] > 2 and (is_everyday(first) or " " not in part)

    for parts in lines:
        name = next((part for part in parts if key_of(part) and not is_tagline(part)), parts[0])
        key = key_of(name)
        yield () if len(key) == 1 and is_everyday(key[0]) else key, name


def _is_same(short: Key, long: Key) -> bool:
    """Whether they differ only in spelling, or by words at the end that make no other model of the thing."""
    if [*filter(_OTHER_MODEL.fullmatch, short)] != [*filter(_OTHER_MODEL.fullmatch, long)]:
        return False
    joined = "".join(short)
    return joined in accumulate(long) or SequenceMatcher(None, joined, "".join(long)).ratio() >= _SAME_SPELLING
