"""Turns a Page into a Text: its language, its sentences and their term matrix, made once a document."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from skimlight.document import PROSE_ROLES, Block, Page
from skimlight.errors import InvalidRequestError
from skimlight.language.detect import detect_language
from skimlight.language.fitness import Fitness
from skimlight.language.headings import heading_numbers
from skimlight.language.sentences import split_sentences
from skimlight.language.tags import canonical_tag
from skimlight.language.terms import Ints, Terms


@dataclass(frozen=True)
class Text:
    page: Page
    language: str
    """A BCP 47 tag; `und` where the language is unknown."""
    sentences: list[str]
    """Those of the prose, in page order. Headings, code, captions and tables give none."""
    block_numbers: Ints
    """For each sentence, its block's place in `page.blocks`."""

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.sentences, self.language)

    @cached_property
    def fitness(self) -> Fitness:
        return Fitness(self.page, self.sentences, self.block_numbers, self.terms)

    @cached_property
    def sections(self) -> Ints:
        """For each sentence, the number of the block that heads its section, or -1."""
        headings = heading_numbers(self.page)
        return np.array([-1, *headings], np.intp)[np.searchsorted(headings, self.block_numbers, "right")]

    def block(self, sentence: int) -> Block:
        return self.page.blocks[int(self.block_numbers[sentence])]


def analyse(page: Page, language: str | None = None) -> Text:
    """The page's text, in the given language or else the detected one."""
    prose = [(number, block.text) for number, block in enumerate(page.blocks) if block.role in PROSE_ROLES]
    paragraphs = [text for _, text in prose] or [page.title]
    language = _checked(language) if language else detect_language(paragraphs, page.declared_language)
    split = [split_sentences(text, language) for _, text in prose]
    numbers = np.repeat(np.array([number for number, _ in prose], np.intp), [len(part) for part in split])
    return Text(page, language, [sentence for part in split for sentence in part], numbers)


def _checked(language: str) -> str:
    if tag := canonical_tag(language):
        return tag
    raise InvalidRequestError("invalid-request", "`language` must be a language tag, such as en, fa or zh-Hant.")
