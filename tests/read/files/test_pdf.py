import random
import re
import textwrap

import pytest

import skimlight
from skimlight.document import PROSE_ROLES
from skimlight.errors import SkimlightError
from skimlight.read.pdf import read_pdf
from tests.read.files.make_pdf import PICTURE, Text, column, pdf
from tests.samples import PARAGRAPHS, TITLE

FIRST, SECOND, THIRD, FOURTH = PARAGRAPHS


def prose(*pages):
    return [block.text for block in read_pdf(pdf(*pages)).blocks if block.role in PROSE_ROLES]


def refusal(data):
    with pytest.raises(SkimlightError) as caught:
        read_pdf(data)
    return caught.value.status, caught.value.code


def test_lines_become_paragraphs_under_their_headings():
    page = read_pdf(
        pdf(
            [
                Text(TITLE, y=760, size=18),
                Text("Harbour Office, Norrvik", y=735),
                *column(FIRST, SECOND),
                Text("Storms", y=560, bold=True),
                *column(THIRD, y=540),
            ],
            title="Microsoft Word - tides3.docx",
        )
    )
    assert (page.title, page.format, page.notices) == (TITLE, "pdf", ())
    assert [(block.role, block.text) for block in page.blocks] == [
        ("heading", TITLE),
        ("byline", "Harbour Office, Norrvik"),
        ("paragraph", FIRST),
        ("paragraph", SECOND),
        ("heading", "Storms"),
        ("paragraph", THIRD),
    ]


def test_a_hyphen_stays_only_where_it_belongs_to_the_word():
    lines = [
        "The deep-water berth opened after the har-",
        "bour was dredged, and one more new deep-",
        "water berth is planned beside the Anglo-",
        "Dutch terminal, where both the short-",
        "and long-haul ferries use the harbour now.",
    ]
    assert prose(column(lines)) == [
        "The deep-water berth opened after the harbour was dredged, and one more new deep-water berth is planned "
        "beside the Anglo-Dutch terminal, where both the short- and long-haul ferries use the harbour now."
    ]


