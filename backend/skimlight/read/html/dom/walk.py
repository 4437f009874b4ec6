"""Walks the parsed page once, passing over what is not text, and gives its outline."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.errors import TooLargeError
from skimlight.language.script import starts_cjk
from skimlight.limits import TEXT_CHARACTERS, check_text_size
from skimlight.read.html.dom import inline, visibility
from skimlight.read.html.dom.hints import NO_HINTS, Hints
from skimlight.read.html.dom.outline import BLOCKS, HEADINGS, SURROUNDINGS, Box, Line, Outline
from skimlight.read.html.dom.visibility import NOT_TEXT, STRUCK, Attributes
from skimlight.read.tidy import tidy

MOST_LINES = 400_000
_DEEPEST = 100
_SHORTEST_PROSE = 60
_DIGITS = "0123456789⁄"
_LEFT_OUT = STRUCK | {"rt"}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def outline_of(tree: LexborHTMLParser, *, rendered: bool, surroundings: bool) -> Outline:
    """A `rendered` page holds only what was seen. With `surroundings`, menus, footers and dialogs are read too."""
    if not rendered:
        visibility.apply_style_sheets(tree)
    walk = _Walk(tree.body or tree.create_node("body"), surroundings, Hints(rendered))
    walk.fill(walk.box, 0)
    return walk.outline


class _Walk:
    def __init__(self, body: LexborNode, surroundings: bool, hints: Hints) -> None:
        self.surroundings, self.hints = surroundings, hints
        self.outline = Outline()
        self.lines = self.outline.lines
        self.box = Box("body", body, None, "", "", NO_HINTS, 0)
        self.looks: dict[object, int] = {}
        self.characters = 0
        self.link: str | None = None
        self.parts: list[str] = []
        self.start_line()

    def start_line(self) -> None:
        self.parts.clear()
        self.linked = self.bold_parts = 0
        self.gaps: list[str] = []
        self.href: str | None = None
        self.wrapper = (NO_HINTS, 0)

    def enter(self, parent: LexborNode, depth: int) -> None:
        """Reads the children of an element."""
        parts = self.parts
        for node in parent.iter(include_text=True) if depth < _DEEPEST else self.flattened(parent):
            if node.is_text_node:
                if parts or not node.is_empty_text_node:
                    parts.append(node.text_content or "")
                    if self.link:
                        self.linked += len(parts[-1].strip())
                        self.href = self.href or self.link
            elif (tag := node.tag or "-comment") not in NOT_TEXT:
                attributes = node.attributes
                hints = self.hints[attributes["class"]] if "class" in attributes else NO_HINTS
                may_hide = "unread" in hints or "style" in attributes or "hidden" in attributes
                if may_hide and visibility.is_hidden(node, attributes, "unread" in hints, self.surroundings):
                    if parts or "line-through" in (attributes.get("style") or ""):
                        self.skip(node)
                elif tag in BLOCKS or ("-" in tag and not parts and node.css_first("p, div")):
                    self.block(node, tag, attributes, hints, depth + 1)
                else:
                    self.inline(node, tag, attributes, hints, depth + 1)
            elif tag == "img" or tag == "picture":
                self.outline.pictures.append(len(self.lines))
            elif tag == "input":
                self.outline.controls.append(len(self.lines))

    def flattened(self, parent: LexborNode) -> Iterator[LexborNode]:
        """The text that lies too deep to descend into. Its blocks still end lines."""
        visibility.remove_unread(parent)
        for node in parent.traverse(include_text=True):
            if node.is_text_node:
                yield node
            elif node.tag in BLOCKS or node.tag == "br":
                self.end_line()

    def skip(self, node: LexborNode) -> None:
        """Notes an element that shows but is left out, since a link to the text around it must know of it."""
        self.outline.skipped.append((len(self.lines), node))
        self.add_gap("")

    def add_gap(self, filling: str) -> None:
        self.gaps.append(tidy("".join(self.parts[-3:])[-80:])[-16:])
        self.parts.extend(filling)

    def inline(self, node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str], depth: int) -> None:
        parts = self.parts
        href = attributes.get("href") if tag == "a" else None
        before = (parts and parts[-1][-1:]) or " "
        is_styled = "style" in attributes and "super" in (attributes["style"] or "").lower()
        may_be_mark = tag in ("sup", "sub") or is_styled or (href and "#" in href) or before in _DIGITS
        if before.isalpha() and "class" in attributes and inline.stands_apart(node, parts[-1]):
            self.add_gap(" ")
        is_mark = may_be_mark and inline.is_footnote_mark(node, href, parts)
        if is_mark or tag in _LEFT_OUT or attributes.get("role") == "tooltip":
            self.skip(node)
        elif tag == "br":
            if parts and inline.breaks_sentence(node, parts):
                self.add_gap(" ")
            else:
                self.end_line()
        elif href:
            outer, self.link = self.link, href
            self.enter(node, depth)
            self.link = outer
        # Inside a sentence a button is its words, and in a heading it opens a section. Elsewhere it is a control.
        elif tag in ("button", "label") and not (parts or self.box.tag == "p" or self.box.tag in HEADINGS):
            self.outline.controls.append(len(self.lines))
        else:
            start = len(parts)
            is_bold = tag in ("b", "strong") and not "".join(parts[self.bold_parts : self.bold_parts + 2]).strip()
            self.enter(node, depth)
            if may_be_mark:
                inline.raise_or_lower(node, parts, start)
            if is_bold:
                self.bold_parts = len(parts)
            if hints and parts and not start:
                self.wrapper = (hints, len(parts))

    def block(self, node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str], depth: int) -> None:
        if self.parts:
            self.end_line()
        classes, name = attributes.get("class") or "", attributes.get("id") or ""
        # The id of a heading or a section is made of its title's words.
        if name and (tag == "section" or tag in HEADINGS or classes == "section"):
            name = ""
        if name:
            hints |= self.hints[name]
        may_surround = hints or tag in SURROUNDINGS or "role" in attributes or "aria-hidden" in attributes
        if may_surround and not self.surroundings and visibility.surrounds_text(node, tag, attributes, hints):
            self.skip(node)
        else:
            self.fill(Box(tag, node, self.box, classes, name, hints, len(self.lines)), depth)

    def fill(self, box: Box, depth: int) -> None:
        """Reads the box's lines, and adds it to the outline if it has any."""
        outer, self.box = self.box, box
        if box.tag == "pre":
            visibility.remove_unread(box.node)
            if (text := _CONTROLS.sub("", box.node.text()).strip("\n").rstrip()) and tidy(text):
                self.add_line(text)
                self.start_line()
        else:
            self.enter(box.node, depth)
            if self.parts:
                self.end_line()
        self.box, box.end = outer, len(self.lines)
        if box.end > box.start:
            look = (box.tag, box.classes.partition(" ")[0].rstrip("0123456789"), depth, outer.tag)
            box.look = self.looks.setdefault(look, len(self.looks) + 1)
            box.index = len(self.outline.boxes)
            self.outline.boxes.append(box)

    def end_line(self) -> None:
        raw = "".join(self.parts)
        if len(raw) > TEXT_CHARACTERS:
            check_text_size(len(raw) - sum(map(raw.count, " \t\n")))
        if text := tidy(raw):
            self.add_line(text)
        if self.parts:
            self.start_line()

    def add_line(self, text: str) -> None:
        hints, end = self.wrapper
        if hints and "".join(self.parts[end:]).strip():
            hints = NO_HINTS
        length, index = len(text), len(self.lines)
        is_cjk = not text.isascii() and any(map(starts_cjk, text[:: length // 3 + 1]))
        size = length * 5 // 2 if is_cjk else length
        link_share = self.linked and min(1, self.linked / length)
        unlinked = int(size * (1 - link_share)) if link_share else size
        prose = unlinked if unlinked >= _SHORTEST_PROSE and self.box.tag not in HEADINGS else 0
        bold = self.bold_parts and len(tidy("".join(self.parts[: self.bold_parts])))
        self.lines.append(Line(text, self.box, index, size, prose, link_share, self.href, hints, bold, self.gaps))
        self.characters += length
        # Twice the limit leaves room for whatever is not main text.
        if self.characters > 2 * TEXT_CHARACTERS:
            check_text_size(self.characters)
        if index >= MOST_LINES:
            raise TooLargeError("page-too-large", f"The page has over {MOST_LINES:,} paragraphs. Summarize a part.")
