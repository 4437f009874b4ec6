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
        run("not ", '<w:strike/><w:vanish w:val="0"/>'),
        run("not ", '<w:rStyle w:val="Secret"/>'),
        run("not ", '<w:rStyle w:val="Cut"/>'),
        "<w:r><w:instrText>PAGEREF _Toc1</w:instrText></w:r>",
        '<w:r><w:footnoteReference w:id="1"/></w:r>',
    ],
)
def test_what_is_deleted_or_hidden_stays_out(unseen):
    body = paragraph("The pier is ", unseen, f"<w:ins>{run('safe')}</w:ins>", run(".", '<w:vanish w:val="0"/>'))
    styles = style("Secret", "Secret", "<w:rPr><w:vanish/></w:rPr>") + style("Cut", "Cut", "<w:rPr><w:strike/></w:rPr>")
    assert texts(body, styles=styles) == ["The pier is safe."]


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    first = paragraph("The pier is ", properties="<w:rPr><w:del/></w:rPr>")
    assert texts(first, paragraph("safe."), paragraph("Boats may land.")) == ["The pier is safe.", "Boats may land."]


def test_items_are_known_by_their_numbering_or_their_typed_marks():
    numbered = paragraph("Mend the pier", properties='<w:numPr><w:numId w:val="1"/></w:numPr><w:pStyle w:val="Tight"/>')
    blocks = read_word(word(numbered, paragraph("• Raise fares"))).blocks
    assert [(block.role, block.text) for block in blocks] == [("item", "Mend the pier"), ("item", "Raise fares")]


def test_text_that_is_embedded_in_another_format_is_named():
    assert [notice.code for notice in read_word(word(paragraph("Tides."), "<w:altChunk/>")).notices] == [
        "embedded-text"
    ]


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


@pytest.mark.parametrize("story", ["The board voted to close the north pier for the winter.", "pier closed, " * 20])
def test_prose_laid_out_in_a_table_is_prose(story):
    blocks = read_word(word(table(["Item", "Decision"], ["§ 1", story], ["Cost", "2.5 m."]))).blocks
    assert [(block.role, block.text) for block in blocks] == [
        ("table", "Item | Decision\n§ 1"),
        ("paragraph", story.strip()),
        ("table", "Cost | 2.5 m."),
    ]


def test_a_clause_in_a_headings_style_is_prose():
    clause = "The tenant shall keep the berth clear of nets, and pay its dues each quarter."
    body = paragraph("Duties", style="H"), paragraph(clause, style="H")
    blocks = read_word(word(*body, styles=style("H", "heading 2"))).blocks
    assert [block.role for block in blocks] == ["heading", "paragraph"]


def symbol(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        (symbol("Symbol", "F06D"), "μ"),
        (symbol("Symbol", "F02D"), "−"),
        (symbol("Symbol", "00B3"), "≥"),
        (symbol("Wingdings", "F0E0"), "→"),
        (symbol("Arial", "2030"), "‰"),
        (symbol("Webdings", "F061"), " "),
        (symbol("Symbol", "none"), " "),
        (run("m\uf0b1", '<w:rFonts w:ascii="Symbol"/>'), "μ±"),
        (run("−3", '<w:rStyle w:val="Up"/>'), "⁻³"),
        ("<w:r><w:ptab/></w:r>", " "),
    ],
)
def test_a_sign_is_read_as_it_is_shown(stored, shown):
    styles = style("Up", "Up", '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>')
    assert texts(paragraph("5", stored, "0"), styles=styles) == [f"5{shown}0"]


def math(name, **parts):
    inside = (
        f"<m:{part}>{text if text.startswith('<') else f'<m:r><m:t>{text}</m:t></m:r>'}</m:{part}>"
        for part, text in parts.items()
    )
    return f"<m:{name}>{''.join(inside)}</m:{name}>"


@pytest.mark.parametrize(
    ("formula", "written"),
    [
        (math("f", num="1", den="2"), "1/2"),
        ("<m:r><m:t>1</m:t></m:r>" + math("f", num="1", den="2"), "1 1/2"),
        (math("f", num="a+b", den=math("rad", e="2")), "(a+b)/(√2)"),
        (math("sSup", e="10", sup="-3"), "10⁻³"),
        (math("sSubSup", e="x", sub="1", sup="n+1"), "x_1^(n+1)"),
        (math("d", dPr='<m:begChr m:val="["/>', e="0,1"), "[0,1)"),
        (math("nary", naryPr='<m:chr m:val="∑"/>', sub="i", e="h"), "∑_i h"),
    ],
)
def test_an_equation_is_written_on_one_line(formula, written):
    assert texts(paragraph("It is ", f"<m:oMath>{formula}</m:oMath>", " here.")) == [f"It is {written} here."]


REFUSED = {
    "zip bomb": (lambda: word(" " * 50_000_000), "file-too-complex"),
    "bomb in the styles": (lambda: word(styles=" " * 20_000_000), "file-too-complex"),
    "deep nesting": (lambda: word("<w:sdt>" * 10_000), "damaged-file"),
    "huge paragraph": (lambda: word(paragraph(*(f'<w:x a="{n:090}"/>' for n in range(220_000)))), "file-too-complex"),
    "long text": (lambda: word(paragraph("tide " * 1_100_000)), "text-too-long"),
    "entities": (lambda: archive({"word/document.xml": '<!DOCTYPE d [<!ENTITY a "b">]>' + document()}), "damaged-file"),
    "truncated": (lambda: word(paragraph("Tides."))[:-40], "damaged-file"),
    "broken XML": (lambda: word("<w:p>"), "damaged-file"),
    "spreadsheet": (lambda: archive({"xl/workbook.xml": "<workbook/>"}), "unsupported-type"),
    "wrapped web page": (lambda: word("<w:altChunk/>"), "unsupported-type"),
    "old format": (lambda: OLE + bytes(500), "unsupported-type"),
    "password": (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted-file"),
}


@pytest.mark.parametrize(("make", "code"), REFUSED.values(), ids=REFUSED)
def test_refusals_name_their_cause(make, code):
    with pytest.raises(SkimlightError) as caught:
        read_word(make())
    assert caught.value.code == code
