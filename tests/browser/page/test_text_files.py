import pytest

from tests.browser.page.painted import PAINTED

LINK = "https://moon.test/handbook/the-moon-(and-its-phases)?see=tides"
AS_WRITTEN = {
    "Tides follow the Moon and the Sun.": f"Tides follow the [Moon]({LINK}) and\nthe **[Sun]({LINK} 'Our star')**.",
    "Gauges sit on a pier.": f"Gauges]({LINK}) sit ![on a photo of a gauge](g.png) on ~~every old jetty~~ a pier[^1].",
    "Ask us or them.": f'Ask <a href="{LINK}">us</a> or [them][the-harbour-office].',
    "Read level[day](hour) as table[row][column] says.": "Read `level[day](hour)` as table[row][column] says.",
    "Så går vågen.": "Så går _vågen_.",
}
README = """# Tides

{}

```
run the tides now for the harbour
```

- [{}
- {}

{} {}

[^1]: Or on a buoy.

[the-harbour-office]: https://harbour.test/
""".format(*AS_WRITTEN.values())
*_FIRST, _FOURTH, _FIFTH = AS_WRITTEN
PROSE = [*_FIRST, f"{_FOURTH} {_FIFTH}"]


def test_plain_text_stays_as_it_is(show_file):
    assert show_file("a.txt", "One <b>line</b>\n\nand **två**.").prose() == ["One <b>line</b>", "and **två**."]


@pytest.mark.parametrize(("name", "type"), [("README.MD?raw=1", "text/plain"), ("readme", "text/markdown")])
def test_markdown_is_read_as_such_and_found_among_its_marks(browser_name, show_file, name, type):
    if (browser_name, type) == ("firefox", "text/markdown"):
        pytest.skip("Firefox saves this type to disk.")
    page = show_file(name, README, type)
    assert (page.read().title, page.prose()) == ("Tides", PROSE)
    for sentence, written in AS_WRITTEN.items():
        assert page.ask("jumpTo", {"text": sentence}), sentence
        assert page.tab.run(PAINTED, "skimlight-current") == written


def test_a_selection_in_markdown_is_read_as_markdown(show_file):
    page = show_file("README.md", README)
    page.select("Tides follow", "[^1]: Or")
    assert page.prose()[:2] == PROSE[:2]
    page.select("the tides now", "[^1]: Or")
    assert page.prose()[0] == PROSE[1]
