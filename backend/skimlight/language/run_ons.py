"""Cuts text that has no full stops, such as Thai or a transcript, into pieces of a readable size."""

import re
from collections.abc import Iterator

from icu4py.breakers import WordBreaker

from skimlight.language.endings import ends_sentence
from skimlight.language.script import UNSPACED

_PUNCTUATED = re.compile("[,;，；、،]")
# Best first. Each pattern ends where the next piece would start.
_PAUSES = (
    re.compile(r"[;؛] |；"),
    re.compile(r"(?:ครับ|ค่ะ|แล้ว|ด้วย|ได้) (?=[ก-ฮเ-ไ])| (?=อย่างไรก็|นอกจากนี้|ทั้งนี้|ดังนั้น|แต่)"),
    re.compile(r"(?i) (?=(?:so|now|but|okay|and then|today|next|finally|men|så|jadi|tapi|lalu|اما|حالا) )"),
    re.compile(r"[,:،] |[，、：]"),
    re.compile(r"(?<=[ก-๎]{8}) (?=[ก-ฮเ-ไ][ก-๎]{7})(?!และ|หรือ|ซึ่ง|ที่|ของ)"),
    re.compile(r"(?i) (?=(?:and|because|when|if|och|dan|و) )"),
    re.compile(" "),
)
_READABLE_CHARACTERS = 150
_UNSPACED_READABLE_CHARACTERS = 60
SHORTEST_RUN_ON = _UNSPACED_READABLE_CHARACTERS * 3 // 2


def readable_pieces(sentence: str) -> Iterator[str]:
    """The sentence itself, unless it is too long to be one. Commas are a sign that it is, however long."""
    is_unspaced = not sentence[:60].isascii() and len(re.findall(f"[{UNSPACED}]", sentence[:60])) > 25
    size = _UNSPACED_READABLE_CHARACTERS if is_unspaced else _READABLE_CHARACTERS
    written_as_one = _PUNCTUATED.search(sentence) or ends_sentence(sentence)
    if len(sentence) <= size * (6 if written_as_one else 1.5):
        yield sentence
        return
    start = 0
    while len(sentence) - start > size * 3 // 2:
        end = _pause(sentence, start + size // 2, min(start + size * 3 // 2, len(sentence) - size // 4))
        yield sentence[start:end].strip()
        start = end
    yield sentence[start:].strip()


def _pause(text: str, earliest: int, latest: int) -> int:
    """The best kind of pause in the range, and of those the one nearest to its middle."""
    middle = (earliest + latest) // 2
    for pattern in _PAUSES:
        if ends := [pause.end() for pause in pattern.finditer(text, earliest, latest)]:
            return min(ends, key=lambda end: abs(end - middle))
    word_ends = (earliest + end for _, end in WordBreaker(text[earliest:latest], "en").segments())
    return min(word_ends, key=lambda end: abs(end - middle), default=latest)
