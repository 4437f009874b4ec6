import base64
import quopri

import pytest

from skimlight.document import Document
from skimlight.errors import SkimlightError
from skimlight.read import read
from tests.samples import HTML

PAGE = HTML.replace("tide", "tidé")
CODINGS = {"quoted-printable": quopri.encodestring, "base64": base64.encodebytes, "binary": bytes}


def mhtml(coding="quoted-printable", charset="utf-8", media_type="text/html"):
    head = f"""From: <Saved by Blink>\nSubject: Tides\nMIME-Version: 1.0
Content-Type: multipart/related;\n\ttype="text/html";\n\tboundary="cut"\n
--cut\nContent-Type: {media_type}; charset={charset}\nContent-Transfer-Encoding: {coding}
Content-Location: https://sea.example/tides\n\n"""
    rest = "\n--cut\nContent-Type: text/css\n\np { color: red }\n--cut--\n"
    return (head.encode() + CODINGS[coding](PAGE.encode(charset)) + rest.encode()).replace(b"\n", b"\r\n")


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
@pytest.mark.parametrize("coding", CODINGS)
def test_a_saved_page_reads_as_the_page_itself(coding, charset):
    page = read(Document(data=mhtml(coding, charset)))
    assert any("tidé" in block.text for block in page.blocks)
    assert (page.blocks, page.notices) == (read(Document(html=PAGE, url="https://sea.example/tides")).blocks, ())


def test_spaces_at_the_ends_of_lines_change_nothing():
    assert (
        read(Document(data=mhtml().replace(b"\r\n", b"  \r\n"))).blocks
        == read(Document(html=PAGE, url="https://sea.example/tides")).blocks
    )


def test_a_truncated_file_is_named():
    assert [notice.code for notice in read(Document(data=mhtml()[:-200])).notices] == ["truncated-file"]


def test_an_archive_without_a_page_is_refused():
    with pytest.raises(SkimlightError, match="no web page"):
        read(Document(data=mhtml(media_type="image/png")))
