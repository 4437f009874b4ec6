"""Walks the parsed page once, passing over what is not text, and gives its outline."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.errors import TooLargeError
from skimlight.language.script import starts_cjk
from skimlight.limits import TEXT_CHARACTERS, check_text_size
from skimlight.read.html.dom import marks, visibility
from skimlight.read.html.dom.hints import NO_HINTS, Hints
from skimlight.read.html.dom.outline import BLOCKS, HEADINGS, SURROUNDINGS, Box, Line, Outline
from skimlight.read.html.dom.visibility import NOT_TEXT, STRUCK
from skimlight.read.tidy import tidy

Attributes = dict[str, str | None]

MOST_LINES = 400_000
_DEEPEST = 100
_SHORTEST_PROSE = 60
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_GREETING = re.compile(r"\s*(?:\S+ ){0,3}\S{1,20}[,，]\s*")
_SURROUNDING_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "menu", "search", "tooltip"})


def outline_of(tree: LexborHTMLParser, *, rendered: bool, surroundings: bool) -> Outline:
    """A `rendered` page holds only what was seen. With `surroundings`, menus, footers and dialogs are read too."""
    if not rendered:
        visibility.apply_style_sheets(tree)
    walk = _Walk(tree.body or tree.create_node("body"), surroundings, Hints(rendered))
    walk.enter(walk.box.node, 0)
    walk.end_line()
    walk.close(walk.box, 0)
    return walk.outline


def _surrounds(node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str]) -> bool:
    """Whether a block certainly lies around the main text. An aside with few links may be a note within it."""
    if tag in SURROUNDINGS or attributes.get("role") in _SURROUNDING_ROLES or attributes.get("aria-hidden") == "true":
        return not node.css_first("main, h1") and (tag != "aside" or len(node.css("a")) > 3)
    if "menu" not in hints and "footer" not in hints:
        return False
    return not node.css_first("p, h1, br") and ("footer" in hints or bool(node.css_first("a, button")))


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
        if depth > _DEEPEST:
            self.flat(parent)
            return
        parts = self.parts
        for node in parent.iter(include_text=True):
            tag = node.tag or "-comment"
            if tag == "-text":
                if parts or not node.is_empty_text_node:
                    parts.append(node.text_content or "")
                    if self.link is not None:
                        self.linked += len(parts[-1].strip())
                        self.href = self.href or self.link
            elif tag in NOT_TEXT:
                self.pass_over(node, tag)
            else:
                attributes = node.attributes
                hints = self.hints[attributes.get("class")] if attributes else NO_HINTS
                may_hide = "unread" in hints or "style" in attributes or "hidden" in attributes
                if may_hide and self.hides(node, attributes, hints):
                    self.skip(node, shows=bool(parts) or "line-through" in (attributes.get("style") or ""))
                elif tag in BLOCKS or ("-" in tag and not parts and node.css_first("p, div")):
                    self.block(node, tag, attributes, hints, depth + 1)
                elif tag == "br":
                    self.line_break(node)
                else:
                    self.inline(node, tag, attributes, hints, depth + 1)

    def pass_over(self, node: LexborNode, tag: str) -> None:
        if tag == "img" or tag == "picture":
            self.outline.pictures.append(len(self.lines))
        elif tag == "input":
            self.outline.controls.append(len(self.lines))
        elif tag == "rt":
            self.skip(node)

    def hides(self, node: LexborNode, attributes: Attributes, hints: frozenset[str]) -> bool:
        if "unread" not in hints and not visibility.is_hidden(node, attributes):
            return False
        return not (visibility.is_pictured_formula(node) or (self.surroundings and visibility.is_shown_by_script(node)))

    def skip(self, node: LexborNode, shows: bool = True) -> None:
        """Notes an element that is left out, since a link to the text around it must know of it."""
        if shows:
            self.outline.skipped.append((len(self.lines), node))
            self.note_gap()

    def note_gap(self) -> None:
        self.gaps.append(tidy("".join(self.parts[-3:])[-80:])[-16:])

    def inline(self, node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str], depth: int) -> None:
        parts, start = self.parts, len(self.parts)
        href = attributes.get("href") if tag == "a" else None
        is_ornament = attributes.get("role") == "tooltip" or ("ornament" in hints and marks.is_ornament(node, tag))
        may_be_mark = tag == "sup" or tag == "sub" or "style" in attributes or (href and "#" in href)
        if is_ornament or tag in STRUCK:
            self.skip(node)
        elif (may_be_mark or (parts and parts[-1][-1:] in "0123456789⁄")) and self.read_as_mark(node, tag, href, depth):
            return
        elif href:
            outer, self.link = self.link, href
            self.enter(node, depth)
            self.link = outer
        # Inside a sentence a button is its words, and in a heading it opens a section. Elsewhere it is a control.
        elif tag in ("button", "label") and not (parts or self.box.tag == "p" or self.box.tag in HEADINGS):
            self.outline.controls.append(len(self.lines))
        else:
            is_bold = (tag == "b" or tag == "strong") and not "".join(
                parts[self.bold_parts : self.bold_parts + 2]
            ).strip()
            self.enter(node, depth)
            if is_bold:
                self.bold_parts = len(parts)
            if hints and parts and not start:
                self.wrapper = (hints, len(parts))

    def read_as_mark(self, node: LexborNode, tag: str, href: str | None, depth: int) -> bool:
        """Drops a footnote mark, or reads a superscript or subscript. Returns whether it was one of those."""
        start, before = len(self.parts), "".join([part[-6:] for part in self.parts[-2:]])
        is_raised = tag != "a" and marks.is_superscript(node, tag, before)
        if marks.is_raised_mark(node, before) if is_raised else href and marks.is_linked_mark(node, href, before):
            self.skip(node)
        elif is_raised or tag == "sub" or before.endswith("⁄"):
            self.enter(node, depth)
            if text := "".join(self.parts[start:]):
                self.parts[start:] = [marks.as_superscript(text) if is_raised else marks.as_subscript(text, before)]
        else:
            return False
        return True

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
        if may_surround and not self.surroundings and _surrounds(node, tag, attributes, hints):
            self.skip(node)
            return
        outer = self.box
        box = self.box = Box(tag, node, outer, classes, name, hints, len(self.lines))
        if tag == "pre":
            self.preformatted(node)
        else:
            self.enter(node, depth)
            self.end_line()
        self.box = outer
        if len(self.lines) > box.start:
            self.close(box, depth)

    def close(self, box: Box, depth: int) -> None:
        look = (box.tag, box.classes.partition(" ")[0].rstrip("0123456789"), depth, box.parent and box.parent.tag)
        box.look = self.looks.setdefault(look, len(self.looks) + 1)
        box.end, box.index = len(self.lines), len(self.outline.boxes)
        self.outline.boxes.append(box)

    def line_break(self, node: LexborNode) -> None:
        """Ends the line, unless the break falls inside a sentence."""
        if not self.parts:
            return
        before = self.parts[-1].rstrip()
        after = ((node.next and node.next.text_content) or "").lstrip()
        unfinished = before[-1:] in (",", "，") or (len(before) > 55 and before[-1].islower())
        goes_on = after and (unfinished or (after[0].islower() and before[-1:] not in ".!?:"))
        if goes_on and not _GREETING.fullmatch("".join(self.parts[-8:])):
            self.note_gap()
            self.parts.append(" ")
        else:
            self.end_line()

    def preformatted(self, node: LexborNode) -> None:
        for inner in reversed(node.css("br, script, style, [hidden], del, s, strike")):
            inner.replace_with("\n" if inner.tag == "br" else "")
        if tidy(text := node.text()):
            self.keep(_CONTROLS.sub("", text).strip("\n").rstrip())
            self.start_line()

    def flat(self, parent: LexborNode) -> None:
        """Reads what lies too deep to descend into."""
        unseen = {parent.mem_id: False}
        for node in parent.traverse(include_text=True):
            inherited = bool(node.parent and unseen.get(node.parent.mem_id))
            if node.is_element_node:
                is_unread = node.tag in NOT_TEXT or node.tag in STRUCK or visibility.is_hidden(node, node.attributes)
                unseen[node.mem_id] = inherited or is_unread
                if node.tag in BLOCKS or node.tag == "br":
                    self.end_line()
            elif not inherited:
                self.parts.append(node.text_content or "")

    def end_line(self) -> None:
        if self.parts:
            raw = "".join(self.parts)
            if len(raw) > TEXT_CHARACTERS:
                check_text_size(len(raw) - sum(map(raw.count, " \t\n")))
            if text := tidy(raw):
                self.keep(text)
            self.start_line()

    def keep(self, text: str) -> None:
        hints, end = self.wrapper
        if hints and "".join(self.parts[end:]).strip():
            hints = NO_HINTS
        is_cjk = not text.isascii() and any(map(starts_cjk, text[:: len(text) // 3 + 1]))
        size = len(text) * 5 // 2 if is_cjk else len(text)
        link_share = self.linked and min(1, self.linked / len(text))
        unlinked = int(size * (1 - link_share))
        prose = unlinked if unlinked >= _SHORTEST_PROSE and self.box.tag not in HEADINGS else 0
        bold = self.bold_parts and len(tidy("".join(self.parts[: self.bold_parts])))
        index, gaps = len(self.lines), tuple(self.gaps)
        self.lines.append(Line(text, self.box, index, size, prose, link_share, self.href, hints, bold, gaps))
        # Twice the limit leaves room for whatever is not main text.
        self.characters += len(text)
        if self.characters > 2 * TEXT_CHARACTERS:
            check_text_size(self.characters)
        if index >= MOST_LINES:
            raise TooLargeError("page-too-large", f"The page has over {MOST_LINES:,} paragraphs. Summarize a part.")
