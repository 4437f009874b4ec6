"""Training examples: a text's features, beside what people's summaries took from it."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import msgspec
import numpy as np

from skimlight.language import Text, analyse
from skimlight.language.terms import words
from skimlight.rank.auto.features import Features
from skimlight.rank.auto.forecast import PAIR_WEIGHT
from skimlight.rank.auto.opening import opening_paragraphs
from skimlight.read.plain import read_plain

_FULL_CORPUS = 200
"""No corpus weighs more than this many texts."""


class _Record(msgspec.Struct):
    lang: str
    text: str
    references: list[str]
    title: str | None = None


class Example:
    def __init__(self, text: Text, references: list[str], weight: float, is_whole: bool) -> None:
        terms, fitness = text.terms, text.fitness
        used = [np.array([terms.vocabulary.get(key, -1) for key in terms.keys(words(r))], np.intp) for r in references]
        self.weight, self.is_whole = weight, is_whole
        self.features = features = Features(text, mean(map(len, used)), fitness)
        self.opening = [index for paragraph in opening_paragraphs(text, fitness) for index in paragraph]
        self.term_shares = np.mean([np.isin(np.arange(len(terms.vocabulary)), found) for found in used], axis=0)
        """For each term, the share of references that use it."""
        self.pair_shares = np.mean([features.has_pairs(found) for found in used], axis=0)
        by_words, by_pairs = features.overlap(self.term_shares, self.pair_shares)
        self.match = (by_words + PAIR_WEIGHT * by_pairs) / (terms.sizes + 12)
        self.copied = by_pairs / np.maximum(terms.sizes - 1, 1)


def read_examples(corpus: Path) -> Iterator[Example]:
    """Most corpora cut the introduction off to serve as the reference, so some texts also come with it put back."""
    with gzip.open(corpus) as lines:
        records = [msgspec.json.decode(line, type=_Record) for line in lines]
    weight = min(1, _FULL_CORPUS / max(1, len(records)))
    for number, record in enumerate(records):
        forms = [record.text, f"{record.references[0]}\n\n{record.text}"][: 1 + number % 2]
        for is_whole, form in enumerate(forms):
            text = analyse(msgspec.structs.replace(read_plain(form), title=record.title or ""), record.lang)
            if len(text.sentences) > 2:
                yield Example(text, record.references, weight, bool(is_whole))
