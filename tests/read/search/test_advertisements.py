from urllib.parse import urljoin

import pytest

from tests.read.search.pages import CARD, GOOGLE, RESULTS, TITLES, listing, search, triples


@pytest.mark.parametrize(
    ("query", "url", "title", "snippet"),
    [
        ("79+AD", "/a", "Pompeii", "Buried in <span class=searchmatch>79</span> <span class=searchmatch>AD</span>"),
        ("advertising", "/a", "Posters", "An <span class=x>advertisement</span> on a wall."),
        ("ads", "/a", "Posters", "<span class=x>Ads</span> on walls are old."),
        ("广告", "/a", "海报", "墙上的<span style='color:red'>广告</span>"),
        ("tides", "/a", "Advertisement", "A notice that offers goods."),
        ("tides", "https://www.ad.nl/storm", "Storm op zee", "<div>AD</div>Het water staat hoog."),
        ("tides", "/a", "Rates", "<cite>sea.example › <span>ads</span></cite>"),
    ],
)
@pytest.mark.parametrize("host", ["www.google.com", "sea.example"])
def test_a_results_own_words_do_not_make_it_an_advertisement(host, query, url, title, snippet):
    html = listing(GOOGLE) + GOOGLE.format(url=urljoin("https://wall.example", url), title=title, snippet=snippet)
    assert [result.title for result in search(html, f"https://{host}/search?q={query}").results] == [*TITLES, title]


def test_the_name_of_a_site_is_no_label():
    named = GOOGLE.replace("<cite>", "<span class=VuuXrf>AD</span><cite>")
    assert triples(search(listing(named), "https://www.google.com/search?q=tides")) == RESULTS


@pytest.mark.parametrize("query", ["tides", "ad+tides"])
@pytest.mark.parametrize(
    "snippet",
    [
        "<div>Ad</div>Cheap.",
        "<span>Ad</span> · shop.example",
        "<span class=badge>Ad</span> Cheap tides.",
        "<cite>shop.example</cite> <span>Ad</span>",
        "<b>Sponsored</b><p>Cheap.</p>",
        "Cheap tides <span>Sponsored</span>",
        "<span>广告</span>便宜",
    ],
)
def test_a_labelled_advertisement_goes_whatever_the_query(query, snippet):
    html = GOOGLE.format(url="https://ad.shop.example/", title="Buy tides", snippet=snippet) + listing(GOOGLE)
    assert triples(search(html, f"https://www.google.com/search?q={query}")) == RESULTS


@pytest.mark.parametrize("name", ["ad-listitem", "post tag-ads"])
def test_a_site_may_be_about_advertisements(name):
    html = listing(CARD.replace("=card", f"='{name}'"), lambda url: f"/item/{len(url)}")
    html += CARD.replace("=card", f"='{name} sponsored'").format(url="/item/0", title="Buy tides", snippet="Cheap.")
    assert [result.title for result in search(html, "https://sea.example/search?q=tides").results] == TITLES
