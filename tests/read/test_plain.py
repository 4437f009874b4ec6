import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skimlight.document import PROSE_ROLES
from skimlight.errors import TooLargeError
from skimlight.limits import TEXT_CHARACTERS
from skimlight.read.plain import read_plain
from skimlight.read.tidy import tidy

HARBOUR = [
    "The harbour board met on Tuesday to decide what should become of the old north pier, which has been closed "
    "since the winter storms. Dr. Lind told the members that a well-built repair would take two summers.",
    "Most of the fishing crews would rather see the money spent on dredging the channel, since their boats can now "
    "leave only in the three hours around high water. A vote is expected before the end of the month.",
]
PERSIAN = [
    "شورای بندر روز سه‌شنبه برای تصمیم‌گیری درباره اسکله قدیمی که پس از توفان‌های زمستان بسته شده است تشکیل جلسه داد "
    "و اعضای آن گزارش مهندسان را درباره هزینه تعمیر شنیدند."
]
CHINESE = (
    "港务委员会星期二开会讨论北码头的去留，这座码头自冬季风暴以来一直关闭。"
    "多数渔民希望把钱用于疏浚航道，因为渔船现在只能在涨潮前后出港。"
)


def texts(text):
    return [block.text for block in read_plain(text).blocks]


@pytest.mark.parametrize("width", [30, 40, 60, 72, 80, 120])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("paragraphs", [HARBOUR, [p.upper() for p in HARBOUR], PERSIAN])
def test_hard_wrapped_paragraphs_come_back_whole(paragraphs, width, newline):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert texts(wrapped.replace("\n", newline)) == paragraphs


def test_wrapped_text_with_a_blank_line_after_each_line_comes_back_whole():
    assert texts("\n\n".join(textwrap.fill(text, 60) for text in HARBOUR).replace("\n", "\n\n")) == HARBOUR


def test_a_short_last_line_ends_a_wrapped_paragraph():
    assert texts("\n".join(textwrap.fill(paragraph, 60) for paragraph in HARBOUR)) == HARBOUR


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("paragraphs", [[CHINESE], [CHINESE, CHINESE[34:], CHINESE * 2]])
def test_chinese_sentences_come_back_whole_from_any_width(paragraphs, between):
    for width in range(8, 110):
        read = texts(between.join(["北码头", *(textwrap.fill(paragraph, width) for paragraph in paragraphs)]))
        assert read[0] == "北码头"
        assert "".join(read[1:]) == "".join(paragraphs)
        assert all(text.endswith("。") for text in read[1:]), width


@pytest.mark.parametrize(
    "names",
    [
        ["Chapter 1", "Chapter 2", "Chapter 3"],
        ["CHAPTER I. The Pier.", "CHAPTER II. The Vote.", "CHAPTER III. Low Water."],
        ["Chapter One: The pier", "Chapter Two: The vote", "Chapter Twenty-One"],
        ["第一章 码头", "第二章 表决", "第十二章"],
        ["I.", "II.", "III."],
    ],
)
def test_a_books_chapters_are_headings_and_its_contents_and_licence_are_not(names):
    licence = "Anyone may copy this book."
    parts = [licence, "*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***", "\n".join(names), "Preface", HARBOUR[1]]
    parts += [part for name in names for part in (name, HARBOUR[0], "Chapter 2 tells of the vote.", HARBOUR[1])]
    parts += ["*** END OF THE PROJECT GUTENBERG EBOOK TIDES ***", licence]
    blocks = read_plain("\n\n".join(part if "\n" in part else textwrap.fill(part, 70) for part in parts)).blocks
    assert [block.text for block in blocks if block.role == "heading"] == ["Preface", *names]
    assert [block.role for block in blocks if block.text == licence] == ["byline", "byline"]


def test_headings_and_items_stay_apart_in_wrapped_text():
    text = f"The pier\n========\n{textwrap.fill(HARBOUR[0], 60)}\n- repair it\n- pull it down"
    assert texts(text) == ["The pier", "========", HARBOUR[0], "repair it", "pull it down"]


def test_quoted_mail_loses_its_marks_inside_a_paragraph():
    assert texts(textwrap.indent(textwrap.fill(HARBOUR[0], 60), "> ")) == [f"> {HARBOUR[0]}"]


@pytest.mark.parametrize(
    "lines",
    [
        HARBOUR,
        ["The ferry leaves at nine each day.", "It returns before the tide turns.", "Tickets are sold on the quay."],
        ["Board delays its vote on the pier", "Crews ask for a deeper channel", "Ferry fares go up in the spring"],
        ["港务委员会星期二开会讨论北码头", "多数渔民希望把钱用于疏浚航道", "渡轮票价将在明年春天再次上涨"],
        ["flour", "two eggs", "some milk", "butter"],
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\n\n"])
def test_lines_that_are_not_wrapped_are_paragraphs(lines, newline):
    assert texts(newline.join(lines)) == lines


@given(st.lists(st.sampled_from([*textwrap.wrap(HARBOUR[0], 50), "", "- a", "港务"]) | st.text("ab .-\x00\t。")))
def test_all_of_the_text_stays_as_prose(lines):
    blocks = read_plain("\n".join(lines)).blocks
    assert re.sub("[ -]", "", "".join(block.text for block in blocks)) == re.sub("[ -]", "", tidy("".join(lines)))
    assert all(block.role in PROSE_ROLES and block.text for block in blocks)


def test_text_over_the_limit_is_refused():
    with pytest.raises(TooLargeError):
        read_plain("a" * (TEXT_CHARACTERS + 1))


def test_an_item_loses_its_bullet_and_keeps_its_number():
    numbered = ["2. Dredge the channel", "一、修理码头", "（二）疏浚航道", "3、调整票价"]
    others = ["* * *", "-5 degrees at dawn", "3．5米是最高水位"]
    blocks = read_plain("\n".join(["- Mend the pier", "•Raise fares", *numbered, *others])).blocks
    assert [block.text for block in blocks if block.role == "item"] == ["Mend the pier", "Raise fares", *numbered]
    assert [block.text for block in blocks if block.role == "paragraph"] == others


def test_a_lone_dash_before_a_sentence_is_speech_and_stays():
    lines = ["Färjan ställs in i vinter.", "- Det är för dyrt, säger hamnchefen.", "Beslutet togs i går."]
    assert [(block.text, block.role) for block in read_plain("\n\n".join(lines)).blocks] == [
        (line, "paragraph") for line in lines
    ]
