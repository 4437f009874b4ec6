"""Each sentence's way back to its place in the page."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from urllib.parse import urldefrag

import numpy as np
from msgspec.structs import replace

from skimlight.document import PROSE_ROLES, Sentence
from skimlight.language import Text
from skimlight.summary.fragment import Surroundings, text_directive

_CONTEXT = 32
_SEARCH_BUDGET = 200_000_000  # characters, shared by all sentences, so that linking a whole book stays linear


def cite(text: Text, index: int) -> Sentence:
    return cite_all(text, [index])[0]


def cite_all(text: Text, indices: Sequence[int]) -> list[Sentence]:
    links = _links(text, indices) if text.page.url and indices else [None] * len(indices)
    sentences = text.sentences
    return [
        Sentence(
            sentences[index],
            index,
            link,
            prefix=sentences[index - 1][-_CONTEXT:] if index else "",
            suffix="".join(sentences[index + 1 : index + 2])[:_CONTEXT],
            author=text.block(index).author,
            page=text.block(index).page,
            seconds=text.block(index).seconds,
        )
        for index, link in zip(indices, links, strict=True)
    ]


def cite_quotes(text: Text, quotes: Sequence[tuple[int, str]]) -> list[Sentence]:
    """Cites what is no whole sentence, such as a heading or a table's row, given as its block's number and its text.

    `index` is that of the first sentence from that block on.
    """
    numbers = np.array([number for number, _ in quotes], np.intp)
    cited = cite_all(Text(text.page, text.language, [quote for _, quote in quotes], numbers), range(len(quotes)))
    places = np.searchsorted(text.block_numbers, numbers).tolist()
    return [replace(sentence, index=place, prefix="", suffix="") for sentence, place in zip(cited, places, strict=True)]


def _links(text: Text, indices: Sequence[int]) -> Sequence[str | None]:
    page = text.page
    address = (page.url or "").partition(":~:")[0]
    if page.format == "pdf":
        return [f"{urldefrag(address).url}#page={text.block(index).page or 1}" for index in indices]
    bare, _, fragment = address.partition("#")
    route = fragment if "/" in fragment or fragment.startswith("!") else ""  # which chooses an app's page
    return [
        f"{bare}#{route}:~:text={text_directive(text.terms.row_tokens(index), around, page.marks_dropped)}"
        for index, around in zip(indices, _surroundings(text, indices), strict=True)
    ]


def _surroundings(text: Text, indices: Sequence[int]) -> Iterator[Surroundings]:
    numbers, terms = text.block_numbers, text.terms
    last = int(numbers[max(indices)])
    others = [text.page.title, *(block.text for block in text.page.blocks[:last] if block.role not in PROSE_ROLES)]
    lines = [line.lower() for line in ("\n".join(others), *text.sentences[: max(indices)])]
    earlier, ends = "\n".join(lines), list(accumulate(len(line) + 1 for line in lines))
    reach = _SEARCH_BUDGET // len(indices)

    def neighbour(index: int, other: int) -> list[str]:
        return terms.row_tokens(other) if 0 <= other < len(numbers) and numbers[other] == numbers[index] else []

    for index in indices:
        before = earlier[max(0, ends[index] - reach) : ends[index]]
        yield Surroundings(before, neighbour(index, index - 1), neighbour(index, index + 1))
