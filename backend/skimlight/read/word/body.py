"""Turns the body's XML into blocks as it streams by, so that only the text is ever held."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from skimlight.document import Block
from skimlight.errors import TooLargeError
from skimlight.language.endings import ends_sentence
from skimlight.limits import check_text_size
from skimlight.read.archive import damaged
from skimlight.read.lines import starts_item, without_bullet
from skimlight.read.prose import is_heading_like, is_label, is_prose
from skimlight.read.symbols import as_shown
from skimlight.read.tidy import raised, tidy
from skimlight.read.word.formula import Formula
from skimlight.read.word.styles import Style, is_on, value_of, with_outline_level

# Deleted and moved text, earlier formatting, the second copy of each text box, and reading aids over characters.
_SKIPPED = frozenset({"del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs", "sdtPr"})
_PROPERTIES = frozenset({"pPr", "numPr", "rPr"})
_BREAK = "\v"
_CHARACTERS = {"tab": " ", "ptab": " ", "br": _BREAK, "cr": _BREAK, "noBreakHyphen": "-"}
_EMPTY_LINE = re.compile(f"{_BREAK} *{_BREAK}")
_SIGNS = frozenset({"chr", "begChr", "sepChr", "endChr"})
_DEEPEST = 500


@dataclass
class _Paragraph:
    style: Style = field(default_factory=Style)
    pieces: list[str] = field(default_factory=list)
    all_bold: bool = True
    is_listed: bool = False
    runs_on: bool = False
    """Its paragraph mark was deleted."""


@dataclass
class _Run:
    hidden: bool = False
    bold: bool = False
    raised: bool = False
    font: str = ""

    def format(self, name: str, attributes: dict[str, str], styles: dict[str, Style]) -> None:
        if name == "rStyle":
            style = styles.get(value_of(attributes), Style())
            self.hidden, self.raised = self.hidden or style.hidden, style.raised
        elif name == "rFonts":
            self.font = value_of(attributes, "ascii")
        elif name == "vanish":
            self.hidden = is_on(attributes)
        elif name in ("strike", "dstrike"):
            self.hidden |= is_on(attributes)
        elif name == "vertAlign":
            self.raised = value_of(attributes) == "superscript"
        elif name == "b":
            self.bold = is_on(attributes)


class BodyReader:
    """The target of an XML parser, which calls `doctype`, `start`, `data` and `end`."""

    def __init__(self, styles: dict[str, Style]) -> None:
        self.blocks: list[Block] = []
        self.title = ""
        self.embeds_files = False
        self._styles = styles
        self._open: list[str] = [""]
        self._skipped_depth = 0
        # Stacks, since a text box holds paragraphs inside a paragraph, and a cell may hold a table.
        self._paragraphs = [_Paragraph()]
        self._rows: list[list[int]] = []
        self._formulas: list[Formula] = []
        self._run = _Run()
        self._carried: list[str] = []
        self._characters = 0

    def doctype(self, *_: object) -> None:
        """Word never writes a document type, and one could define entities that expand without end."""
        raise damaged()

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
        elif parent in _PROPERTIES:
            self._format(name, attributes)
        elif name == "r":
            self._run = _Run(hidden=self._paragraphs[-1].style.hidden)
        elif name in _CHARACTERS or name in ("sym", "symEx"):
            self._add(_CHARACTERS.get(name) or _symbol(attributes))
        elif self._formulas or name == "oMath":
            self._start_formula(name, attributes)
        else:
            self._start_container(name)

    def _start_container(self, name: str) -> None:
        if name == "altChunk":
            self.embeds_files = True
        elif name == "p":
            self._paragraphs.append(_Paragraph(pieces=self._carried))
            self._carried = []
        elif name == "tr":
            self._rows.append([])
        elif name == "tc" and self._rows:
            self._rows[-1].append(len(self.blocks))

    def data(self, text: str) -> None:
        if self._open[-1] == "t" and not self._skipped_depth:
            self._add(as_shown(text, self._run.font))

    def end(self, _: str) -> None:
        name = self._open.pop()
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif self._open[-1] in _PROPERTIES:
            return
        elif self._formulas:
            self._end_formula(name)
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
        elif name == "numId":
            paragraph.is_listed = value_of(attributes) != "0"
        else:
            self._run.format(name, attributes, self._styles)

    def _add(self, text: str) -> None:
        if not self._run.hidden:
            self._characters += len(text)
            check_text_size(self._characters)
            text = raised(text) if self._run.raised else text
            self._paragraphs[-1].all_bold &= self._run.bold or text.isspace()
            self._append("", text)

    def _append(self, name: str, text: str) -> None:
        if self._formulas:
            self._formulas[-1].parts.append((name, text))
        else:
            self._paragraphs[-1].pieces.append(text)

    def _start_formula(self, name: str, attributes: dict[str, str]) -> None:
        if name in _SIGNS:
            self._formulas[-1].signs[name] = value_of(attributes)[:1]
        elif not name.endswith("Pr"):
            self._formulas.append(Formula(name))

    def _end_formula(self, name: str) -> None:
        if name == self._formulas[-1].name and (formula := self._formulas.pop()).parts:
            text = formula.text()
            # An equation that stands by itself has no spaces around it.
            self._append(name, f" {text} " if self._open[-1] == "oMathPara" else text)

    def _end_paragraph(self, paragraph: _Paragraph) -> None:
        if paragraph.runs_on:
            self._carried = paragraph.pieces
            return
        for text in map(tidy, _EMPTY_LINE.split("".join(paragraph.pieces))):
            if text:
                self._add_block(text, paragraph)

    def _add_block(self, text: str, paragraph: _Paragraph) -> None:
        style = paragraph.style
        if style.is_title:
            self.title = self.title or text
        if style.role == "paragraph" and paragraph.is_listed:
            style = Style("item")
        elif style.role == "paragraph" and paragraph.all_bold and len(text) < 100 and not ends_sentence(text):
            style = Style("heading", 2)  # Many writers make a heading by pressing Bold,
        elif style.role == "paragraph" and starts_item(text):
            style, text = Style("item"), without_bullet(text) or text  # and a list by typing its marks.
        elif style.role == "heading" and not (style.is_title or is_heading_like(text)):
            style = Style()
        self.blocks.append(Block(text, style.role, style.level))

    def _end_row(self, starts: list[int]) -> None:
        """`starts` has, for each cell, the number of blocks that came before it."""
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


def _symbol(attributes: dict[str, str]) -> str:
    """A character that is given by its number in a font. A picture that no character stands for leaves a space."""
    code = value_of(attributes, "char")
    if not re.fullmatch("(?i)0*1?[0-9a-f]{1,4}", code):
        return " "
    sign = as_shown(chr(int(code, 16)), value_of(attributes, "font"))
    return " " if "\ue000" <= sign <= "\uf8ff" else sign
