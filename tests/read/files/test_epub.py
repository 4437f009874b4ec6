from contextlib import suppress

import pytest
from hypothesis import given

from skimlight.document import PROSE_ROLES, Document
from skimlight.errors import SkimlightError
from skimlight.read import read
from tests.read.files.make_word import archive
from tests.read.files.test_file import damaged
from tests.samples import PARAGRAPHS

FIRST, SECOND, THIRD, _ = PARAGRAPHS
NAV = (
    '<html><nav><ol><li><a href="z%20one.xhtml">One</a></li><li><a href="a.xhtml#top">Storms</a></li></ol></nav></html>'
)
NCX = """<!DOCTYPE ncx SYSTEM "ncx.dtd"><ncx xmlns="urn:ncx"><navMap>
<navPoint><navLabel><text>Storms</text></navLabel><content src="a.xhtml"/></navPoint></navMap></ncx>"""


def chapter(body):
    return f'<?xml version="1.0" encoding="UTF-8"?><html><head><title/><script src="a.js"/></head><body>{body}</body>'


def epub(second=f"<p>{SECOND}</p>", contents=NAV, **parts):
    kind = 'properties="nav"' if "<nav>" in contents else 'media-type="application/x-dtbncx+xml"'
    package = f"""<package xmlns="urn:opf" xmlns:dc="urn:dc">
    <metadata><dc:title>Tides</dc:title><dc:language>en-GB</dc:language></metadata>
    <manifest><item id="b" href="text/a.xhtml"/><item id="a" href="text/z%20one.xhtml"/>
    <item id="cover" href="cover.jpg" media-type="image/jpeg"/>
    <item id="c" href="text/answers.xhtml"/><item id="toc" href="text/toc" {kind}/></manifest>
    <spine><itemref idref="cover"/><itemref idref="toc"/>
    <itemref idref="a"/><itemref idref="c" linear="no"/><itemref idref="b"/></spine>
    </package>"""
    return archive(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
            "book/content.opf": package,
            "book/cover.jpg": b"\xff\xd8\xff\xe0" + bytes(range(256)),
            "book/text/toc": contents,
            "book/text/a.xhtml": chapter(second),
            "book/text/answers.xhtml": chapter(f"<p>{THIRD}</p>"),
            "book/text/z one.xhtml": chapter(f'<h1>The gauge</h1><p><a id="p1"/>{FIRST}</p>'),
            **parts,
        }
    )


def locking(name):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{name}"/></encryption>'}


@pytest.mark.parametrize("contents", [NAV, NCX], ids=["nav", "ncx"])
def test_chapters_come_in_reading_order_under_their_headings(contents):
    page = read(Document(data=epub(contents=contents, **locking("book/font.otf"))))
    assert (page.title, page.format, page.declared_language, page.notices) == ("Tides", "epub", "en-GB", ())
    assert [(block.role, block.text) for block in page.blocks] == [
        ("heading", "The gauge"),
        ("paragraph", FIRST),
        ("heading", "Storms"),
        ("paragraph", SECOND),
    ]


def test_page_numbers_and_notes_are_no_prose():
    body = """<p>The sea <span epub:type="pagebreak">12</span>rises.<a epub:type="noteref">a</a></p>
    <aside epub:type="footnote"><p>It does so twice a day in most places.</p></aside>"""
    blocks = read(Document(data=epub(body))).blocks
    assert [block.text for block in blocks if block.role in PROSE_ROLES] == [FIRST, "The sea rises."]


REFUSED = {
    "DRM": (lambda: epub(**locking("book/text/a.xhtml")), "encrypted-file"),
    "zip bomb": (lambda: epub(" " * 20_000_000), "file-too-complex"),
    "long text": (lambda: epub("tide " * 1_100_000), "text-too-long"),
    "truncated": (lambda: epub()[:-40], "damaged-file"),
    "broken package": (lambda: epub(**{"book/content.opf": "<package>"}), "damaged-file"),
    "no package": (lambda: epub(**{"META-INF/container.xml": '<c><rootfile full-path="x"/></c>'}), "damaged-file"),
}


@pytest.mark.parametrize(("make", "code"), REFUSED.values(), ids=REFUSED)
def test_refusals_name_their_cause(make, code):
    with pytest.raises(SkimlightError) as caught:
        read(Document(data=make()))
    assert caught.value.code == code


@given(damaged(epub()))
def test_a_damaged_book_is_read_or_refused(data):
    with suppress(SkimlightError):
        assert all(block.text for block in read(Document(data=data)).blocks)


def test_the_table_of_contents_may_use_the_entities_of_html():
    blocks = read(Document(data=epub(contents=NAV.replace("Storms", "Storms&nbsp;&amp; caf&eacute;s")))).blocks
    assert blocks[2].text == "Storms & cafés"
