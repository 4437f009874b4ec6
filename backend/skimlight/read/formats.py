"""The table of file formats, and which of them a file is in."""

import re
from pathlib import PurePosixPath
from pkgutil import resolve_name
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from msgspec.structs import replace

from skimlight.document import Notice, Page
from skimlight.errors import UnreadableError


class FileFormat(NamedTuple):
    name: str
    reader: str
    """A function in this package. It is imported when first needed, since some libraries are slow to load."""
    suffixes: tuple[str, ...]
    media_types: tuple[str, ...]
    signature: bytes = b""
    """A pattern for how the bytes begin. A format that has one is known by it alone, and its reader takes bytes."""
    opening: str = ""
    """A pattern for how the decoded text begins, where neither type nor suffix tells."""


_PROLOGUE = r"(?is)(<\?[^>]*>\s*|<!--(?>.*?-->)\s*)*+"
_HEADER_LINES = r"([\w-]+:.*\n([ \t].*\n)*+)*"

HTML = FileFormat(
    "HTML",
    "html:read_html",
    (".html", ".htm", ".xhtml"),
    ("text/html", "application/xhtml+xml"),
    opening=_PROLOGUE + r"<(!doctype html|html|head|body|meta|link|title|script|style|main|article|section|header|nav"
    r"|div|h[1-6]|p|pre|blockquote|table|[uo]l|a|span|center|font)[\s>]",
)
MARKDOWN = FileFormat("Markdown", "markdown:read_markdown", (".md", ".markdown"), ("text/markdown", "text/x-markdown"))
SUBTITLES = FileFormat(
    "subtitles",
    "subtitles:read_subtitles",
    (".srt", ".vtt"),
    ("text/vtt", "text/srt", "application/x-subrip"),
    opening=r"WEBVTT\b|(\d+\s*\n)?\d+:\d\d:\d\d[,.]\d+ *-->",
)
PLAIN = FileFormat("plain text", "plain:read_plain", (".txt",), ("text/plain", "text/x-rst"))
FORMATS = (
    HTML,
    FileFormat(
        "PDF",
        "pdf:read_pdf",
        (".pdf",),
        ("application/pdf", "application/x-pdf"),
        rb"(?s)(\xef\xbb\xbf)?\s*%PDF-\d|.{0,1024}%PDF-\d\.\d\s+(%|\d+ 0 obj)",
    ),
    FileFormat("EPUB", "epub:read_epub", (".epub",), ("application/epub+zip",), rb"(?s)PK\x03\x04.*META-INF/container"),
    FileFormat(
        "Word (.docx)",
        "word:read_word",
        (".docx",),
        ("application/vnd.openxmlformats-officedocument.wordprocessingml.document", "application/msword"),
        rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    ),
    FileFormat(
        "MHTML",
        "mhtml:read_mhtml",
        (".mhtml", ".mht"),
        ("multipart/related", "application/x-mimearchive"),
        rb"(?i)(\xef\xbb\xbf)?\s*((?!to:|received:)[\w-]+:.*\n([ \t].*\n)*+){0,40}content-type:\s*multipart/related",
    ),
    MARKDOWN,
    SUBTITLES,
    PLAIN,
)
SUFFIXES = frozenset(suffix for file_format in FORMATS for suffix in file_format.suffixes)
EMPTY_FILE = Page(notices=(Notice("no-text", "The file is empty. Choose another, or save it again."),))

_GENERIC_TYPES = re.compile(r"|\*/\*|\w+/(x-)?(octet-stream|(force-)?download|binary|unknown|zip(-compressed)?)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")
# These are stored as text, but would be nonsense if read as it stands.
_REFUSED_SUFFIXES = frozenset({".csv", ".tsv", ".json", ".jsonl", ".ipynb", ".tex", ".eml", ".mbox"})
_REFUSED_OPENINGS = {
    "RTF": r"\{\\rtf",
    "PostScript": "%!PS",
    "XML": _PROLOGUE + r"<(!doctype|(?P<root>[\w:.-]++)([^<>]*xmlns|[^<>]*+>(\s*<|.*</(?P=root)>\s*$)))|<\?xml",
    "JSON": r'(\[\s*)?\{\s*"[^"\n]*"\s*:',
    "LaTeX": r"(%.*\n\s*)*\\documentclass",
    "an e-mail": rf"(From .*\n)?{_HEADER_LINES}(?i:MIME-Version: 1|Content-Transfer-Encoding:)",
    "subtitles other than SRT and WebVTT": r"\[Script Info\]|\d+:\d\d:\d\d[,.]\d+,\d+:",
    "a calendar or a contact card": "BEGIN:V(CALENDAR|CARD)",
}
_FEED = _PROLOGUE + r"<(rss|feed|rdf:RDF|urlset)[\s>]"


def read_file(data: bytes, content_type: str | None, url: str | None) -> Page:
    """Reads the file by its signature, or else its media type, its suffix or how its text begins, in that order."""
    for file_format in FORMATS:
        if file_format.signature and re.match(file_format.signature, data):
            return _read_as(file_format, data)
    stated = _stated_format(content_type or "", url or "")
    if stated and stated.signature:
        raise UnreadableError("damaged-file", f"The file is damaged, or is not really {stated.name}. Get it again.")
    from skimlight.read.encoding import decode
    from skimlight.read.lines import with_line_feeds

    text, doubts = decode(data, content_type or "")
    if not text.strip():
        return EMPTY_FILE
    text = _COLOUR_CODE.sub("", text)
    file_format = _text_format(with_line_feeds(text[:20_000]).lstrip(), stated)
    page = _read_as(HTML, text, url) if file_format is HTML else _read_as(file_format, text)
    return replace(page, notices=page.notices + doubts) if page.blocks else page


def _read_as(file_format: FileFormat, *arguments: object) -> Page:
    page: Page = resolve_name(f"skimlight.read.{file_format.reader}")(*arguments)
    return page


def _stated_format(content_type: str, url: str) -> FileFormat | None:
    media_type = content_type.partition(";")[0].strip().lower()
    suffix = PurePosixPath(unquote(urlsplit(url).path)).suffix.lower()
    by_suffix = next((file_format for file_format in FORMATS if suffix in file_format.suffixes), None)
    is_generic = _GENERIC_TYPES.fullmatch(media_type)
    if suffix in _REFUSED_SUFFIXES and (is_generic or media_type == "text/plain"):
        raise _unsupported(f"{suffix} files")
    # Servers send Markdown as plain text.
    if is_generic or (media_type == "text/plain" and by_suffix is MARKDOWN):
        return by_suffix
    for file_format in FORMATS:
        if media_type in file_format.media_types:
            return file_format
    raise _unsupported(f"a file of type {media_type[:80]}")


def _text_format(opening: str, stated: FileFormat | None) -> FileFormat:
    if re.match(_FEED, opening):  # often served as HTML
        raise _unsupported("XML")
    if stated and stated is not PLAIN:
        return stated
    if re.match(HTML.opening, opening):
        return stated or HTML
    if re.match(SUBTITLES.opening, opening):
        return SUBTITLES
    for name, pattern in _REFUSED_OPENINGS.items():
        if re.match(pattern, opening):
            raise _unsupported(name)
    return PLAIN


def _unsupported(what: str) -> UnreadableError:
    names = ", ".join(file_format.name for file_format in FORMATS)
    return UnreadableError("unsupported-type", f"Skimlight cannot read {what}. It reads {names}.")
