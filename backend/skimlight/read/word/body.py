"""Turns the body's XML into blocks as it streams by, so that only the text is ever held."""

import re
from dataclasses import dataclass, field

from skimlight.document import Block
from skimlight.errors import TooLargeError
from skimlight.limits import check_text_size
from skimlight.read.lines import ends_sentence
from skimlight.read.tidy import raised, tidy
from skimlight.read.word.styles import Style, is_on, value_of, with_outline_level

# Deleted and moved text, earlier formatting, the second copy of each text box, and reading aids over characters.
_SKIPPED = frozenset({"del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs", "sdtPr"})
_BREAK = "\v"
_CHARACTERS = {"tab": " ", "br": _BREAK, "cr": _BREAK, "noBreakHyphen": "-"}
_EMPTY_LINE = re.compile(f"{_BREAK} *{_BREAK}")
_LONGEST_CELL = 200
"""A table with more than this in a cell lays out prose, and is read as prose."""
_DEEPEST = 500


@dataclass
class _Paragraph:
    style: Style = field(default_factory=Style)
    pieces: list[str] = field(default_factory=list)
    all_bold: bool = True
    runs_on: bool = False
    """Its paragraph mark was deleted."""


class BodyReader:
    def __init__(self, styles: dict[str, Style]) -> None:
        self.blocks: list[Block] = []
        self.title = ""
        self._styles = styles
        self._open: list[str] = [""]
        self._skipped_depth = 0
        # Stacks, since a text box holds paragraphs inside a paragraph, and a cell may hold a table.
        self._paragraphs = [_Paragraph()]
        self._rows: list[list[int]] = []
        self._hidden = self._bold = self._raised = False
        self._carried: list[str] = []
        self._characters = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition("}")[2]
        parent = self._open[-1]
        self._open.append(name)
        if len(self._open) > _DEEPEST:
            raise TooLargeError("file-too-complex", "The Word file is nested too deeply. Save it again, or as PDF.")
        if name in ("del", "moveFrom") and self._open[-3:-1] == ["pPr", "rPr"] and not self._skipped_depth:
            self._paragraphs[-1].runs_on = True
        if self._skipped_depth or name in _SKIPPED:
            self._skipped_depth += 1
        elif parent in ("pPr", "numPr", "rPr"):
            self._format(name, attributes)
        elif name == "r":
            self._hidden, self._bold, self._raised = self._paragraphs[-1].style.hidden, False, False
        elif name == "p":
            self._paragraphs.append(_Paragraph(pieces=self._carried))
            self._carried = []
        elif name == "tr":
            self._rows.append([])
        elif name == "tc" and self._rows:
            self._rows[-1].append(len(self.blocks))
        elif name in _CHARACTERS:
            self._add(_CHARACTERS[name])

    def data(self, text: str) -> None:
        if self._open[-1] == "t" and not self._skipped_depth:
            self._add(raised(text) if self._raised else text)

    def end(self, _: str) -> None:
        name = self._open.pop()
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif self._open[-1] in ("pPr", "numPr", "rPr"):
            return
        elif name == "p":
            self._end_paragraph(self._paragraphs.pop())
        elif name == "tr":
            self._end_row(self._rows.pop())

    def _format(self, name: str, attributes: dict[str, str]) -> None:
        paragraph = self._paragraphs[-1]
        if name == "pStyle":
            paragraph.style = self._styles.get(value_of(attributes), Style())
        elif name == "outlineLvl":
            paragraph.style = with_outline_level(paragraph.style, value_of(attributes))
        elif name == "numId" and value_of(attributes) != "0" and paragraph.style.role == "paragraph":
            paragraph.style = paragraph.style._replace(role="item")
        elif name == "rStyle":
            self._hidden |= self._styles.get(value_of(attributes), Style()).hidden
        elif name == "vanish":
            self._hidden = is_on(attributes)
        elif name in ("strike", "dstrike"):
            self._hidden |= is_on(attributes)
        elif name == "vertAlign":
            self._raised = value_of(attributes) == "superscript"
        elif name == "b":
            self._bold = is_on(attributes)

    def _add(self, text: str) -> None:
        if not self._hidden:
            self._characters += len(text)
            check_text_size(self._characters)
            self._paragraphs[-1].pieces.append(text)
            self._paragraphs[-1].all_bold &= self._bold or text.isspace()

    def _end_paragraph(self, paragraph: _Paragraph) -> None:
        if paragraph.runs_on:
            self._carried = paragraph.pieces
            return
        for text in map(tidy, _EMPTY_LINE.split("".join(paragraph.pieces))):
            if text:
                self._add_block(text, paragraph.style, paragraph.all_bold)

    def _add_block(self, text: str, style: Style, all_bold: bool) -> None:
        if style.is_title:
            self.title = self.title or text
        # Many writers make a heading by pressing Bold.
        if style.role == "paragraph" and all_bold and len(text) < 100 and not ends_sentence(text):
            style = Style("heading", 2)
        self.blocks.append(Block(text, style.role, style.level))

    def _end_row(self, starts: list[int]) -> None:
        """`starts` has, for each cell, the number of blocks that came before it."""
        ends = [*starts[1:], len(self.blocks)]
        cells = [" ".join(b.text for b in self.blocks[start:end]) for start, end in zip(starts, ends, strict=False)]
        if len(cells) > 1 and 0 < max(map(len, cells)) <= _LONGEST_CELL:
            self.blocks[starts[0] :] = [Block(" | ".join(cells), "table")]
