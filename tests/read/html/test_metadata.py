import pytest

from skimlight.read.html import read_html
from tests.read.html.pages import paragraphs, read, stated


@pytest.mark.parametrize(
    ("title", "head", "body", "expected"),
    [
        ("Harbour to be dredged | Local | Coast Post", "", "", "Harbour to be dredged"),
        ("Example - Tides", "", "", "Tides"),
        ("Tides – The Coast Post", '<meta property="og:site_name" content="The Coast Post">', "", "Tides"),
        ("Dredging the harbour - a guide - Post", "", "<h1>Dredging the harbour - a guide</h1>", None),
        ("Harbour to be dredged | Post", "", "<h1>Post</h1>", "Harbour to be dredged"),
        ("港口将于四月疏浚_本地_海岸报", "", "", "港口将于四月疏浚"),
        ("Well-known os_path tricks", "", "", "Well-known os_path tricks"),
        ("", '<meta property="og:title" content="Mud &amp;amp; kelp">', "", "Mud & kelp"),
        ("Spring tides — The Coast Post Almanac (2.2)", "", "<h1>Spring tides</h1>", "Spring tides"),
        ("Coast Post | Spring tides again", "", '<h1 id="logo">Coast Post</h1>', "Coast Post | Spring tides again"),
        ("Example | News from the coast | Tides", '<meta property="og:title" content="Tides">', "", "Tides"),
        ("Sea Talk: Kelp - Example", '<meta property="og:title" content="Sea Talk - Kelp">', "", "Sea Talk - Kelp"),
        ("Tides | Example", '<meta property="og:title" content="Example">', "", "Tides"),
        ("Example.test", "", '<h1><a href="/">Home</a></h1><h1>Spring tides</h1>', "Spring tides"),
        ("", "", "<svg><title>Logo</title></svg><h1>Tides</h1>", "Tides"),
    ],
)
def test_the_title_is_without_the_sites_name(title, head, body, expected):
    assert read(body + paragraphs(), head, title=title).title == (expected or title.removesuffix(" - Post"))


@pytest.mark.parametrize(
    ("head", "path", "expected"),
    [
        ('<meta property="article:published_time" content="2024-03-09T10:00:00Z">', "", "2024-03-09"),
        (stated(type="NewsArticle", datePublished="2024/3/9"), "", "2024-03-09"),
        ("", "2024/03/09/harbour", "2024-03-09"),
        ('<meta name="date" content="2024-13-45">', "", None),
    ],
)
def test_the_date_of_publication(head, path, expected):
    assert read(paragraphs(), head, f"https://example.test/{path}").date == expected


def test_description_and_declared_language():
    found = read_html(f'<html lang="sv_SE"><meta name="Description" content=" Om  hamnen ">{paragraphs()}', None)
    assert (found.description, found.declared_language) == ("Om hamnen", "sv-SE")
