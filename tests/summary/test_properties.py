"""What holds of any summary, whatever the text."""

import os
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from skimlight.document import Block
from skimlight.read.tidy import tidy
from skimlight.summary import summarize_text
from skimlight.summary.length import Amount
from tests.summary.articles import ARTICLES, article_text
from tests.summary.texts import said, text_of

PROSE = [sentence for article in ARTICLES for sentence in article_text(article).sentences]
pieces = (
    st.sampled_from(PROSE) | st.sampled_from(['"', "(", "…", "He", "But", "42", "!", "the of"]) | st.text(max_size=20)
)
blocks = st.builds(
    Block,
    st.lists(pieces, min_size=1, max_size=5).map(" ".join).map(tidy).filter(bool),
    st.sampled_from(["paragraph", "paragraph", "paragraph", "standfirst", "item", "quote", "heading", "code"]),
    post=st.none() | st.integers(0, 3),
    link_share=st.sampled_from([0.0, 0.0, 1.0]),
)
texts = st.builds(
    lambda found, **facts: text_of(*found, url="https://example.test/", **facts),
    st.lists(blocks, min_size=1, max_size=12),
    language=st.sampled_from(["en", "sv", "id", "zh", "fa", "th", "und"]),
    kind=st.sampled_from(["article", "thread", "documentation"]),
    title=st.sampled_from(["", "Floating wetlands"]),
).filter(lambda text: text.sentences)
lengths = (
    st.sampled_from(["headline", "very-brief", "brief", "long"])
    | st.builds(Amount, sentences=st.integers(1, 30))
    | st.builds(Amount, words=st.integers(1, 200))
    | st.builds(Amount, percent=st.floats(0.1, 100))
)
options = st.fixed_dictionaries(
    {
        "method": st.sampled_from(["auto", "auto", "auto", "lead", "lexrank"]),
        "style": st.sampled_from(["indicative", "informative"]),
    }
)


@given(texts, lengths, options)
def test_each_sentence_is_the_sources_own_once_and_in_page_order(text, length, asked):
    summary = summarize_text(text, length, **asked)
    indices = [sentence.index for sentence in summary.sentences]
    assert indices
    assert indices == sorted(set(indices))
    assert len({sentence.text for sentence in summary.sentences}) == len(indices)
    for sentence in summary.sentences:
        assert sentence.text in text.block(sentence.index).text
        # A page may write ² so or as <sup>2</sup>, so a link cannot quote it.
        may_be_raised = "⁄" in sentence.text or not unicodedata.is_normalized("NFKC", sentence.text)
        assert sentence.link.startswith("https://example.test/" + ("" if may_be_raised else "#:~:text="))
    assert all(any(phrase in sentence for sentence in text.sentences) for phrase in summary.keyphrases)


@given(texts, st.integers(1, 20), options)
def test_a_length_in_sentences_is_exact(text, count, asked):
    assert len(said(text, Amount(sentences=count), **asked)) == min(count, len(set(text.sentences)))


@given(texts, st.integers(1, 150), options)
def test_a_length_in_words_is_missed_by_less_than_a_sentence(text, count, asked):
    sizes = dict(zip(text.sentences, text.terms.sizes.tolist(), strict=True))
    assume(count < sum(sizes.values()))
    size = summarize_text(text, Amount(words=count), **asked).size.words
    assert abs(size - count) <= max(*sizes.values(), 0.3 * count)


@given(texts, options)
def test_a_hundred_percent_is_every_sentence_once(text, asked):
    assert said(text, Amount(percent=100), **asked) == list(dict.fromkeys(text.sentences))


def test_threads_agree():
    def summaries(_):
        return [summarize_text(article_text(article), Amount(words=40)) for article in ARTICLES]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(summaries, range(4))) == [summaries(0)] * 4


SCRIPT = """
import sys
import unicodedata
from skimlight.answer.summary import summarize_for
from skimlight.summary.length import Amount
from tests.summary.articles import ARTICLES, article_text
for article in ARTICLES:
    for length, query in (("brief", None), (Amount(words=40), None), ("very-brief", article["title"])):
        print(ascii(summarize_for(article_text(article), query, length)))
print("loaded:", *sorted({"sklearn", "scipy"} & set(sys.modules)))
"""


@pytest.fixture(scope="module")
def fresh_runs(request):
    return [
        subprocess.check_output(
            [sys.executable, "-c", SCRIPT],
            env=os.environ | {"PYTHONHASHSEED": seed},
            cwd=request.config.rootpath,
            text=True,
        )
        for seed in ("1", "2")
    ]


def test_the_hash_seed_changes_nothing(fresh_runs):
    assert fresh_runs[0] == fresh_runs[1]


def test_a_summary_loads_no_heavy_library(fresh_runs):
    assert fresh_runs[0].splitlines()[-1] == "loaded:"
