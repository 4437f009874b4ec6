import pypdfium2
import pytest

from skimlight.read.pdf import read_pdf
from tests.read.files.make_pdf import Text, column, pdf

LINES = [
    "The ferry will not run in winter, the harbour board said on",
    "Tuesday, after a long meeting with the island's council and",
    "Norrvik's skippers, who had asked for a decision by spring.",
]
WHOLE = " ".join(LINES)
STROKE = "0.5 w 125 703 m 140 703 l S"


def read(*drawn, **options):
    return [block.text for block in read_pdf(pdf([*column(LINES), *drawn], **options)).blocks]


@pytest.mark.parametrize(
    "stroke",
    [
        STROKE,
        "125 702.5 15 0.6 re f",
        "125 702 15 0.4 re f 125 703.5 15 0.4 re f",
        "125 703 8 0.5 re f 133 703 7 0.5 re f",
        STROKE + "".join(f" {n % 100 * 5} {n // 100 * 5} 4 0.5 re f" for n in range(5000)),
    ],
    ids=["line", "bar", "double", "in parts", "among thousands"],
)
def test_a_word_with_a_line_through_it_is_left_out(stroke):
    assert read(stroke) == [WHOLE.replace("not ", "")]


@pytest.mark.parametrize(("kind", "text"), [("StrikeOut", WHOLE.replace("not ", "")), ("Underline", WHOLE)])
def test_an_annotation_may_strike_a_word(kind, text):
    area = "/Rect [125 698 140 709] /QuadPoints [125 709 140 709 125 698 140 698]"
    assert read(annotations=f"<< /Type /Annot /Subtype /{kind} {area} >>") == [text]


def test_a_sentence_goes_on_past_a_struck_line():
    assert read("50 691 295 0.5 re f", *column(LINES, LINES, y=650)) == [f"{LINES[0]} {LINES[2]}", WHOLE, WHOLE]


def test_a_page_that_is_turned_and_placed_in_another_is_struck_alike(tmp_path):
    with pypdfium2.PdfDocument(pdf([*column(LINES), STROKE])) as source, pypdfium2.PdfDocument.new() as outer:
        form, page = source.page_as_xobject(0, outer).as_pageobject(), outer.new_page(900, 700)
        form.transform(pypdfium2.PdfMatrix(0, 1, -1, 0, 850, 20))
        page.insert_obj(form)
        page.gen_content()
        outer.save(tmp_path / "turned.pdf")
    assert read_pdf((tmp_path / "turned.pdf").read_bytes()).blocks[0].text == WHOLE.replace("not ", "")


@pytest.mark.parametrize(
    "drawn",
    [
        "125 698.5 15 0.5 re f",
        "125 705.5 15 0.4 re f",
        "50 696 295 0.5 re f 132 670 0.5 40 re f",
        "125 698 15 10 re f",
        "".join(f"125 {y} 15 1 re f " for y in range(698, 709)),
        "-900 703 2000 0.5 re f",
    ],
    ids=["underline", "overline", "table", "highlight", "shading", "rule behind"],
)
def test_other_lines_strike_nothing(drawn):
    assert read(drawn) == [WHOLE]


def test_fractions_and_underlined_subscripts_stay():
    fraction = [Text("Add ", 50, 600), Text("3", 71, 604, 7), Text("4", 71, 596.5, 7), Text(" of it.", 76, 600)]
    subscript = [Text("Burn CO", 50, 500), Text("2", 85, 497, 7)]
    ordinal = [Text("Mar", 50, 400), Text("a", 65, 404, 7)]
    text = [*fraction, *subscript, *ordinal]
    assert read(*text, "71 602.3 3.5 0.4 re f 85 498.7 3.5 0.5 re f 65 402.8 3.5 0.4 re f") == read(*text)


def test_right_to_left_words_keep_their_order_around_a_struck_one():
    drawn = Text("המעבורת לא תפליג"[::-1], 50, 600)
    assert read(drawn, "80 603 10 0.5 re f")[-1] == "המעבורת תפליג"
