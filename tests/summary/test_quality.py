"""A floor under the default method's quality, in the five first-class languages."""

from statistics import mean

import pytest

from skimlight.language.terms import words
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount
from tests.summary.articles import ARTICLES, article_text
from tests.summary.texts import said

each_article = pytest.mark.parametrize("article", ARTICLES, ids=lambda article: article["language"])
LEANING = ("She added", "However", "It ", "Därför", "Hon ", "Men ", "Namun", "Ia ", "但是", "他还", "اما", "وی ")


def word_overlap(article, method):
    wanted = words(article["reference"].lower())
    found = set(words(" ".join(said(article_text(article), Amount(words=len(wanted)), method=method)).lower()))
    return 2 * len(found & set(wanted)) / (len(found) + len(set(wanted)))


def test_the_default_is_far_nearer_to_the_references_than_page_order():
    ours, lead = (mean(word_overlap(article, method) for article in ARTICLES) for method in ("auto", "lead"))
    assert ours > 0.55
    assert ours > 2 * lead


@each_article
def test_the_headline_is_on_the_subject(article):
    [headline] = said(article_text(article), "headline")
    assert article["phrase"] in headline.lower() or "Nattåget" in headline


@each_article
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_no_credit_or_teaser_is_chosen_and_nothing_dangles(article, count):
    text = article_text(article)
    chosen = [sentence.index for sentence in summarize_text(text, Amount(sentences=count)).sentences]
    assert len(chosen) == count
    for index in chosen:
        sentence = text.sentences[index]
        assert not sentence.startswith(
            ("Photo", "Foto", "Figure", "Subscribe", "Läs", "Baca", "图片", "欢迎", "عکس", "برای دیدن")
        )
        assert not sentence.startswith(LEANING) or index - 1 in chosen
    assert " ".join(text.sentences[index] for index in chosen).count('"') % 2 == 0


@each_article
@pytest.mark.parametrize("preamble", [(), ("https://example.test/news/2020/a-long-address", "12 May 2020 08:05")])
def test_the_summary_starts_from_the_introduction(article, preamble):
    first = said(article_text(article, *preamble, article["reference"]))[0]
    assert first in article["reference"]


@each_article
def test_key_phrases_name_the_subject_as_the_page_writes_it(article):
    phrases = summarize_text(article_text(article)).keyphrases
    assert article["phrase"] in [phrase.lower() for phrase in phrases]
    assert all(phrase in article["text"] for phrase in phrases)
