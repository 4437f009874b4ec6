import pytest

from skimlight.document import PROSE_ROLES
from skimlight.errors import TooLargeError
from skimlight.read.markdown import MOST_MARKS, read_markdown

GUIDE = """\
---
title: "Tide tables"
date: 2025-03-04T10:00
---
<h1 align="center">Tides <img src="logo.png"></h1>

[![Build](badge.svg)](https://ci.example/)

Reading a gauge
---------------

The **gauge** at [Norrvik](https://sea.example/ "Home") is read
by `os.path` every ~~day~~ hour.[^1] <!-- check this -->

- [x] High water
> Mind the bar &amp; the wind.

```python
print("tide")
```

| Day | Height |
|---|---|
| Monday | 2 m |

[^1]: Since the year 1962.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_markup_becomes_roles_and_leaves_the_text(line_end):
    page = read_markdown(GUIDE.replace("\n", line_end))
    assert (page.title, page.date, page.format) == ("Tide tables", "2025-03-04", "markdown")
    assert [(block.role, block.text) for block in page.blocks] == [
        ("heading", "Tides"),
        ("heading", "Reading a gauge"),
        ("paragraph", "The gauge at Norrvik is read by os.path every hour."),
        ("item", "High water"),
        ("quote", "Mind the bar & the wind."),
        ("code", 'print("tide")'),
        ("table", "Day | Height"),
        ("table", "Monday | 2 m"),
        ("caption", "Since the year 1962."),
    ]


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_the_first_heading_is_the_title(space):
    assert read_markdown(f"#{space}Tides\n\nThe sea rises.").title == "Tides"


def test_rules_around_a_paragraph_are_no_front_matter():
    assert [block.text for block in read_markdown("---\nThe sea rises.\n\n---\n").blocks] == ["The sea rises."]


def test_wrapped_chinese_gains_no_space():
    assert read_markdown("潮水每天\n涨两次。").blocks[0].text == "潮水每天涨两次。"


def test_styles_and_embedded_pictures_are_no_text():
    text = f"<style>p {{ color: red }}</style>\n\n![Pier](data:image/png;base64,{'A' * 6_000_000})\n\nThe sea rises."
    assert [block.text for block in read_markdown(text).blocks] == ["The sea rises."]


def test_an_absurd_table_is_refused():
    with pytest.raises(TooLargeError, match="lines and marks"):
        read_markdown("a|b\n-|-\n" + "1|2\n" * MOST_MARKS)


def prose(text):
    return [block.text for block in read_markdown(text).blocks if block.role in PROSE_ROLES]


@pytest.mark.parametrize(
    "text",
    [
        "The pattern [^a-z] finds odd letters.",
        "The crate is 2*3*4 metres, and holds 2**8 or 2**9 tins.",
        "Put <your name> in a List<String> first.",
        "[x] marks the wreck on the chart {#3}",
        'Load it with <script src="tides.js"> or in a <textarea>, and go on.',
        "$$ marks the dearer berths.",
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert prose(f"{text}\n\n[^1]: A note.") == [text]


def test_a_footnote_of_one_word_is_no_link():
    assert prose("The sea rises.[^a] It falls.[^b]\n[^a]: Ibid.\n[^b]: https://sea.example/") == [
        "The sea rises. It falls."
    ]


@pytest.mark.parametrize("form", ["{}", "<p>{}</p>", "<Note>\n{}\n</Note>"])
def test_html_raises_and_strikes_text(form):
    text = form.format("It holds <del>5</del> 10<sup>6</sup> litres<br>of oil &amp; tar.")
    assert prose(text) == ["It holds 10⁶ litres of oil & tar."]


@pytest.mark.parametrize(
    "form",
    [
        "| Item | Decision |\n|-|-|\n| Pier | {} |",
        "<table><tr><td>{}</td></tr></table>",
        "{}\n---",
        '!!! note "Pier"\n    {}',
        "??? warning\n\n    {}\n",
        ":::tip\n{}\n:::",
    ],
)
def test_prose_is_prose_however_it_is_laid_out(form):
    sentence = "The board voted to close the north pier until the repairs are done."
    assert prose(form.format(sentence)) == [sentence]


def test_prose_between_rules_is_no_front_matter_though_it_opens_with_a_label():
    assert prose("---\nNote: mind the bar.\n\nThe sea rises.\n\n---\n") == ["Note: mind the bar.", "The sea rises."]


def test_the_cells_that_short_rows_leave_out_count_towards_the_limit():
    table = "|a" * 250 + "\n" + "|-" * 250 + "\n" + "x\n" * 250 + "\n"
    with pytest.raises(TooLargeError):
        read_markdown(table * 10)
