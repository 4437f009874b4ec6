"""Whole pages and what must come out, so that a retrained model cannot get worse unnoticed.

Beside each page in fixtures/ is a text file: its address, its kind, a blank line, then its prose.
"""

from pathlib import Path

import pytest

from skimlight.read.html import read_html
from tests.read.html.pages import prose

FIXTURES = Path(__file__).with_name("fixtures")


def read_fixture(name):
    url, kind, _, *expected = (FIXTURES / f"{name}.txt").read_text("utf-8").splitlines()
    return read_html((FIXTURES / f"{name}.html").read_text("utf-8"), url), kind, expected


@pytest.mark.parametrize("name", ["news", "encyclopedia", "manual", "thread", "chinese"])
def test_a_page_gives_its_kind_and_its_prose(name):
    found, kind, expected = read_fixture(name)
    assert (found.kind, prose(found)) == (kind, expected)


def test_a_manuals_terms_are_headings():
    headings = [block.text for block in read_fixture("manual")[0].blocks if block.role == "heading"]
    assert headings[-2:] == ["tides.height(port, moment)", "tides.extremes(port, day)"]


def test_a_shops_category_lists_its_products_with_the_prices_that_hold():
    found, kind, _ = read_fixture("shop")
    assert (found.kind, len(found.items)) == (kind, 8)
    item = found.items[1]
    assert (item.title, item.price, item.url) == ("Otter deck boot, lined", "$41.50", "https://gazette.test/products/1")
