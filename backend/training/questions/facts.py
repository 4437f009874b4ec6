"""Factual questions on the openings of plain texts in seven languages.

They are model-written and model-labelled. `facts.jsonl` has each with the place of its answer, and none of the texts.
"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import msgspec

from skimlight.answer.evidence import Evidence
from skimlight.answer.query import Query
from skimlight.document import Document
from skimlight.language import analyse
from skimlight.read import read
from training.pages import FOLDS, Question, holders, records, word_pairs
from training.questions.examples import Article, Example


class _Opening(msgspec.Struct):
    corpus: str
    id: str
    length: int
    """In characters."""
    questions: list[Question]


def facts(data: Path) -> Iterator[Example]:
    openings = msgspec.json.Decoder(_Opening).decode_lines(Path(__file__).with_suffix(".jsonl").read_bytes())
    for corpus, numbered in groupby(enumerate(openings), lambda pair: pair[1].corpus):
        articles = {article.id: article for article in records(data / "single" / f"{corpus}.jsonl.gz", Article)}
        for number, opening in numbered:
            article = articles[opening.id]
            text = analyse(read(Document(text=article.text[: opening.length], title=article.title)))
            for question in opening.questions:
                evidence = Evidence(text, Query(question.query))
                answers = [article.text[start:end] for start, end in question.answers]
                is_right = holders([word_pairs(passage.text) for passage in evidence.passages], answers)
                yield Example(evidence, is_right & evidence.is_shown, number % FOLDS)
