"""The labelled questions that the rankers are fitted on, asked of one page and of ten."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from skimlight.answer.evidence import Evidence
from skimlight.answer.passages import heading_of, passages_of
from skimlight.answer.query import Query
from skimlight.language import Text
from skimlight.language.terms import Bools
from training.pages import SavedPage, holders, labelled_pages, word_pairs

_PAGES_A_SEARCH = 10
_MOST_SEARCHES = 300


class Article(msgspec.Struct):
    """A text of the summary corpora."""

    id: str
    title: str
    text: str
    lang: str
    references: list[str] = []


class Example(NamedTuple):
    evidence: Evidence
    is_right: Bools
    """For each passage."""
    fold: int
    is_answerable: bool = True


class SearchExample(NamedTuple):
    pages: list[Evidence]
    """The last is the one that the question is about."""
    is_right: Bools
    """For each passage of that page."""
    fold: int


class LabelledPage(NamedTuple):
    saved: SavedPage
    text: Text
    subject: str | None
    questions: list[Example]


def labelled(data: Path) -> Iterator[LabelledPage]:
    """A passage is right if it gives most of a labelled answer, together with the heading that is shown with it."""
    for page, labels in labelled_pages(data):
        text = page.analysed()
        passages = passages_of(text)
        shown = [word_pairs(f"{heading_of(passages, place) or ''} {one.text}") for place, one in enumerate(passages)]
        questions = []
        for question in labels.questions:
            evidence = Evidence(text, Query(question.query))
            is_right = holders(shown, page.quoted(question.answers)) & evidence.is_shown
            questions.append(Example(evidence, is_right, page.fold, bool(question.answers)))
        yield LabelledPage(page, text, next(iter(labels.keyphrases), None), questions)


def spread(count: int, most: int) -> list[int]:
    """Up to `most` numbers, spread evenly below `count`."""
    return sorted({number * count // most for number in range(most)})


def off_topic(pages: Sequence[LabelledPage], questions: Sequence[Example]) -> Iterator[Example]:
    """Each English question about one text, asked of two pages about something else."""
    queries = [question.evidence.query for question in questions if question.evidence.terms.language == "en"] * 2
    for query, number in zip(queries, spread(len(pages), len(queries)), strict=False):
        evidence = Evidence(pages[number].text, query)
        yield Example(evidence, np.zeros(len(evidence.passages), np.bool_), pages[number].saved.fold, False)


def searches(pages: Sequence[LabelledPage]) -> Iterator[SearchExample]:
    """A page's subject and one of its questions, asked of it and the pages most like it."""
    vectors = TfidfVectorizer(sublinear_tf=True, stop_words="english").fit_transform(page.saved.text for page in pages)
    likeness = (vectors @ vectors.T).toarray()
    np.fill_diagonal(likeness, np.inf)
    for number in spread(len(pages), _MOST_SEARCHES):
        page = pages[number]
        answerable = [question for question in page.questions if question.is_answerable]
        if page.subject and answerable:
            question = answerable[number % len(answerable)]
            query = Query(f"{page.subject} {question.evidence.query.text}")
            found = likeness[number].argsort(kind="stable")[-_PAGES_A_SEARCH:]
            evidence = [Evidence(pages[other].text, query) for other in found]
            yield SearchExample(evidence, question.is_right, question.fold)
