"""The saved pages that models are fitted on, with their labels."""

import gzip
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import numpy as np
import regex
from numpy.typing import NDArray
from trafilatura.utils import decode_file

from skimlight.document import Document
from skimlight.language import Text, analyse
from skimlight.read import read

Span = tuple[int, int]
"""A start and an end in a page's gold text."""

FOLDS = 5
MORE_LABELS = Path(__file__).with_name("more_labels.jsonl.gz")
"""For pages that the training data leaves unlabelled."""
_UNIT = regex.compile(r"(?V1)[\p{Han}\p{Hiragana}\p{Katakana}]|[\w--[\p{Han}\p{Hiragana}\p{Katakana}]]+")
_MOST_OF_IT = 0.6


class Question(msgspec.Struct):
    query: str
    answers: list[Span]


class Labels(msgspec.Struct):
    """What a reader needs from a page, model-labelled."""

    id: str
    shape: str
    points: list[list[Span]]
    """The main point first, each with the places that state it."""
    items: list[Span]
    questions: list[Question]
    keyphrases: list[str] = []
    keyphrase_spans: list[Span] = []
    """How MORE_LABELS gives the key phrases, since the project holds none of the pages' text."""


class SavedPage(msgspec.Struct):
    id: str
    url: str | None = None
    type: str = "article"
    lang: str | None = None
    text: str | None = None
    """The gold main text."""
    folder: str = ""
    labels: Labels | None = None

    @property
    def fold(self) -> int:
        """From 0 up to FOLDS, and the same for all pages of one site."""
        site = (urlsplit(self.url or "").hostname or self.id).removeprefix("www.")
        return zlib.crc32(site.encode()) % FOLDS

    def html(self) -> str:
        return decode_file(gzip.decompress(Path(self.folder, f"{self.id}.html.gz").read_bytes()))

    def analysed(self) -> Text:
        return analyse(read(Document(html=self.html(), url=self.url)))

    def quoted(self, spans: Sequence[Span]) -> list[str]:
        return [(self.text or "")[start:end] for start, end in spans]


def records[Record](path: Path, kind: type[Record]) -> list[Record]:
    """Those of a gzipped JSON Lines file."""
    with gzip.open(path) as lines:
        return [msgspec.json.decode(line, type=kind) for line in lines]


def saved_pages(data: Path) -> Iterator[SavedPage]:
    """Every page under `data/pages` that has a gold text."""
    paths = [MORE_LABELS, *sorted(data.glob("pages/*/points.jsonl.gz"))]
    all_labels = {labels.id: labels for path in paths for labels in records(path, Labels)}
    for folder in sorted((data / "pages").iterdir()):
        for page in records(folder / "gold.jsonl.gz", SavedPage):
            if labels := all_labels.get(f"{folder.name}/{page.id}"):
                labels.keyphrases += page.quoted(labels.keyphrase_spans)
            if page.text:
                yield msgspec.structs.replace(page, folder=str(folder), labels=labels)


def labelled_pages(data: Path) -> Iterator[tuple[SavedPage, Labels]]:
    return ((page, page.labels) for page in saved_pages(data) if page.labels)


def word_pairs(text: str) -> Counter[tuple[str, ...]]:
    """Each two words that stand side by side, or the one word of a text that has no more."""
    words = _UNIT.findall(text.casefold())
    return Counter(pairwise(words) if len(words) != 1 else [(words[0],)])


def holders(candidates: Sequence[Counter[tuple[str, ...]]], quotes: Sequence[str]) -> NDArray[np.bool_]:
    """For the word pairs of each candidate, whether they give most of any of the quotes."""
    sought = [pairs for pairs in map(word_pairs, quotes) if pairs]
    found = (any((pairs & held).total() >= _MOST_OF_IT * pairs.total() for pairs in sought) for held in candidates)
    return np.fromiter(found, np.bool_, len(candidates))
