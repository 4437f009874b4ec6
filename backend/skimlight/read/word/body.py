"""Turns the body's XML into blocks a paragraph at a time, so that the whole tree is never in memory."""

import re
from typing import IO, cast

from lxml.etree import XMLPullParser
from lxml.etree import _Element as Element
from msgspec.structs import replace

from skimlight.document import Block
from skimlight.errors import TooLargeError
from skimlight.language.endings import ends_sentence
from skimlight.limits import check_text_size
from skimlight.read.archive import damaged
from skimlight.read.lines import starts_item, without_bullet
from skimlight.read.prose import is_heading_like, is_label, is_prose
from skimlight.read.tidy import tidy
from skimlight.read.word.styles import PLAIN, Style, is_on, name_of, value_of, with_properties
from skimlight.read.word.text import UNSEEN, font_of_run, text_of

_EVENT_TAGS = ("{*}p", "{*}tr", "{*}tc", "{*}altChunk")
_UNSEEN_TAGS = [f"{{*}}{name}" for name in UNSEEN]
_MOST_BYTES_HELD = 20_000_000


class Body:
    """The blocks of a document.xml, its title, and whether it embeds files in other formats."""

    def __init__(self, xml: IO[bytes], styles: dict[str, Style]) -> None:
        self.blocks: list[Block] = []
        self.title, self.embeds_files = "", False
        self._styles = styles
        self._rows: list[list[int]] = []  # for each open row, the place in `blocks` at which each cell starts
        self._carried = ""  # the text of paragraphs whose end mark was deleted
        self._characters = self._bytes_held = 0
        parser = XMLPullParser(("start", "end"), tag=_EVENT_TAGS, resolve_entities=False)
        while chunk := xml.read(1 << 16):
            self._bytes_held += len(chunk)
            if self._bytes_held > _MOST_BYTES_HELD:
                raise TooLargeError("file-too-complex", "A paragraph of the Word file is too large. Save it as PDF.")
            parser.feed(chunk)
            for event, element in parser.read_events():
                self._handle(event, cast(Element, element))
        if parser.close().getroottree().docinfo.internalDTD:  # Word writes none, and its entities were not read
            raise damaged()

    def _handle(self, event: str, element: Element) -> None:
        match event, name_of(element):
            case "start", "altChunk":
                self.embeds_files = True
            case "start", "tr":
                self._rows.append([])
            case "start", "tc" if self._rows:
                self._rows[-1].append(len(self.blocks))
            case "end", "tr":
                self._add_row(self._rows.pop())
            case "end", "p":
                if not list(element.iterancestors(*_UNSEEN_TAGS)):
                    self._add_paragraph(element)
                self._discard(element)

    def _discard(self, paragraph: Element) -> None:
        """Frees the paragraph and all before it, unless it is in the text box of one that is still to be read."""
        paragraph.clear()
        if not list(paragraph.iterancestors("{*}p")):
            self._bytes_held = 0
            for holder in paragraph.iterancestors():
                del holder[: holder.index(paragraph)]
                paragraph = holder

    def _add_paragraph(self, paragraph: Element) -> None:
        named = self._styles.get(value_of(paragraph.find("{*}pPr/{*}pStyle")), PLAIN)
        style, text = with_properties(named, paragraph), text_of(paragraph, named.font, self._styles)
        self._characters += len(text)
        check_text_size(self._characters)
        self._carried += text
        if any(name_of(change) in UNSEEN for change in paragraph.iterfind("{*}pPr/{*}rPr/*")):
            return
        runs = (run for run in paragraph.iter("{*}r") if text_of(run, named.font, self._styles).strip())
        is_bold_line = len(text) < 100 and all(is_on(font_of_run(run, named.font, self._styles), "b") for run in runs)
        for part in filter(None, map(tidy, re.split("\v *\v", self._carried))):
            self.blocks.append(_block(part, style, is_bold_line))
            self.title = self.title or (part if style.is_title else "")
        self._carried = ""

    def _add_row(self, starts: list[int]) -> None:
        """Makes one table block of a row of data. In a row of prose, only the labels become table blocks."""
        ends = [*starts[1:], len(self.blocks)]
        cells = [" ".join(b.text for b in self.blocks[start:end]) for start, end in zip(starts, ends, strict=False)]
        if len(cells) < 2 or not any(cells):
            return
        if not is_prose(cells):
            self.blocks[starts[0] :] = [Block(" | ".join(cells), "table")]
            return
        for cell, start, end in zip(cells, starts, ends, strict=True):
            if end - start == 1 and self.blocks[start].role != "heading" and is_label(cell):
                self.blocks[start] = replace(self.blocks[start], role="table")


def _block(text: str, style: Style, is_bold_line: bool) -> Block:
    """Many writers make a heading by pressing Bold, and a list by typing its marks."""
    if style.role == "paragraph" and is_bold_line and not ends_sentence(text):
        return Block(text, "heading", 2)
    if style.role == "paragraph" and starts_item(text):
        return Block(without_bullet(text) or text, "item")
    if style.role == "heading" and not (style.is_title or is_heading_like(text)):
        return Block(text)
    return Block(text, style.role, style.level)
