"""Bytes: finds out what they are, and hands them to that type's reader."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

import webencodings

from skimlight.document import Format, Page
from skimlight.errors import UnreadableError
from skimlight.read.lines import with_line_feeds

_TYPES: dict[str, Format] = {
    "text/html": "html",
    "application/xhtml+xml": "html",
    "application/pdf": "pdf",
    "application/x-pdf": "pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "word",
    "application/msword": "word",
    "text/markdown": "markdown",
    "text/x-markdown": "markdown",
    "text/plain": "text",
    "text/x-rst": "text",
}
_GENERIC_TYPES = re.compile(r"|\*/\*|\w+/(x-)?(octet-stream|(force-)?download|binary|unknown|zip(-compressed)?)")
_ENDINGS: dict[str, Format] = {
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".pdf": "pdf",
    ".docx": "word",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
}
_PDF = re.compile(rb"(?s)(\xef\xbb\xbf)?\s*%PDF-\d|.{0,1024}%PDF-\d\.\d\s+(%|\d+ 0 obj)")
_HTML = re.compile(
    r"(?is)\s*(<\?xml[^>]*>\s*)?(<!--(?>.*?-->)\s*)*"
    r"<(!doctype html|html|head|body|meta|title|script|style|main|article|section|div|h[1-6]|p)[\s>]"
)
_CHARSET = re.compile(r"(?ai);\s*charset\s*=\s*[\"']?([\w.:-]+)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")
# These are stored as text, but are not read as it stands. Each is known by its ending or by how it begins.
_OTHER_ENDINGS = frozenset({".csv", ".tsv", ".json", ".jsonl", ".ipynb", ".tex", ".eml", ".mbox", ".mht", ".mhtml"})
_OTHER_OPENINGS = {
    "RTF": r"\{\\rtf",
    "PostScript": "%!PS",
    "XML": r"<\?xml|<svg",
    "LaTeX": r"(%.*\n\s*)*\\documentclass",
    "an e-mail or a web archive (MHTML)": (
        r"(From .*\n)?([\w-]+:.*\n([ \t].*\n)*)*(?i:MIME-Version: 1|Content-Transfer-Encoding:|From: <Saved by)"
    ),
    "subtitles": r"WEBVTT\b|\[Script Info\]|(\d+ *\n)?\d+:\d\d:\d\d[,.]\d+( --> |,\d+:)",
    "a calendar or a contact card": "BEGIN:V(CALENDAR|CARD)",
}


def read_file(data: bytes, content_type: str | None, url: str | None) -> Page:
    # Each reader is imported when first needed, since their libraries are slow to load.
    if _PDF.match(data):
        from skimlight.read.pdf import read_pdf

        return read_pdf(data)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from skimlight.read.word import read_word

        return read_word(data)
    expected = _expected_format((content_type or "").partition(";")[0].strip().lower(), url)
    if expected in ("pdf", "word"):
        name = "PDF" if expected == "pdf" else "Word document"
        raise UnreadableError("damaged-file", f"The file is damaged, or is not really a {name}. Download it again.")
    return _read_text(_COLOUR_CODE.sub("", _decoded(data, content_type or "")), expected, url)


def _expected_format(media_type: str, url: str | None) -> Format | None:
    ending = PurePosixPath(unquote(urlsplit(url or "").path)).suffix.lower()
    by_ending = _ENDINGS.get(ending)
    is_generic = _GENERIC_TYPES.fullmatch(media_type)
    if ending in _OTHER_ENDINGS and (is_generic or media_type == "text/plain"):
        raise _unsupported(f"{ending} files")
    if is_generic:
        return by_ending
    if media_type not in _TYPES:
        raise _unsupported(f"a file of type {media_type[:80]}")
    # Servers send Markdown as plain text.
    return "markdown" if (media_type, by_ending) == ("text/plain", "markdown") else _TYPES[media_type]


def _decoded(data: bytes, content_type: str) -> str:
    charset = _CHARSET.search(content_type)
    if stated := charset and webencodings.lookup(charset[1]):
        return webencodings.decode(data, stated)[0]
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data), prefer_superset=True)["encoding"]
    if encoding is None:
        raise _unsupported("this file, which is not text")
    return data.decode(encoding, "replace")


def _read_text(text: str, expected: Format | None, url: str | None) -> Page:
    if expected == "html" or (expected is None and _HTML.match(text[:4096])):
        from skimlight.read.html import read_html

        return read_html(text, url)
    if expected == "markdown":
        from skimlight.read.markdown import read_markdown

        return read_markdown(text)
    opening = with_line_feeds(text[:20_000]).lstrip()
    for name, pattern in _OTHER_OPENINGS.items():
        if re.match(pattern, opening):
            raise _unsupported(name)
    from skimlight.read.plain import read_plain

    return read_plain(text)


def _unsupported(what: str) -> UnreadableError:
    return UnreadableError(
        "unsupported-type", f"Skimlight cannot read {what}. Use HTML, PDF, Word (.docx), Markdown or plain text."
    )
