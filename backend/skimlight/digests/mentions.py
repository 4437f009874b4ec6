"""Joins the documents' outlines, to find the things that several of them list."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from skimlight.digests.collection import Collection
from skimlight.digests.records import Mention
from skimlight.digests.word_weights import specificity
from skimlight.document import Sentence
from skimlight.language.terms import Terms

_MOST_MENTIONS = 10
_NUMBERING = re.compile(
    r"\W*(?:(?i:step|tip|no|nr|schritt|steg|étape|paso)\.? ?#?\d{1,2}\b|#\d{1,2}[.:]?|\d{1,2}[.):、]|\d{1,2} [-–—|])(?!\d)\W*"
)
_SEPARATOR = re.compile(r" [-–—|/] |[:,] |[：，—–(（)）]| (?=for )")
_PIECE = re.compile(r"\d+|[^\W\d_]+")
_OTHER_MODEL = frozenset({"air", "lite", "max", "mini", "plus", "pro", "se", "ultra", "xl", "ii", "iii", "iv"})
_SPECIFIC_WORD = 0.7
_SAME_SPELLING = 0.9

Key = tuple[str, ...]


def mentions(collection: Collection, outlines: dict[int, Sequence[Sentence]]) -> tuple[Mention, ...]:
    """The things in the outlines of two or more texts, the most named first, and then the earliest named."""
    in_most_titles = collection.title_counts.sign().mean(axis=0) > 0.5
    subject = {
        key for key, number in collection.vocabulary.items() if in_most_titles[number] or collection.is_asked[number]
    }
    named = [
        (key, name, number, place, line)
        for number, outline in outlines.items()
        for place, (line, (key, name)) in enumerate(
            zip(outline, _names(outline, collection.texts[number].terms, subject), strict=True)
        )
        if key
    ]
    groups: dict[Key, dict[int, tuple[str, int, Sentence]]] = defaultdict(dict)
    by_start: dict[str, list[Key]] = defaultdict(list)
    for key, name, number, place, line in sorted(named, key=lambda entry: len(entry[0])):
        known = by_start["".join(key)[:3]]
        same = next((other for other in reversed(known) if _is_same(other, key)), key)
        if same not in groups:
            known.append(key)
        groups[same].setdefault(number, (name, place, replace(line, document=collection.sources[number].id)))

    found = []
    for group in sorted(groups.values(), key=lambda group: (-len(group), sum(entry[1] for entry in group.values()))):
        names, _, lines = zip(*(group[number] for number in sorted(group)), strict=True)
        if len(lines) > 1:
            name = max(names, key=lambda name: (names.count(name), -len(name)))
            found.append(Mention(name, tuple(line.document for line in lines), lines))
    return tuple(found[:_MOST_MENTIONS])


def _names(outline: Sequence[Sentence], terms: Terms, subject: Container[str]) -> Iterator[tuple[Key, str]]:
    """Each line's name without its number and tagline, and the stems by which it is matched."""
    unnumbered = (
        line.text[number.end() :] if (number := _NUMBERING.match(line.text)) else line.text for line in outline
    )
    parts = [
        [part.strip(" .!") for part in _SEPARATOR.split(line) if _PIECE.search(part)] or [""] for line in unnumbered
    ]
    openings = Counter(part.lower().partition(" ")[0] for own in parts for part in own)

    def key_of(part: str) -> Key:
        plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", part))
        return tuple(key for key in terms.keys(_PIECE.findall(plain)) if key not in subject and key[0] != " ")

    def is_tagline(part: str) -> bool:
        """Such as "Best value", in a list where several begin so."""
        first = part.lower().partition(" ")[0]
        return openings[first] > 2 and specificity(terms.keys([first]), terms.language)[0] < _SPECIFIC_WORD

    for own in parts:
        name = next((part for part in own if key_of(part) and not is_tagline(part)), own[0])
        key = key_of(name)
        yield (key if len(key) > 1 or specificity(key, terms.language).sum() >= _SPECIFIC_WORD else ()), name


def _is_same(short: Key, long: Key) -> bool:
    """Whether they differ only in spelling, or by words at the end that make no other model of the thing."""
    rest = long[len(short) :]
    if long[: len(short)] == short:
        return not any(piece.isdigit() or len(piece) == 1 or piece in _OTHER_MODEL for piece in rest)
    figures = [[piece for piece in key if piece.isdigit() or piece in _OTHER_MODEL] for key in (short, long)]
    return figures[0] == figures[1] and SequenceMatcher(None, "".join(short), "".join(long)).ratio() >= _SAME_SPELLING
