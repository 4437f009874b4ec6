"""Pages put together at random from the parts that real ones have."""

from hypothesis import given
from hypothesis import strategies as st

from skimlight.document import Document
from skimlight.errors import NothingToSummarizeError
from skimlight.jobs.single import SummaryJob
from skimlight.read.html import read_html
from skimlight.summary.length import Amount
from tests.read.html.pages import STORY, page, paragraphs, prose, stated, teasers
from tests.read.html.test_threads import FORUM, SIGNATURE, expected, post, said

UNSEEN = "Nobody who opens this page can see the present sentence, though it is as long as any of the others."
COMMENTS = "".join(post(n, f"Reader {n} thinks that the harbour was better before. " * 2, "comment") for n in range(6))
BEFORE = [
    '<header><a href="/">The Coast Paper</a></header>',
    '<nav><ul><li><a href="/news">News</a><li><a href="/sport">Sport</a></ul></nav>',
    '<div class="cmp"><p>We use cookies to measure our audience, and you can refuse them in the settings.</p></div>',
    '<form action="/search"><input name="q"></form>',
    f"<div>{teasers(6)}</div>",
]
AFTER = [f"<div>{teasers(25)}</div>", f'<div id="comments">{COMMENTS}</div>', f"<footer><p>{UNSEEN}</p></footer>"]
BETWEEN = [
    "",
    f"<p hidden>{UNSEEN}</p>",
    f'<div style="display:none">{UNSEEN}</div>',
    f"<script>let text = '<p>{UNSEEN}</p>'</script>",
    f'<div class="newsletter"><p>{UNSEEN}</p></div>',
    "<h2>The works</h2>",
]
FRAMES = ["<article>{}</article>", "<main><div>{}</div></main>", '<div class="x9">{}</div>', "<section>{}</section>"]
ADDRESSES = [None, "https://example.test/", "https://example.test/community/harbour", "https://example.test/a?q=mud"]


def some(parts):
    return st.lists(st.sampled_from(parts), unique=True).map("".join)


@st.composite
def articles(draw):
    """An article's markup, and its paragraphs."""
    texts = [f"Day {n}: {STORY[n % 5]}" for n in range(draw(st.integers(12, 30)))]
    body = "".join(f"<p>{text}</p>{draw(st.sampled_from(BETWEEN))}" for text in texts)
    doubled = paragraphs(texts[: draw(st.integers(0, 2))])
    story = draw(st.sampled_from(FRAMES)).format(f"<h1>Harbour to be dredged</h1>{body}{doubled}")
    head = draw(st.sampled_from(["", stated(type="NewsArticle")]))
    return page(draw(some(BEFORE)) + story + draw(some(AFTER)), head), texts


@given(articles(), st.sampled_from(ADDRESSES))
def test_an_article_is_its_paragraphs_whatever_surrounds_it(made, url):
    html, texts = made
    found = read_html(html, url)
    assert (found.kind, prose(found), found.notices) == ("article", texts, ())


@given(articles(), st.floats(0, 1), st.integers(1, 5))
def test_a_page_cut_off_anywhere_gives_its_own_sentences_or_a_documented_error(made, share, most):
    html = made[0][: 1 + int(share * len(made[0]))]
    try:
        summary = SummaryJob(Document(html=html), Amount(sentences=most)).run()
    except NothingToSummarizeError:
        assert made[1][1] not in html
    else:
        assert len(summary.sentences) <= most
        assert all(sentence.text in html for sentence in summary.sentences)


@given(st.lists(st.sampled_from(["{}", "<p>{}</p>", "{}" + SIGNATURE]), min_size=3, max_size=15), some(BEFORE))
def test_a_thread_is_its_posts_whatever_surrounds_it(shapes, before):
    texts = [f"Day {n}: {STORY[n % 5]}" for n in range(len(shapes))]
    posts = "".join(post(n, shape.format(texts[n])) for n, shape in enumerate(shapes))
    assert said(read_html(page(f"{before}<h1>Dredging</h1><div>{posts}</div>"), FORUM)) == expected(texts)
