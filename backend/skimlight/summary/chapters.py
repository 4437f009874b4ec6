"""A long summary of a book or a manual has a line for each chapter or main section."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from skimlight.language import Text
from skimlight.language.headings import heading_numbers
from skimlight.language.terms import Ints
from skimlight.rank.auto.labelled_parts import is_back_matter
from skimlight.summary.novelty import Said

_BOOK = 400  # sentences
_FEWEST, _MOST = 3, 120  # chapters
_SMALLEST = 0.1
"""Of the median chapter's size. Smaller sections are such as a dedication or a table of contents."""


def chapters_of(text: Text) -> Ints | None:
    """For each sentence, the number of the block that heads its chapter, or -1. None for a text without chapters."""
    if (len(text.sentences) < _BOOK and text.page.kind != "documentation") or text.page.kind == "thread":
        return None
    blocks, headings = text.page.blocks, heading_numbers(text.page)
    for level in sorted({blocks[number].level for number in headings}):
        starts = [number for number in headings if blocks[number].level <= level]
        chapters = np.array([-1, *starts], np.intp)[np.searchsorted(starts, text.block_numbers, "right")]
        sizes = Counter(chapters[chapters >= 0].tolist())
        if _FEWEST <= len(sizes) <= _MOST and max(sizes.values()) < 0.7 * len(chapters):
            least = _SMALLEST * np.median(list(sizes.values()))
            minor = [number for number, size in sizes.items() if size < least]
            return np.where(np.isin(chapters, minor) | is_back_matter(text), -1, chapters)
    return None


def each_chapter_first(text: Text, ranking: Iterable[int], chapters: Ints) -> Iterator[int]:
    """The ranking, with the best sentence of all and then each chapter's best one moved to the front."""
    waiting = set(chapters.tolist()) - {-1}
    later, rest, said = [], iter(ranking), Said(text)
    for place, index in enumerate(rest):
        if (not place or chapters[index] in waiting) and text.fitness.stands_alone(index) and not said.repeats(index):
            waiting.discard(chapters[index])
            said.add(index)
            yield index
        else:
            later.append(index)
        if not waiting:
            break
    yield from later
    yield from rest
