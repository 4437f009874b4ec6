"""Whether a sentence can be shown away from its page, and which neighbours it needs there."""

from bisect import bisect_left, bisect_right
from functools import cached_property

import numpy as np

from skimlight.document import Block, Page
from skimlight.language.cues import has_cue
from skimlight.language.endings import CLOSERS, FULL_STOPS, QUESTION_MARKS, last_mark
from skimlight.language.quotations import quotations
from skimlight.language.terms import Bools, Ints, Terms

_SEMICOLONS = frozenset(";；؛")
_COLONS = frozenset(":：")
_FEWEST_WORDS, _MOST_WORDS = 5, 90
_LONGEST_PASSAGE = 4


class Fitness:
    """Judges sentences on demand, since a summary looks at only a few of them."""

    def __init__(self, page: Page, sentences: list[str], block_numbers: Ints, terms: Terms) -> None:
        self._page, self._sentences, self._terms = page, sentences, terms
        self._blocks: list[int] = block_numbers.tolist()
        self._fit: dict[int, bool] = {}
        self._leaning: dict[int, bool] = {}
        self._echoing: dict[int, bool] = {}
        self._quotations: dict[int, range | None] = {}

    @cached_property
    def stopped(self) -> Bools:
        """For each sentence, whether it ends as sentences do."""
        return self.asking | np.fromiter(map(FULL_STOPS.__contains__, self._last_marks), np.bool_)

    @cached_property
    def asking(self) -> Bools:
        return np.fromiter(map(QUESTION_MARKS.__contains__, self._last_marks), np.bool_)

    @cached_property
    def is_prose(self) -> Bools:
        """A rough guess for all sentences at once: false of labels, datelines and the lines of a template."""
        return self.stopped | self._listed | (self._terms.sizes > 14)

    def stands_alone(self, index: int) -> bool:
        return self.passage(index) == range(index, index + 1)

    def is_fit(self, index: int) -> bool:
        """A whole sentence of the author's prose: no heading, caption, byline, teaser or fragment."""
        if index not in self._fit:
            sentence, terms = self._sentences[index], self._terms
            self._fit[index] = (
                _FEWEST_WORDS <= terms.sizes[index] <= _MOST_WORDS
                and self._block(index).link_share < 0.7
                and not self._page.title.startswith(sentence.rstrip(".。"))
                and self._is_whole(index)
                and not has_cue(sentence, "furniture", terms.language)
            )
        return self._fit[index]

    def leans(self, index: int) -> bool:
        """Whether the sentence is unclear without the one before it."""
        if index not in self._leaning:
            sentence, language = self._sentences[index], self._terms.language
            self._leaning[index] = has_cue(sentence, "leans", language) and not (index == 0 and self._points_to_title)
        return self._leaning[index]

    def leans_on_heading(self, index: int) -> bool:
        """Whether the sentence opens its section with a word such as "It" that stands for what the heading names."""
        number = self._blocks[index]
        if not number or self._page.blocks[number - 1].role != "heading" or self._blocks[index - 1 : index] == [number]:
            return False
        return self.leans(index) and has_cue(self._sentences[index], "presents", self._terms.language)

    def echoes(self, index: int) -> bool:
        """Whether the sentence is clear alone, but reads better after the one before it."""
        if index not in self._echoing:
            self._echoing[index] = has_cue(self._sentences[index], "echoes", self._terms.language)
        return self._echoing[index]

    def is_rebutted(self, index: int) -> bool:
        """Whether the next sentence opens with a word such as "But", so that this one may be only a concession."""
        following = self._sentences[index + 1 : index + 2]
        return bool(following) and has_cue(following[0], "rebuts", self._terms.language)

    def passage(self, index: int) -> range | None:
        """The shortest run of sentences around this one that reads well alone, if there is one."""
        quotation = self._quotation(index)
        if quotation is None or not self.is_fit(index):
            return None
        start = quotation.start
        while self.leans(start) and not self.leans_on_heading(start) and quotation.stop - start <= _LONGEST_PASSAGE:
            before = self._quotation(start - 1) if self.follows(start) and self.is_fit(start - 1) else None
            if before is None:
                return None
            start = before.start
        return range(start, quotation.stop) if quotation.stop - start <= _LONGEST_PASSAGE else None

    def code(self, index: int) -> str | None:
        """The code that comes straight after the sentence, if that ends in a colon or is part of a thread's answer."""
        number = self._blocks[index]
        following = self._page.blocks[number + 1 : number + 2]
        if not following or following[0].role != "code" or self._blocks[index + 1 : index + 2] == [number]:
            return None
        is_answer = bool(following[0].post) and following[0].post == self._block(index).post
        return following[0].text if is_answer or self._last_marks[index] in _COLONS else None

    def follows(self, index: int) -> bool:
        """Whether the sentence comes straight after another, in the same post and with nothing between them."""
        numbers, block = self._blocks, self._block
        return bool(index and numbers[index] - numbers[index - 1] <= 1 and block(index).post == block(index - 1).post)

    def _block(self, index: int) -> Block:
        return self._page.blocks[self._blocks[index]]

    @cached_property
    def _points_to_title(self) -> bool:
        """Whether the first sentence is clear under the title. A name may look like a pronoun, as in "IT spending"."""
        first = self._sentences[0]
        opens_as_title = " ".join(first.split()[:2]).rstrip(",").casefold() in self._page.title.casefold()
        return opens_as_title or self._page.kind == "thread" or has_cue(first, "presents", self._terms.language)

    @cached_property
    def _is_punctuated(self) -> bool:
        """Thai has no full stops, and neither have many transcripts."""
        sizes = self._terms.sizes
        return bool(sizes[self.stopped].sum() > 0.25 * sizes.sum())

    @cached_property
    def _listed(self) -> Bools:
        """Items that stand for sentences. Minutes, notices and release notes say the main things in such lists."""
        sizes = self._terms.sizes
        is_item = np.array([block.role == "item" for block in self._page.blocks], np.bool_)[self._blocks]
        listed: Bools = is_item & ~self.stopped & (sizes >= 7)
        if sizes[listed].sum() <= sizes.sum() / 3:
            listed[listed] = [self._last_marks[index] in _SEMICOLONS for index in np.flatnonzero(listed)]
        return listed

    @cached_property
    def _last_marks(self) -> list[str]:
        return list(map(last_mark, self._sentences))

    def _is_whole(self, index: int) -> bool:
        sentence, block = self._sentences[index], self._block(index)
        if self._last_marks[index] in _COLONS:
            return self.code(index) is not None
        if sentence.rstrip(CLOSERS).endswith(("..", "…")) or not _brackets_match(sentence):
            return False
        if sentence.startswith(("{", "}")) or sentence.endswith(("{", "}", "???")):  # code, or a blank in a form
            return False
        if sentence.count(" · ") + sentence.count(" | ") > 1:  # a line of author, date and counts
            return False
        if not self._is_punctuated:
            return True
        is_stopped, size = bool(self.stopped[index]), int(self._terms.sizes[index])
        if block.post is not None:  # people post without capitals and full stops
            return is_stopped or (size >= 7 and not sentence[-1].isdigit())
        if _starts_midway(sentence, opens_block=not index or self._blocks[index - 1] != self._blocks[index]):
            return False
        if is_stopped or self._listed[index]:
            return True
        return size >= 10 and (block.role == "standfirst" or sentence in self._page.description)

    def _quotation(self, index: int) -> range | None:
        """The sentences that share a quotation with this one; None where it does not end in its paragraph."""
        if index not in self._quotations:
            start, stop = (bisect(self._blocks, self._blocks[index]) for bisect in (bisect_left, bisect_right))
            self._quotations.update(quotations(self._sentences, start, stop))
        return self._quotations[index]


def _brackets_match(sentence: str) -> bool:
    opened, closed = sentence.count("(") + sentence.count("（"), sentence.count(")") + sentence.count("）")
    is_aside = sentence.startswith(("(", "（", "[")) and sentence.rstrip(".。").endswith((")", "）", "]"))
    return opened == closed and not is_aside


def _starts_midway(sentence: str, opens_block: bool) -> bool:
    first_word = sentence.partition(" ")[0]
    is_plain_word = first_word.rstrip(",").isalpha() and first_word.islower() and first_word[0].title() != first_word[0]
    return sentence[0] in ",;:.，、；)）" or (is_plain_word and not opens_block)
