"""Made-up questions in many languages that keep close to a text's words, as quiz questions do.

The questions on saved pages avoid the page's words and are nearly all English, and the factual ones are few.
"""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from skimlight.answer.evidence import Evidence
from skimlight.answer.query import Query
from skimlight.document import Block, Page
from skimlight.language import Text, analyse
from skimlight.language.sentences import split_sentences
from skimlight.language.terms import words
from training.pages import FOLDS, records
from training.questions.examples import Article, Example

_QUESTIONS = 110  # from each corpus, at most
_ARTICLES = 150
_PARAGRAPHS, _CHARACTERS = 25, 8000
_LEAST_SHARE, _LEAST_LEAD = 0.5, 1.3
"""A sentence is retold if it has this share of a summary sentence's terms, and so many times any other's."""
_WINDOW = 9  # words on either side of the part that is asked about

Asked = tuple[str, int]
"""A question, and the index of the sentence that answers it."""


def quiz(data: Path) -> Iterator[Example]:
    chance = random.Random(0)
    for path in sorted((data / "single").glob("*.jsonl.gz")):
        yield from islice(_examples(records(path, Article)[:_ARTICLES], chance), _QUESTIONS)


def _examples(articles: list[Article], chance: random.Random) -> Iterator[Example]:
    for article in articles:
        text, fold = _shuffled(article, chance), chance.randrange(FOLDS)
        strangers = words(chance.choice(articles).text[:_CHARACTERS])
        for question, index in [*_retold(text, article, chance), *_quoted(text, strangers, chance)]:
            evidence = Evidence(text, Query(f"{question}?"))
            yield Example(evidence, (evidence.sentences == index) & evidence.is_shown, fold)


def _shuffled(article: Article, chance: random.Random) -> Text:
    """Summaries retell the opening and the headline, so the paragraphs are shuffled and the title is one word."""
    lines = [" ".join(line.split()) for line in article.text[:_CHARACTERS].splitlines() if line.strip()][:_PARAGRAPHS]
    chance.shuffle(lines)
    title = max(words(article.text[:300]), key=lambda word: len(word) * article.text.count(word), default="")
    return analyse(Page(tuple(map(Block, lines)), title), article.lang)


def _retold(text: Text, article: Article, chance: random.Random) -> Iterator[Asked]:
    """A part of a sentence of the article's summary, after a few words from elsewhere that stand for its subject."""
    for retelling in split_sentences(" ".join("".join(article.references[:1]).split()), article.lang)[:3]:
        shares = text.terms.share_held(text.terms.lookup(retelling))
        second, first = np.sort(np.append(shares, (0, 0)))[-2:]
        if len(words(retelling)) >= 8 and first >= max(_LEAST_SHARE, _LEAST_LEAD * second):
            index = int(shares.argmax())
            elsewhere = chance.choice((text.sentences[max(0, index - 1)], chance.choice(text.sentences), ""))
            subject = _some_words(elsewhere, chance.randint(1, 4), chance)
            yield f"{subject} {_some_words(retelling, chance.randint(4, 9), chance)}", index


def _some_words(sentence: str, count: int, chance: random.Random) -> str:
    """So many words on end, spaced as they were."""
    found = words(sentence)
    start = chance.randint(0, max(0, len(found) - count))
    return (" " if sentence.count(" ") > len(found) / 2 else "").join(found[start : start + count])


def _quoted(text: Text, strangers: list[str], chance: random.Random) -> Iterator[Asked]:
    """Scattered words of one sentence, among words from before it, from the rest, and from another text."""
    long_enough = np.flatnonzero(text.terms.sizes >= 10).tolist()
    for index in chance.sample(long_enough, min(1, len(long_enough))):
        own = words(text.sentences[index])
        middle, kept = chance.randrange(len(own)), chance.uniform(0.2, 0.6)
        asked = [word for word in own[max(0, middle - _WINDOW) : middle + _WINDOW] if chance.random() < kept]
        before = words(" ".join(text.sentences[max(0, index - 2) : index]))
        for others, most in ((before, 2), (words(" ".join(text.sentences)), 3), (strangers, 3)):
            for word in chance.sample(others, min(len(others), chance.randint(0, most))):
                asked.insert(chance.choice((0, len(asked))), word)
        yield " ".join(asked), index
