"""Each sentence's way back to its place in the page."""

import re
import string
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple
from urllib.parse import urldefrag

from skimlight.document import Block, Page, Sentence
from skimlight.language import Text
from skimlight.summary.fragment import GAP, text_directive

_CONTEXT = 32  # characters on each side, by which the extension tells a sentence's occurrences apart
_NEARBY = 120  # characters on each side that a link may quote
_SEARCH_BUDGET = 200_000_000  # bytes, shared by all sentences, so that linking a whole book stays linear
_YOUTUBE_VIDEO = re.compile(r"https://(?:www\.|m\.)?youtube\.com/watch\?(?:[^#]*&)?v=([\w-]+)")
_ASCII_SIGNS = (string.punctuation + string.whitespace).encode()
_ACCENTS_AND_SIGNS = re.compile(rb"\xcc.|\xe2\x80.")  # U+0300 to U+033F and U+2000 to U+203F, in UTF-8


class _Place(NamedTuple):
    block: int
    start: int
    """In the block's text; -1 for words that are not in it as one piece."""
    text: str


def cite(text: Text, index: int) -> Sentence:
    return cite_all(text, [index])[0]


def cite_all(text: Text, indices: Sequence[int]) -> list[Sentence]:
    """The sentences with these numbers, each with its link and the text around it."""
    numbers = text.block_numbers[list(indices)].tolist()
    by_index = {index: place for number in set(numbers) for index, place in _sentences_in(text, number)}
    places = [by_index[index] for index in indices]
    sentences = text.sentences
    cited = []
    for index, place, link in zip(indices, places, _links(text.page, places), strict=True):
        before, after = sentences[index - 1] if index else "", "".join(sentences[index + 1 : index + 2])
        cited.append(_sentence(text.page.blocks[place.block], place.text, index, link, before, after))
    return cited


def cite_quotes(text: Text, quotes: Sequence[tuple[int, str]]) -> list[Sentence]:
    """Cites what is no whole sentence, such as a heading or a table's row, given as its block's number and its text.

    A row's cells are parted by " | ". `index` is that of the first sentence from that block on.
    """
    blocks = text.page.blocks
    places = [_Place(number, blocks[number].text.find(quote), quote) for number, quote in quotes]
    cited = []
    for (number, start, quote), link in zip(places, _links(text.page, places), strict=True):
        above = blocks[number - 1].text if number else ""
        below = blocks[number + 1].text if number + 1 < len(blocks) else ""
        left, _, right = blocks[number].text.partition(quote) if start >= 0 else ("", "", "")
        index = int(text.block_numbers.searchsorted(number))
        cited.append(_sentence(blocks[number], quote, index, link, f"{above} {left}", f"{right} {below}"))
    return cited


def _sentence(block: Block, text: str, index: int, link: str | None, before: str, after: str) -> Sentence:
    prefix, suffix = before.strip()[-_CONTEXT:], after.strip()[:_CONTEXT]
    return Sentence(text, index, link, prefix, suffix, author=block.author, page=block.page, seconds=block.seconds)


def _sentences_in(text: Text, number: int) -> Iterator[tuple[int, _Place]]:
    """The index and place of each sentence in a block."""
    written, end = text.page.blocks[number].text, 0
    for index in range(*text.block_numbers.searchsorted([number, number + 1])):
        sentence = text.sentences[index]
        start = written.find(sentence, end)
        end = start + len(sentence) if start >= 0 else end
        yield index, _Place(number, start, sentence)


def _links(page: Page, places: list[_Place]) -> Sequence[str | None]:
    if not page.url or not places:
        return [None] * len(places)
    address = page.url.partition(":~:")[0]
    blocks = [page.blocks[place.block] for place in places]
    if page.format == "pdf":
        return [f"{urldefrag(address).url}#page={block.page or 1}" for block in blocks]
    if (video := _YOUTUBE_VIDEO.match(address)) and all(block.seconds is not None for block in blocks):
        return [f"https://www.youtube.com/watch?v={video[1]}&t={block.seconds}s" for block in blocks]
    bare, _, fragment = address.partition("#")
    route = fragment if "/" in fragment or fragment.startswith("!") else ""  # which chooses an app's page
    directives = dict(_directives(page, sorted(places)))
    return [f"{bare}#{route}:~:text={directives[place]}" if directives[place] else address for place in places]


def _directives(page: Page, places: list[_Place]) -> Iterator[tuple[_Place, str]]:
    """Reads down the page once, gathering the text that a browser would search before it reaches each place."""
    blocks = page.blocks[: places[-1].block + 2]
    whole = "\n".join(block.text for block in blocks)
    offsets = [0, *accumulate(len(block.text) + 1 for block in blocks)]
    gaps_in = cache(lambda number: [offsets[number] + gap for gap in _gap_offsets(blocks[number])])
    others, above, passed = _folded(f"{page.title}\n{page.other_text}"), bytearray(), 0
    reach = _SEARCH_BUDGET // len(places)

    def is_new(words: str) -> bool:
        folded = _folded(words)
        return above.find(folded, -reach) < 0 and others.find(folded, -reach) < 0

    for place in places:
        start = offsets[place.block] + max(place.start, 0)
        end = start + len(place.text) if place.start >= 0 else offsets[place.block + 1] - 1
        above += _folded(whole[passed:start])
        passed = start
        near = range(max(place.block - 1, 0), min(place.block + 2, len(blocks)))
        shown = partial(_with_gaps, whole, [gap for number in near for gap in gaps_in(number)])
        before, after = shown(max(start - _NEARBY, 0), start), shown(end, end + _NEARBY)
        passage = shown(start, end) if place.start >= 0 else f"{GAP}{place.text}{GAP}"
        yield place, text_directive(before, passage, after, is_new)


def _gap_offsets(block: Block) -> list[int]:
    """Where in the block's text the page shows more, in order."""
    tails = {tail for tail in block.gaps if tail}
    offsets = {0} if "" in block.gaps else set()
    for tail in tails:
        start = -1
        while (start := block.text.find(tail, start + 1)) >= 0:
            offsets.add(start + len(tail))
    return sorted(offsets)


def _with_gaps(text: str, gaps: list[int], start: int, end: int) -> str:
    cuts = [start, *(gap for gap in gaps if start <= gap <= end), end]
    return GAP.join(text[one:other] for one, other in pairwise(cuts))


def _folded(text: str) -> bytes:
    """Without case, accents, spaces and punctuation, so that all that a browser takes for the same words is equal."""
    letters = _without_signs(text).lower()
    return letters if letters.isascii() else _without_signs(unicodedata.normalize("NFD", letters.decode().casefold()))


def _without_signs(text: str) -> bytes:
    return _ACCENTS_AND_SIGNS.sub(b"", text.encode().translate(None, _ASCII_SIGNS))
