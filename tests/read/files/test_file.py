import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import skimlight
from skimlight.document import Document
from skimlight.errors import SkimlightError
from skimlight.read import read
from tests.read.files.make_pdf import Text, column, pdf
from tests.read.files.make_word import archive, document, paragraph, word
from tests.samples import HTML, PARAGRAPHS, TEXT

PDF = pdf(column(*PARAGRAPHS))
WORD = word(*map(paragraph, PARAGRAPHS))
LEGACY = {
    "cp1252": "Hamnstyrelsen möttes för att avgöra vad som ska hända med den gamla piren – ”den är färdig”.",
    "cp1250": "Rada portu zebrała się we wtorek, żeby zdecydować, co stanie się ze starym molem północnym.",
    "cp1251": "Совет порта собрался во вторник, чтобы решить, что будет со старым северным причалом после штормов.",
    "cp1254": "Liman kurulu, kış fırtınalarından beri kapalı olan eski iskelenin geleceğini görüşmek için toplandı.",
    "cp1256": "اجتمع مجلس الميناء يوم الثلاثاء ليقرر مصير الرصيف الشمالي القديم الذي أغلق منذ عواصف الشتاء.",
    "gb18030": "港务委员会星期二开会讨论北码头的去留，这座码头自冬季风暴以来一直关闭。多数渔民希望把钱用于疏浚航道。",
    "shift_jis": "港の委員会は火曜日に会合を開き、冬の嵐から閉鎖されている古い北の桟橋をどうするかを話し合った。",
}
FORMS = {"txt": "{0}\n\n{0}\n", "md": "{0}\n\n*{0}*\n", "html": "<!DOCTYPE HTML>\n<META CHARSET={1}>\n<P>{0}</P>\n"}


def page_of(data, content_type=None, name=None):
    return read(Document(data=data, content_type=content_type, url=name and f"file:///notes/{name}"))