@pytest.mark.parametrize("row_by_row", [False, True])
@pytest.mark.parametrize("count", [2, 3])
def test_columns_are_read_one_after_another(count, row_by_row):
    text = " ".join(PARAGRAPHS)
    lines = textwrap.wrap(text, 96 // count)
    rows = -(-len(lines) // count)
    drawn = [Text(line, 30 + n // rows * 560 / count, 700 - n % rows * 12) for n, line in enumerate(lines)]
    drawn.sort(key=lambda item: -item.y if row_by_row else 0)
    assert " ".join(prose([Text(TITLE, 170, 740, 20), *drawn])) == text


def test_a_stretched_line_keeps_its_words_and_a_table_is_no_prose():
    stretched = [
        Text("The harbour board asked for a", y=700),
        Text("new", y=688),
        Text("survey", 165, 688),
        Text("hydrographically sound enough", y=676),
        Text("to steer by.", y=664),
    ]
    table = [Text(cell, 50 + 150 * (n % 3), 600 - 12 * (n // 3)) for n, cell in enumerate(["Day", "High", "Low"] * 3)]
    assert prose(stretched + table) == [
        "The harbour board asked for a new survey hydrographically sound enough to steer by."
    ]


def test_running_heads_page_numbers_and_watermarks_are_dropped():
    pages = [
        [
            Text("Annual report of the harbour board", y=770),
            Text("DRAFT COPY", 300, 100, 40, before="0.7 0.7 -0.7 0.7 0 0 cm"),
            Text(f"Copy {number}", 150, 400, 60, before="0.85 g"),
            *column(paragraph),
            Text(f"Page {number} of 4", y=30),
        ]
        for number, paragraph in enumerate(PARAGRAPHS, 1)
    ]
    assert [(block.text, block.page) for block in read_pdf(pdf(*pages)).blocks] == list(
        zip(PARAGRAPHS, range(1, 5), strict=True)
    )


def test_a_browsers_footer_is_dropped_from_a_single_page():
    footer = [Text("https://sea.example/tides", y=20, size=8), Text("1/1", 550, 20, 8)]
    assert [block.text for block in read_pdf(pdf([*column(FIRST), *footer])).blocks] == [FIRST]


def test_a_footer_is_dropped_on_a_crowded_page_too():
    pages = [[*column(paragraph), Text("Harbour board", y=30, size=9.5)] for paragraph in PARAGRAPHS]
    pages[3] = [*column(FOURTH, y=66), pages[3][-1]]
    assert [block.text for block in read_pdf(pdf(*pages)).blocks] == PARAGRAPHS


def test_references_are_dropped_and_an_appendix_is_not():
    cited = ["[1] Harbour Office. Tables of the tide. 1998.", "[2] Pilots' Guild. Crossing the bar. 2004."]
    ending = [Text("References", y=740, size=14), *column(*cited), Text("Appendix", y=600, size=14)]
    assert prose(column(FIRST), [*ending, *column(SECOND, y=570)]) == [FIRST, SECOND]


CITED = [
    "Berg, A. (2010). Ferries of the north. Harwick Press.",
    "Harbour Office tide tables, undated",
    "Lind, B., & Ek, C. (2014). Crossing the bar. Sea Notes, 3, 1-9.",
]
DATED = "In 2019 the council asked three yards what a new ferry would cost. None of them could deliver before 2024."


@pytest.mark.parametrize(
    "heading",
    [
        [Text("Appendix A: Costs", y=560, size=12)],
        [Text("Plan for 2027", y=560, size=14)],
        [Text("Costs", y=560, bold=True)],
        [],
    ],
)
def test_whatever_follows_the_references_stays(heading):
    sites = [Text("Websites", y=630, bold=True), *column("Charts. https://a.example", "Tides. www.b.example", y=610)]
    ending = [Text("References", y=740, size=14), *column(*CITED), *sites, *heading, *column(DATED, SECOND, y=535)]
    assert prose(column(FIRST), ending) == [FIRST, DATED, SECOND]


def test_a_chapter_named_references_stays():
    assert prose(column(FIRST), [Text("References", y=740, size=14), *column(DATED)]) == [FIRST, DATED]


def test_prose_on_the_first_page_is_no_front_matter():
    texts = [
        "At its spring meeting the board decided the following:",
        "Copyright law changed in 1998, it noted.",
        FIRST,
    ]
    assert prose(column(*texts)) == texts


def test_a_number_at_the_edge_of_a_page_does_not_take_its_row_along():
    clauses = ["The tenant keeps the berth clear.", "Dues are paid each quarter.", "Either side may give notice."]
    pages = [
        [Text(number, y=740), Text(clause, 80, 740), *column(text)]
        for number, clause, text in zip(["4", "9", "15"], clauses, PARAGRAPHS, strict=False)
    ]
    assert all(clause in " ".join(prose(*pages)) for clause in clauses)


def test_a_sum_on_the_last_line_of_double_spaced_text_is_no_page_number():
    lines = [
        "The board heard that the repair of the north pier",
        "would cost each of the fishing crews no less than",
        "£340.",
    ]
    assert prose([Text(line, y=700 - 24 * row) for row, line in enumerate(lines)]) == [" ".join(lines)]


def test_prose_laid_out_in_a_table_is_prose():
    short = "The authority will review this in September."
    rows = [Text("Tide gauges"), *column(FIRST, x=170), Text("Next review", y=600), Text(short, 170, 600)]
    assert {FIRST, short} <= set(prose([*column(SECOND, y=780), *rows]))


def test_a_character_that_is_drawn_last_takes_its_place():
    line = [Text("Store it at"), Text("20 degrees, said Dvo", 115), Text("ak today.", 220)]
    assert prose([*line, Text("−", 110), Text("ř", 215)]) == ["Store it at −20 degrees, said Dvořak today."]


def test_the_symbol_fonts_signs_are_read():
    data = pdf([Text("The dose is 50 \uf06dg at \uf02d20 degrees.")], font_name="ABCDEF+SymbolMT")
    assert read_pdf(data).blocks[0].text == "The dose is 50 μg at −20 degrees."


@pytest.mark.parametrize(
    ("before", "number", "after", "expected"),
    [
        ("It sinks 3 mm year", "−1", " here.", "It sinks 3 mm year⁻¹ here."),
        ("It sinks 3 mm year", "-1", " here.", "It sinks 3 mm year⁻¹ here."),
        ("It was dated with ", "14", "C here.", "It was dated with ¹⁴C here."),
        ("It grows by 10", "1.5", " here.", "It grows by 10^(1.5) here."),
        ("It grows as 2", "n", " here.", "It grows as 2^(n) here."),
        ("It sank on the 4", "th", " day.", "It sank on the 4th day."),
        ("It sinks each year.", "2-4", " So it goes.", "It sinks each year. So it goes."),
    ],
)
def test_a_raised_number_that_is_no_footnote_mark_stays(before, number, after, expected):
    x = 50 + 5 * len(before)
    assert prose([Text(before), Text(number, x, 704, 6), Text(after, x + 3 * len(number))]) == [expected]


def test_a_copyright_page_is_no_prose():
    imprint = column("Copyright © 2020 Harbour Office", "Anyone may copy this book, provided that this page is kept.")
    cover = [Text(TITLE, size=20), Text("Harbour Office, Norrvik", y=600)]
    assert prose(cover, imprint, *map(column, PARAGRAPHS)) == PARAGRAPHS


def test_footnote_marks_go_and_exponents_stay():
    line = [
        Text("The basin"),
        Text("1", 95, 704, 6),
        Text("holds 10", 103),
        Text("6", 143, 704, 6),
        Text("litres.", 151),
    ]
    assert prose(line) == ["The basin holds 10⁶ litres."]


def test_a_dash_at_the_start_of_a_wrapped_line_is_no_bullet():
    lines = ["The gauge on the north pier is read twice", "a day, and its usual range in spring is 2", "- 3 metres."]
    assert prose(column(lines)) == [" ".join(lines)]


def test_each_bullet_is_an_item():
    items = ["gauges record the level of the sea every hour", "models forecast the surge two days ahead"]
    assert prose(column(FIRST, [f"▶ {item}" for item in items])) == [FIRST, *items]


def test_a_sentence_runs_over_the_page_and_links_to_where_it_starts(tmp_path):
    lines = textwrap.wrap(SECOND, 50)
    path = tmp_path / "tides.pdf"
    path.write_bytes(pdf([*column(lines[:2]), *column("1 It was moved in 1980.", y=60, size=7)], column(lines[2:])))
    sentences = skimlight.summarize(path).sentences
    assert " ".join(sentence.text for sentence in sentences) == SECOND
    assert [sentence.link for sentence in sentences] == [f"{path.as_uri()}#page={page}" for page in (1, 1, 2)]


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    "lines",
    [
        ["شورای بندر در سال 1402 برای اسکله (شمالی) تصمیم", "گرفت و گزارش را با GPS سنجید."],
        ["מועצת הנמל החליטה בשנת 2023 לתקן את המזח (הצפוני)", "ומדדה אותו עם GPS בקיץ."],
    ],
)
def test_right_to_left_text_is_in_reading_order_however_it_was_drawn(lines, backwards):
    drawn = []
    for row, line in enumerate(lines):
        right = 550
        for word in line.split():
            right -= 5 * len(word) + 5
            shown = word if word.isascii() else word[::-1].translate(str.maketrans("()", ")("))
            drawn.append(Text(shown, right, 700 - 12 * row))
    drawn.sort(key=lambda item: (-item.y, item.x if backwards else -item.x))
    assert prose(drawn) == [" ".join(lines)]


def test_justified_chinese_gains_no_spaces():
    lines = ["港务委员会星期二开会讨论北码头的去留，这座", "码头自冬季风暴以来一直关闭。"]
    spread = [Text(letter, 50 + 9 * n) for n, letter in enumerate(lines[0])]
    assert prose([*spread, Text(lines[1], y=688)]) == ["".join(lines)]


def test_a_scan_is_named_even_with_a_stamp():
    assert refusal(pdf([PICTURE], [PICTURE, Text("Received 4 May")])) == (422, "scanned-pdf")


def test_scanned_pages_are_named_and_a_books_cover_is_not():
    (notice,) = read_pdf(pdf(column(FIRST), [PICTURE])).notices
    assert (notice.code, notice.message[-4:]) == ("scanned-pages", ": 2.")
    assert not read_pdf(pdf([PICTURE], *map(column, PARAGRAPHS * 3))).notices


def test_a_font_that_misnames_its_letters_is_named():
    assert [notice.code for notice in read_pdf(pdf([Text("گزارش فارسͳ")])).notices] == ["garbled-text"]


def test_an_encrypted_file_is_named():
    assert refusal(pdf(column(FIRST), encrypted=True)) == (422, "encrypted-file")


def test_a_truncated_file_is_named():
    data = pdf(*map(column, PARAGRAPHS))
    assert refusal(data[: len(data) // 2]) == (415, "damaged-file")
    assert [notice.code for notice in read_pdf(data[:-20]).notices] == ["truncated-file"]


def test_a_book_is_read_to_its_last_page():
    shuffled, words = random.Random(1), re.findall("[a-z]+", FIRST)
    pages = [[f"The {' '.join(shuffled.choices(words, k=40))}." for _ in range(5)] for _ in range(300)]
    assert prose(*(column(*page) for page in pages)) == [text for page in pages for text in page]


LINES = textwrap.wrap(" ".join(PARAGRAPHS), 60)


def numbered(lines, first, spacing, x, every=1, size=10, at_once=False):
    """A page of lines, with numbers that end at `x`."""
    rows = [(first + row, line, 740 - spacing * row) for row, line in enumerate(lines)]
    drawn = [Text(line, 100, y) for _, line, y in rows if line]
    numbers = [Text(str(n), x - size / 2 * len(str(n)), y, size) for n, _, y in rows if n % every == 0]
    return numbers + drawn if at_once else sorted(numbers + drawn, key=lambda item: -item.y)


@pytest.mark.parametrize("spacing", [12, 24])
@pytest.mark.parametrize(
    "style",
    [{"x": 80}, {"x": 440}, {"x": 92, "size": 5}, {"x": 80, "every": 5}, {"x": 80, "at_once": True}],
    ids=["left", "right", "small and close", "every fifth", "drawn apart"],
)
def test_the_numbers_of_lines_are_dropped(spacing, style):
    lines = textwrap.wrap(" ".join(PARAGRAPHS), 40)
    pages = [numbered(lines[:-2], 1, spacing, **style), numbered(lines[-2:], len(lines) - 1, spacing, **style)]
    assert " ".join(prose(*pages)) == " ".join(PARAGRAPHS)


def test_pleading_paper_numbers_every_page_alike_even_beside_blank_lines():
    pages = [
        [*numbered([*LINES[n : n + 6], *[""] * 22][:28], 1, 24, 80, at_once=True), Text(str(n // 6 + 1), 300, 40)]
        for n in range(0, len(LINES), 6)
    ]
    assert " ".join(block.text for block in read_pdf(pdf(*pages)).blocks) == " ".join(PARAGRAPHS)


def test_the_numbers_of_years_and_paragraphs_stay():
    years = [Text(cell, x, 760 - 12 * n) for n in range(4) for x, cell in [(50, f"{2020 + n}"), (120, "Pier closed")]]
    clauses = [[Text(str(n + 1), 30, 680 - 90 * n), *column(text, y=680 - 90 * n)] for n, text in enumerate(PARAGRAPHS)]
    text = " ".join(block.text for block in read_pdf(pdf(years + [item for part in clauses for item in part])).blocks)
    assert all(f"{2020 + n} Pier" in text and f"{n + 1} {PARAGRAPHS[n]}" in text for n in range(4))


@pytest.mark.parametrize("last", ["340", "(12)", "xi"])
def test_a_number_that_is_a_line_of_double_spaced_text_is_no_page_number(last):
    lines = [*LINES[:5], last]
    assert " ".join(prose([Text(line, y=700 - 24 * row) for row, line in enumerate(lines)])) == " ".join(lines)


@pytest.mark.parametrize(
    "row", [[("1", 50), ("Keep the berth clear.", 80)], [("Keep the berth clear.", 50), ("(7)", 400)]]
)
def test_a_row_at_the_edge_stays_though_it_has_a_number(row):
    blocks = read_pdf(pdf([*(Text(text, x, 740) for text, x in row), *column(FIRST)])).blocks
    assert "Keep the berth clear." in blocks[0].text


def test_an_accent_joins_the_letter_that_it_is_drawn_over():
    drawn = [Text("Schr¨"), Text("odinger, na¨", 70), Text("ıve gar¸", 125), Text("con of the", 160)]
    capital = [Text("´", 215, 702.5), Text("Ecole, don´t use `ls` or x^n.", 215)]
    assert prose(drawn + capital) == ["Schrödinger, naïve garçon of the École, don´t use `ls` or x^n."]


@pytest.mark.parametrize("stated", ["(anonymous)", "Contents", "PowerPoint Presentation", "Quarterly sales template"])
def test_a_stated_title_that_is_junk_gives_way_to_the_heading(stated):
    assert read_pdf(pdf([Text(TITLE, y=760, size=18), *column(FIRST)], title=stated)).title == TITLE


def test_the_heading_of_the_contents_is_no_title():
    page = [Text("Contents", y=760, size=18), Text("1 Storms", y=730, bold=True), *column(FIRST)]
    assert read_pdf(pdf(page)).title == ""
    assert read_pdf(pdf(page, title="Report of the board")).title == "Report of the board"


NOTE = "This part of the gazette holds notices of the rules that the board proposes. Anyone may comment on them."


@pytest.mark.parametrize("name", [[], [Text("Harbour Gazette", y=780, size=24), Text("Vol. 8, No. 2", y=765, size=8)]])
def test_a_masthead_is_no_prose(name):
    masthead = [*name, *column(NOTE, "Thursday, 6 August", y=740, size=8)]
    assert prose([*masthead, Text(TITLE, y=670, size=14), *column(FIRST, SECOND, y=640)]) == [FIRST, SECOND]


def test_small_print_under_the_title_is_prose():
    assert NOTE in prose([Text(TITLE, y=770, size=14), *column(NOTE, y=740, size=8), *column(FIRST, SECOND)])


def test_an_item_goes_on_under_its_hanging_indent_after_a_full_stop():
    first, rest = "2. The captain plans to retire when the winter route ends.", "His mate takes over the summer boat."
    assert prose([Text(first, y=700), Text(rest, 65, 688)]) == [f"{first} {rest}"]


def test_evenly_spaced_figures_are_a_table():
    cells = [Text(str(10 + n), 50 + 60 * (n % 4), 600 - 14 * (n // 4)) for n in range(8)]
    table = read_pdf(pdf([*column(FIRST), *cells])).blocks[-1]
    assert (table.role, table.text) == ("table", "10 | 11 | 12 | 13\n14 | 15 | 16 | 17")


@pytest.mark.parametrize("capital_first", [False, True])
def test_a_drop_capital_joins_its_word_whenever_it_is_drawn(capital_first):
    opening = [Text(TITLE, y=760, size=18), Text(FIRST[0], y=688, size=30)]
    lines = [line._replace(x=67 if row < 2 else 50) for row, line in enumerate(column(FIRST[1:]))]
    assert prose([*opening[:: -1 if capital_first else 1], *lines]) == [FIRST]


def test_a_number_stays_whole_where_pdfium_sees_a_line_break_in_it():
    # It goes by the direction in which most characters lie, and a narrow table lies down the page.
    digits = [Text(digit, 50 + 5 * n, 700 - 10 * row) for row in range(60) for n, digit in enumerate("211")]
    assert set(" ".join(block.text for block in read_pdf(pdf(digits)).blocks).split()) == {"211"}
