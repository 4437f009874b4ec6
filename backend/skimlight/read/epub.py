"""EPUB books: the chapters in reading order, each under a heading."""

import posixpath
import re
from urllib.parse import unquote

from skimlight.document import Block, Notice, Page
from skimlight.errors import NothingToSummarizeError
from skimlight.limits import check_text_size
from skimlight.read.archive import Archive, damaged, open_archive
from skimlight.read.encoding import decode
from skimlight.read.html import read_whole
from skimlight.read.tidy import tidy

_MOST_BYTES = 40_000_000
# An HTML parser would take <title/> or <a id="p4"/> for an opening tag.
_EMPTY_ELEMENT = re.compile(r"<(?!br\b)([\w:]++)([^<>]*)/>")
_TYPED = r"""<(?!body)(\w++)(?=[^<>]*epub:type=["'][^"'<>]*\b(?:{})\b)"""
_PAGE_NUMBER = re.compile(_TYPED.format("pagebreak|noteref"))
_NOTE = re.compile(_TYPED.format("(?:foot|end|rear)notes?|copyright-page|imprint|colophon|titlepage|toc"))


def read_epub(data: bytes) -> Page:
    with open_archive(data, _MOST_BYTES) as book:
        path = book.tree("META-INF/container.xml").findall(".//{*}rootfile")[0].get("full-path", "")
        package = book.tree(path)
        items = package.findall(".//{*}item")
        files = {item.get("id"): _resolved(path, item.get("href")) for item in items}
        contents = [
            files[item.get("id")]
            for item in items
            if "nav" in item.get("properties", "").split() or "dtbncx" in item.get("media-type", "")
        ]
        pictures = [files[item.get("id")] for item in items if item.get("media-type", "").startswith("image/")]
        spine = (files[ref.get("idref")] for ref in package.iterfind(".//{*}itemref") if ref.get("linear") != "no")
        chapters = [name for name in dict.fromkeys(spine) if name not in contents + pictures]
        # A book without DRM may list its fonts as encrypted.
        locked = book.tree("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
        if {_resolved("", part.get("URI")) for part in locked}.intersection(chapters):
            raise NothingToSummarizeError("encrypted-file", "The book is copy-protected (DRM). Use a copy without it.")
        if not chapters:
            raise damaged()
        blocks, notices = _read_chapters(book, chapters, _chapter_titles(book, contents[0]) if contents else {})
    title, language = (tidy(package.findtext(f".//{{*}}{name}") or "") for name in ("title", "language"))
    return Page(blocks, title, format="epub", declared_language=language or None, notices=notices)


def _resolved(base: str, link: str | None) -> str:
    """The name in the archive of the file that a link in `base` leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote((link or "").partition("#")[0])))


def _chapter_titles(book: Archive, contents: str) -> dict[str, str]:
    """Each file's first name in the table of contents, whose entries are navPoints in EPUB 2 and links in EPUB 3."""
    tree = book.tree(contents)
    points = [(point.find("{*}content"), point.find("{*}navLabel")) for point in tree.iterfind(".//{*}navPoint")]
    links = [(link, link) for nav in tree.findall(".//{*}nav")[:1] for link in nav.iterfind(".//{*}a")]
    return {
        _resolved(contents, link.get("src") or link.get("href")): tidy("".join(map(str, label.itertext())))
        for link, label in reversed(points + links)
        if link is not None and label is not None
    }


def _read_chapters(
    book: Archive, chapters: list[str], titles: dict[str, str]
) -> tuple[tuple[Block, ...], tuple[Notice, ...]]:
    blocks: list[Block] = []
    notices: set[Notice] = set()
    characters = 0
    for name in chapters:
        with book.open(name) as file:
            html, doubts = decode(file.read())
        html = _PAGE_NUMBER.sub(r"<\1 hidden", _EMPTY_ELEMENT.sub(r"<\1\2></\1>", html))
        chapter = read_whole(_NOTE.sub(r'<\1 class="footnotes"', html)).blocks
        characters += sum(len(block.text) for block in chapter)
        check_text_size(characters)
        if chapter and titles.get(name) and all(block.role != "heading" for block in chapter[:3]):
            chapter = (Block(titles[name], "heading", level=1), *chapter[chapter[0].text == titles[name] :])
        blocks += chapter
        notices.update(doubts)
    return tuple(blocks), tuple(notices)