@pytest.mark.parametrize(
    ("data", "content_type", "name", "expected"),
    [
        (PDF, None, None, "pdf"),
        (PDF, "text/html", "paper.txt", "pdf"),
        (PDF, "application/x-unheard-of", None, "pdf"),
        (WORD, "application/octet-stream", None, "word"),
        (HTML.encode(), None, None, "html"),
        (HTML.encode("utf-16"), None, None, "html"),
        (HTML.encode(), "TEXT/HTML; Charset=UTF-8", "page.md", "html"),
        (HTML.encode(), None, "source.txt", "text"),
        (TEXT.encode(), None, "NOTES.MD", "markdown"),
        (TEXT.encode(), "text/plain", "README.md", "markdown"),
        (TEXT.encode(), None, "NOTES", "text"),
        (f"<ul><li>{TEXT}</li></ul>".encode(), None, None, "html"),
        (f"<pilot> {TEXT}".encode(), None, None, "text"),
        (b"1\n00:00:01,000 --> 00:00:04,000\nThe sea rises\n", "text/plain", "talk.txt", "subtitles"),
        (TEXT.encode(), "text/x-rst", None, "text"),
        (f"{TEXT[:100]}\n%PDF-1.7 begins each such file.".encode(), None, "notes.txt", "text"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_the_format_comes_from_signature_type_or_ending(data, content_type, name, expected):
    assert page_of(data, content_type, name).format == expected


@pytest.mark.parametrize(
    ("data", "content_type", "name", "code"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(50), None, None, "unsupported-type"),
        (b"{\\rtf1 Tides}", None, "notes.rtf", "unsupported-type"),
        (b"{}", "application/json", None, "unsupported-type"),
        (b"body { color: red }", "text/css", None, "unsupported-type"),
        (HTML.encode(), None, "paper.PDF", "damaged-file"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_other_files_are_refused(data, content_type, name, code):
    with pytest.raises(SkimlightError) as caught:
        page_of(data, content_type, name)
    assert (caught.value.status, caught.value.code) == (415, code)


OTHER_FORMATS = [
    ('To: pilots\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n', "e-mail"),
    ("Received: from a\n\tby b\nSubject: Tides\nMime-Version: 1.0\n\nThe sea ri=\nses.", "e-mail"),
    ("From office Mon May  4\nContent-Transfer-Encoding: base64\n\nVGlkZXM=", "e-mail"),
    ('<rss version="2.0">\n<channel><title>Tides</title>', "XML"),
    ('<!-- made today -->\n<feed xmlns="urn:tides"><title>Tides</title></feed>', "XML"),
    ("<!DOCTYPE note>\n<note>The sea rises.</note>", "XML"),
    ("<note>The sea rises.</note>\n", "XML"),
    ("<tides>\n  <day>Monday</day>", "XML"),
    ('[{"day": "Monday"}]', "JSON"),
    ("0:00:01.000,0:00:04.000\nThe sea rises\n", "subtitles"),
    ("% Draft\n\n\\documentclass{article}\n", "LaTeX"),
    ("BEGIN:VCALENDAR\nVERSION:2.0\n", "calendar"),
    ("{\\rtf1 Tides}", "RTF"),
]


@pytest.mark.parametrize(("text", "named"), OTHER_FORMATS)
@pytest.mark.parametrize("content_type", [None, "text/plain"])
def test_other_formats_that_are_stored_as_text_are_refused_by_name(text, named, content_type):
    for data in (text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig")):
        with pytest.raises(SkimlightError, match=named) as caught:
            page_of(data, content_type)
        assert caught.value.code == "unsupported-type"


def test_a_data_file_is_refused_by_its_ending():
    with pytest.raises(SkimlightError, match=r"\.csv files"):
        page_of(b"day,height\nMonday,2\n", name="Tides.CSV")


def test_a_memo_is_no_mail_file():
    memo = f"From: Harbour Office\nTo: All pilots\nSubject: Tides\n\n{TEXT}\nMIME-Version: 1.0 marks a mail file."
    assert PARAGRAPHS[0] in [block.text for block in page_of(memo.encode()).blocks]


@pytest.mark.parametrize("ending", FORMS)
@pytest.mark.parametrize("legacy", LEGACY)
def test_a_file_reads_the_same_however_it_was_saved(legacy, ending):
    text = FORMS[ending].format(LEGACY[legacy], "utf-8")
    saved = [
        text.encode(),
        FORMS[ending].format(LEGACY[legacy], "").encode(legacy),
        FORMS[ending].format(LEGACY[legacy], legacy).encode(legacy),
        FORMS[ending].format(LEGACY[legacy], legacy).encode(),
        text.encode("utf-8-sig"),
        text.encode("utf-16"),
        codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        text.replace("\n", "\r\n").encode(),
        text.replace("\n", "\r").encode(),
        text.replace("\n", "\r\r\n").encode(),
    ]
    for data in saved:
        assert {block.text for block in page_of(data, name=f"Notes.{ending.upper()}").blocks} == {LEGACY[legacy]}


@pytest.mark.parametrize("text", LEGACY.values(), ids=LEGACY)
@pytest.mark.parametrize(
    "opening", ['<meta charset="utf-8">', "<META http-equiv=Content-Type content='text/html; charset=UTF8'>", "\ufeff"]
)
def test_one_bad_byte_does_not_spoil_declared_utf8(text, opening):
    page = page_of(f"{opening}<p>{text}</p>".encode() + b"<!-- \xa9 -->")
    assert ([block.text for block in page.blocks], page.notices) == ([text], ())


@pytest.mark.parametrize("legacy", LEGACY)
def test_a_stale_declaration_of_utf8_is_named(legacy):
    html = FORMS["html"].format(LEGACY[legacy], "utf-8").encode(legacy)
    for page in page_of(html), page_of(LEGACY[legacy].encode(legacy), "text/plain; charset=utf-8"):
        assert [(notice.code, notice.encoding) for notice in page.notices] == [("guessed-encoding", "UTF-8")]


@pytest.mark.parametrize("text", [*LEGACY.values(), f"It’s “final”. {TEXT}"], ids=[*LEGACY, "en"])
def test_undeclared_text_with_a_bad_byte_is_right_or_in_doubt(text):
    page = page_of(text.encode() + b" \xa3 5.")
    assert page.blocks[0].text[:20] == text[:20] or [notice.code for notice in page.notices] == ["guessed-encoding"]
    assert not page_of(text.encode()).notices


@pytest.mark.parametrize("data", [b"", b" \r\n", codecs.BOM_UTF8])
def test_an_empty_file_is_called_empty(data):
    with pytest.raises(SkimlightError, match="The file is empty") as caught:
        skimlight.summarize(Document(data=data, url="file:///notes.txt"))
    assert caught.value.status == 422


def test_a_feed_is_refused_though_it_is_served_as_html():
    with pytest.raises(SkimlightError, match="XML"):
        page_of(b"<?xml version='1.0'?><rss><channel><title>Tides</title></channel></rss>", "text/html")


def test_a_file_cut_off_inside_a_character_keeps_its_encoding():
    assert page_of(LEGACY["gb18030"].encode()[:-1]).blocks[0].text.startswith(LEGACY["gb18030"][:-1])


def test_a_terminals_colour_codes_are_no_text():
    assert page_of(f"\x1b[1;32m{TEXT}\x1b[0m".encode()).blocks == page_of(TEXT.encode()).blocks


def summarize_or_refuse(data, name=None):
    """Any other exception would be a 500."""
    with suppress(SkimlightError):
        summary = skimlight.summarize(Document(data=data, url=name and f"file:///{name}"))
        assert len(summary.sentences) <= 3
        assert all(sentence.text.encode() for sentence in summary.sentences)


@st.composite
def damaged(draw, data):
    data = bytearray(data)
    for place, patch in draw(st.lists(st.tuples(st.integers(8, len(data)), st.binary(max_size=4)), max_size=6)):
        data[place : place + draw(st.integers(0, 4))] = patch
    return bytes(data[: draw(st.none() | st.integers(0, len(data)))])


@given(st.binary(), st.sampled_from([None, "a.txt", "a.md", "a.html", "a.pdf", "a.docx", "a.srt"]))
def test_any_bytes(data, name):
    summarize_or_refuse(data, name)


@settings(max_examples=300)
@given(damaged(WORD))
def test_a_damaged_word_file(data):
    summarize_or_refuse(data)


@settings(max_examples=15)
@given(damaged(PDF))
def test_a_damaged_pdf(data):
    summarize_or_refuse(data)


WORD_TAGS = st.sampled_from(
    ["p", "r", "t", "pPr", "rPr", "numPr", "tr", "tc", "del", "br", "b", "vanish", "numId", "oMath", "f", "chr", "sym"]
)
WORD_XML = st.recursive(
    st.sampled_from(["", "Tide. ", paragraph("The sea rises.")]),
    lambda inner: st.builds(lambda tag, parts: f"<w:{tag}>{''.join(parts)}</w:{tag}>", WORD_TAGS, st.lists(inner)),
)


@settings(max_examples=300)
@given(WORD_XML)
def test_word_elements_in_any_order(body):
    summarize_or_refuse(archive({"word/document.xml": document(body)}))


MARKDOWN = st.sampled_from(
    ["\n", "\n\n", "- ", "> ", "# ", "|", "|-|\n", "```", "~~", "<td>", "[^1]:", "---", "Tide. "]
)


@settings(max_examples=300)
@given(st.lists(MARKDOWN | st.text(max_size=3), max_size=30))
def test_any_markdown(parts):
    summarize_or_refuse("".join(parts).encode(), "a.md")


WORDS = st.sampled_from(
    ["the sea", "Tide.", "har-", "-", "•", "1", "References", "潮水", "بندر", "\u064b", "(", " ", "©"]
)
PLACES = st.sampled_from([-900, 0, 50, 60, 300, 688, 700, 30_000])
DRAWN = st.builds(Text, st.lists(WORDS, max_size=8).map(" ".join), PLACES, PLACES, st.sampled_from([0, 6, 10, 40]))


@settings(max_examples=200)
@given(st.lists(st.lists(DRAWN, max_size=25), min_size=1, max_size=4))
def test_any_layout_of_a_pdf(pages):
    # In this process, since the worker's parent takes any crash for a file that is too complex.
    from skimlight.read.pdf.document import read_document

    with suppress(SkimlightError):
        assert all(block.text and 1 <= block.page <= len(pages) for block in read_document(pdf(*pages)).blocks)


@pytest.mark.parametrize(
    ("encode", "charset"),
    [
        (lambda text: text.encode("cp1252"), "cp1252"),
        (lambda text: text.encode("cp1252"), '"ISO-8859-1"'),
        (lambda text: text.encode("utf-16"), "utf-8"),
        (lambda text: text.encode() + b"<!-- \xa9 -->", "UTF-8"),
        (lambda text: text.encode(), "no-such-thing"),
    ],
)
def test_a_stated_charset_is_read_as_a_browser_reads_it(encode, charset):
    text = "Café prices rose to €5 in Malmö. “It’s dear,” he said."
    assert page_of(encode(f"<p>{text}</p>"), f"text/html; charset={charset}").blocks[0].text == text
