import random
import re
import subprocess
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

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


def test_a_footer_is_dropped_on_a_crowded_page_too():
    pages = [[*column(paragraph), Text("Harbour board", y=30, size=9.5)] for paragraph in PARAGRAPHS]
    pages[3] = [*column(FOURTH, y=66), pages[3][-1]]
    assert [block.text for block in read_pdf(pdf(*pages)).blocks] == PARAGRAPHS


def test_references_are_dropped_and_an_appendix_is_not():
    cited = ["[1] Harbour Office. Tables of the tide. 1998.", "[2] Pilots' Guild. Crossing the bar. 2004."]
    ending = [Text("References", y=740, size=14), *column(*cited), Text("Appendix", y=600, size=14)]
    assert prose(column(FIRST), [*ending, *column(SECOND, y=570)]) == [FIRST, SECOND]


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


def test_many_threads_each_get_their_own_text():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: prose(column(text)), PARAGRAPHS * 2)) == [[text] for text in PARAGRAPHS * 2]


def test_a_small_file_does_not_wait_for_a_slow_one(monkeypatch):
    slow, started, released, run = pdf(column(FIRST)), threading.Event(), threading.Event(), subprocess.run

    def held(command, **options):
        if options["input"] == slow:
            started.set()
            assert released.wait(60)
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", held)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(read_pdf, slow)
        assert started.wait(60)
        assert prose(column(SECOND)) == [SECOND]
        released.set()
        assert waiting.result().blocks[0].text == FIRST


def test_a_file_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("skimlight.read.pdf.SECONDS", 0.001)
    assert refusal(pdf(column(FIRST))) == (413, "file-too-complex")
