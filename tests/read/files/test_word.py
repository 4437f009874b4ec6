import pytest

from skimlight.errors import SkimlightError
from skimlight.read.word import read_word
from tests.read.files.make_word import archive, document, paragraph, run, style, word

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def texts(*body, styles=""):
    return [block.text for block in read_word(word(*body, styles=styles)).blocks]


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_styles_give_roles_in_any_language():
    styles = style("Rubrik", "Title") + style("Rubrik2", "heading 2") + style("Innehll1", "toc 1")
    styles += style("Egen", "Egen", '<w:basedOn w:val="Rubrik2"/>')
    page = read_word(
        word(
            paragraph("Tidvatten", style="Rubrik"),
            paragraph("Mätning 2", style="Innehll1"),
            paragraph("Mätning", style="Egen"),
            paragraph("Havet sti", "ger två gånger", "<w:r><w:br/></w:r>", "om dygnet."),
            paragraph("Flod", properties='<w:numPr><w:numId w:val="1"/></w:numPr>'),
            paragraph(run("Stormar", "<w:b/>")),
            table(["Dag", "Höjd"], ["Måndag", "2 m"]),
            styles=styles,
        )
    )
    assert (page.title, page.format) == ("Tidvatten", "word")
    assert [(block.role, block.level, block.text) for block in page.blocks] == [
        ("heading", 1, "Tidvatten"),
        ("heading", 2, "Mätning"),
        ("paragraph", 0, "Havet stiger två gånger om dygnet."),
        ("item", 0, "Flod"),
        ("heading", 2, "Stormar"),
        ("table", 0, "Dag | Höjd\nMåndag | 2 m"),
    ]


@pytest.mark.parametrize(
    "unseen",
    [
        "<w:del><w:r><w:delText>not </w:delText></w:r></w:del>",
        f"<w:del>{run('not ')}</w:del>",
        f"<w:moveFrom>{run('not ')}</w:moveFrom>",
        run("not ", "<w:vanish/>"),
        run("not ", "<w:strike/>"),
        run("not ", '<w:rStyle w:val="Secret"/>'),
        "<w:r><w:instrText>PAGEREF _Toc1</w:instrText></w:r>",
        '<w:r><w:footnoteReference w:id="1"/></w:r>',
    ],
)
def test_what_is_deleted_or_hidden_stays_out(unseen):
    body = paragraph("The pier is ", unseen, f"<w:ins>{run('safe')}</w:ins>", run(".", '<w:vanish w:val="0"/>'))
    assert texts(body, styles=style("Secret", "Secret", "<w:rPr><w:vanish/></w:rPr>")) == ["The pier is safe."]


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    first = paragraph("The pier is ", properties="<w:rPr><w:del/></w:rPr>")
    assert texts(first, paragraph("safe."), paragraph("Boats may land.")) == ["The pier is safe.", "Boats may land."]


def test_two_line_breaks_end_a_paragraph():
    body = paragraph("Dear members", "<w:r><w:br/><w:br/></w:r>", "The pier is safe.")
    assert texts(body) == ["Dear members", "The pier is safe."]


def test_an_exponent_stays_raised():
    raised = run("6", '<w:vertAlign w:val="superscript"/>')
    assert texts(paragraph("The basin holds 10", raised, " litres.")) == ["The basin holds 10⁶ litres."]


def test_a_text_box_comes_once():
    box = f"<w:txbxContent>{paragraph('Mind the gap.')}</w:txbxContent>"
    copies = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    both = f"<w:r><mc:AlternateContent>{copies}</mc:AlternateContent></w:r>"
    assert texts(paragraph("The pier ", both, "is safe.")) == ["Mind the gap.", "The pier is safe."]


def test_prose_laid_out_in_a_table_is_prose():
    story = "The pier was closed after the storms. " * 8
    assert read_word(word(table(["News", story]))).blocks[-1].role == "paragraph"


REFUSED = {
    "zip bomb": (lambda: word(" " * 50_000_000), "file-too-complex"),
    "bomb in the styles": (lambda: word(styles=" " * 20_000_000), "file-too-complex"),
    "deep nesting": (lambda: word("<w:sdt>" * 10_000), "file-too-complex"),
    "long text": (lambda: word(paragraph("tide " * 1_100_000)), "text-too-long"),
    "entities": (lambda: archive({"word/document.xml": '<!DOCTYPE d [<!ENTITY a "b">]>' + document()}), "damaged-file"),
    "truncated": (lambda: word(paragraph("Tides."))[:-40], "damaged-file"),
    "broken XML": (lambda: word("<w:p>"), "damaged-file"),
    "spreadsheet": (lambda: archive({"xl/workbook.xml": "<workbook/>"}), "unsupported-type"),
    "old format": (lambda: OLE + bytes(500), "unsupported-type"),
    "password": (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted-file"),
}


@pytest.mark.parametrize(("make", "code"), REFUSED.values(), ids=REFUSED)
def test_refusals_name_their_cause(make, code):
    with pytest.raises(SkimlightError) as caught:
        read_word(make())
    assert caught.value.code == code
