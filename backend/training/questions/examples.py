"""The questions that the rankers are fitted on: labelled ones, searches over ten pages, and made-up quiz questions."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from skimlight.answer.features import Evidence
from skimlight.answer.passages import heading_of, passages_of
from skimlight.answer.query import Query
from skimlight.document import Document
from skimlight.language import Text, analyse
from skimlight.language.terms import Bools, words
from skimlight.read import read
from training.pages import FOLDS, SavedPage, holders, labelled_pages, records, word_pairs

_PAGES_A_SEARCH = 10
_QUIZ_TEXTS = 25  # of each corpus
_QUIZ_QUESTIONS = 2  # on each text
_QUIZ_CHARACTERS = 4000
_WINDOW = 9  # words on either side of a quiz question's answer


class Example(NamedTuple):
    evidence: Evidence
    is_right: Bools
    """For each passage."""
    fold: int
    is_answerable: bool = True
    page: int = 0


class SearchExample(NamedTuple):
    pages: list[Evidence]
    asked_of: int
    is_right: Bools
    """For each passage of the page that was asked."""
    fold: int


class _Article(msgspec.Struct):
    text: str
    lang: str
    title: str | None = None


class LabelledPage(NamedTuple):
    saved: SavedPage
    text: Text
    subject: str | None
    questions: list[Example]


def labelled(data: Path) -> Iterator[LabelledPage]:
    """A passage is right if it gives most of a labelled answer, together with the heading that is shown with it."""
    for number, (page, labels) in enumerate(labelled_pages(data)):
        text = page.analysed()
        passages = passages_of(text)
        shown = [word_pairs(f"{heading_of(passages, place) or ''} {one.text}") for place, one in enumerate(passages)]
        questions = []
        for question in labels.questions:
            evidence = Evidence(text, Query(question.query))
            is_right = holders(shown, page.quoted(question.answers)) & evidence.is_shown
            questions.append(Example(evidence, is_right, page.fold, bool(question.answers), number))
        yield LabelledPage(page, text, next(iter(labels.keyphrases), None), questions)


def searches(pages: Sequence[LabelledPage]) -> Iterator[SearchExample]:
    """A page's subject and one of its questions, asked of it and the pages most like it."""
    vectors = TfidfVectorizer(sublinear_tf=True, stop_words="english").fit_transform(page.saved.text for page in pages)
    likeness = (vectors @ vectors.T).toarray()
    np.fill_diagonal(likeness, np.inf)
    for number, page in enumerate(pages):
        question = page.questions[number % 2]
        if page.subject and question.is_answerable:
            query = Query(f"{page.subject} {question.evidence.query.text}")
            found = likeness[number].argsort(kind="stable")[-_PAGES_A_SEARCH:]
            evidence = [Evidence(pages[other].text, query) for other in found]
            yield SearchExample(evidence, len(found) - 1, question.is_right, question.fold)


def quiz(data: Path) -> Iterator[Example]:
    """Questions in a text's own words, in many languages. The labelled ones avoid those, and are nearly all English."""
    chance = random.Random(0)
    for path in sorted((data / "single").glob("*.jsonl.gz")):
        articles = records(path, _Article)
        for article in chance.sample(articles, min(_QUIZ_TEXTS, len(articles))):
            text = analyse(read(Document(text=article.text[:_QUIZ_CHARACTERS], title=article.title)), article.lang)
            long_enough = np.flatnonzero(text.terms.sizes >= 10).tolist()
            strangers = words(chance.choice(articles).text[:_QUIZ_CHARACTERS])
            for index in chance.sample(long_enough, min(_QUIZ_QUESTIONS, len(long_enough))):
                evidence = Evidence(text, Query(_quiz_question(text, index, strangers, chance)))
                yield Example(evidence, (evidence.sentences == index) & evidence.is_shown, chance.randrange(FOLDS))


def _quiz_question(text: Text, index: int, strangers: list[str], chance: random.Random) -> str:
    """Some words from one part of the sentence, among words from before it, from the rest, and from another text."""
    own = words(text.sentences[index])
    middle, kept = chance.randrange(len(own)), chance.uniform(0.2, 0.6)
    asked = [word for word in own[max(0, middle - _WINDOW) : middle + _WINDOW] if chance.random() < kept]
    before = words(" ".join(text.sentences[max(0, index - 2) : index]))
    for others, most in ((before, 2), (words(" ".join(text.sentences)), 3), (strangers, 3)):
        for word in chance.sample(others, min(len(others), chance.randint(0, most))):
            asked.insert(chance.choice((0, len(asked))), word)
    return " ".join(asked) + "?"
