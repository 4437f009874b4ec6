"""MHTML: a web page that was saved as one file, with its pictures and styles."""

import codecs
import re
from email import message_from_bytes
from email.errors import CloseBoundaryNotFoundDefect

from msgspec.structs import replace

from skimlight.document import Notice, Page
from skimlight.errors import UnreadableError
from skimlight.read.encoding import decode
from skimlight.read.html import read_html
from skimlight.read.tidy import safe_url

# Some editors and mail systems add these, and they would spoil a header or a soft line break.
_TRAILING_SPACES = re.compile(rb"(?<![ \t])[ \t]++(?=\r?\n)")
_TRUNCATED = Notice("truncated-file", "The file is incomplete, so some text may be missing. Save the page again.")


def read_mhtml(data: bytes) -> Page:
    """Reads the first HTML part, which is the page itself. Any others are its frames."""
    try:
        archive = message_from_bytes(_TRAILING_SPACES.sub(b"", data.removeprefix(codecs.BOM_UTF8).lstrip()))
        part = next(part for part in archive.walk() if part.get_content_type() == "text/html")
    except StopIteration, RecursionError:
        raise UnreadableError("damaged-file", "The file holds no web page. Save the page again.") from None
    body = part.get_payload(decode=True)
    html, notices = decode(body if isinstance(body, bytes) else b"", str(part["Content-Type"]))
    if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in archive.defects):
        notices += (_TRUNCATED,)
    page = read_html(html, safe_url(str(part.get("Content-Location", ""))))
    return replace(page, notices=page.notices + notices)
