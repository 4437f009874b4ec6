from datetime import date

import pytest

from skimlight.read.search.dates import split_date
from tests.read.search.pages import CARD, listing, search


@pytest.mark.parametrize(
    ("shown", "day", "rest"),
    [
        ("Mar 4, 2025 — High water.", "2025-03-04", "High water."),
        ("4 maj 2025 · Högvatten.", "2025-05-04", "Högvatten."),
        ("4 июл. 2025 г. — Прилив.", "2025-07-04", "Прилив."),
        ("2025年3月4日 - 涨潮。", "2025-03-04", "涨潮。"),
        ("3 days ago the sea rose.", None, "3 days ago the sea rose."),
        ("3 days — High water.", None, "3 days — High water."),
        ("3 boats ago — High water.", None, "3 boats ago — High water."),
        ("March 4, 2025 was a wet day.", None, "March 4, 2025 was a wet day."),
        ("Feb 31, 2025 — High water.", None, "Feb 31, 2025 — High water."),
    ],
)
def test_a_date_is_taken_off_the_snippet(shown, day, rest):
    assert split_date(shown) == (day, rest)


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


def days_ago(day):
    return (date.today() - date.fromisoformat(day)).days


AGES = {
    0: "5 minutes ago; 1 min ago; vor 5 Minuten; 5分钟前",
    2: "2 days ago; 2d ago; vor 2 Tagen; för 2 dagar sedan; 2 dagen geleden; il y a 2 jours; hace 2 días; há 2 dias; "
    "2 giorni fa; 2 hari yang lalu; 2 дня назад; 2 dni temu; 2 gün önce; ۲ روز پیش; قبل 2 أيام; 2 दिन पहले; 2天前; "
    "2 日前; 2일 전; 48 hours ago; vor 48 Std.; 48 時間前; 48 घंटे पहले",
    7: "a week ago; vor einer Woche; il y a une semaine; 1 minggu lalu; 1 hafta önce",
    61: "2 months ago; vor 2 Monaten; hace 2 meses; 2个月前",
    365: "1 year ago; hace un año; 1年前",
}


@pytest.mark.parametrize(("days", "age"), [(days, age) for days, ages in AGES.items() for age in ages.split("; ")])
def test_an_age_counts_from_now(days, age):
    day, rest = split_date(f"{age} — High water.")
    assert days_ago(day) == pytest.approx(days, abs=1)
    assert rest == "High water."


def test_an_age_beside_a_result_is_its_date():
    html = listing(CARD.replace("<p>", "<div>3天前</div><p>"))
    assert {days_ago(result.date) for result in search(html, "https://sea.example/search?q=tides").results} == {3}
