"""Bytes of a stated type: hands them to that type's reader."""

from skimlight.document import Page
from skimlight.errors import UnreadableError


def read_file(data: bytes, content_type: str | None, url: str | None) -> Page:
    from trafilatura.utils import decode_file

    from skimlight.read.html import read_html
    from skimlight.read.plain import read_plain

    media_type = (content_type or "").partition(";")[0].strip().lower()
    if media_type == "text/html":
        return read_html(decode_file(data), url)
    if media_type == "text/plain":
        return read_plain(decode_file(data))
    raise UnreadableError("unsupported-type", f"Skimlight cannot read {media_type}. Send HTML or plain text.")
