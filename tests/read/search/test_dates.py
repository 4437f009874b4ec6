import pytest

from skimlight.read.search.dates import split_date
from tests.read.search.pages import CARD, listing, search


@pytest.mark.parametrize(
    ("shown", "date", "rest"),
    [
        ("Mar 4, 2025 — High water.", "2025-03-04", "High water."),
        ("4 maj 2025 · Högvatten.", "2025-05-04", "Högvatten."),
        ("4 июл. 2025 г. — Прилив.", "2025-07-04", "Прилив."),
        ("2025年3月4日 - 涨潮。", "2025-03-04", "涨潮。"),
        ("3 days ago — High water.", None, "High water."),
        ("March 4, 2025 was a wet day.", None, "March 4, 2025 was a wet day."),
        ("Feb 31, 2025 — High water.", None, "Feb 31, 2025 — High water."),
    ],
)
def test_a_date_is_taken_off_the_snippet(shown, date, rest):
    assert split_date(shown) == (date, rest)


def test_a_result_has_the_date_shown_beside_it():
    dated = CARD.replace("<p>", "<time datetime='2025-03-04T10:00'>Tuesday</time><p>")
    assert {result.date for result in search(listing(dated), "https://sea.example/search?q=tides").results} == {
        "2025-03-04"
    }


@pytest.mark.parametrize(
    "shown",
    [
        "1402/12/12",
        "۱۴۰۲/۱۲/۱۲",
        "1445-08-22",
        "2567-03-02",
        "2.3.2567",
        "2 Mar 2567",
        "2080-11-19",
        "4. marrask. 2024",
        "3 Decks 2024",
        "2024.1.2",
        "2020-01-01 – 2020-12-31",
    ],
)
def test_what_only_looks_like_a_gregorian_date_gives_none(shown):
    assert split_date(f"{shown} — High water.") == (None, f"{shown} — High water.")


@pytest.mark.parametrize("told", ["<b>4 March 2025</b>", "<time datetime='2025-03-04'>that Tuesday</time>"])
def test_a_date_that_the_snippet_tells_of_is_not_the_results(told):
    html = listing(CARD.replace("{snippet}", f"The flood of {told} was the worst. {{snippet}}"))
    assert {result.date for result in search(html, "https://sea.example/search?q=tides").results} == {None}
