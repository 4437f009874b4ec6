"""The corpora of plain texts with people's summaries."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from skimlight.document import Document
from skimlight.language import Text, analyse
from skimlight.read import read
from training.pages import records

_FULL_CORPUS = 200
"""No corpus weighs more than this many texts."""


class CorpusText(msgspec.Struct):
    lang: str
    text: str
    references: list[str]
    title: str | None = None

    def analysed(self, above: str = "") -> Text:
        """The text, with `above` as a paragraph on top."""
        return analyse(read(Document(text=f"{above}\n\n{self.text}", title=self.title)), self.lang)


def corpus_texts(data: Path, most: int | None = None) -> Iterator[tuple[CorpusText, float]]:
    """The first `most` texts of each corpus under `data/single`, each with its weight."""
    for path in sorted((data / "single").glob("*.jsonl.gz")):
        texts = records(path, CorpusText)[:most]
        yield from ((text, min(1, _FULL_CORPUS / len(texts))) for text in texts)
