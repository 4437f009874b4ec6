"""Walks the parsed page once, passing over what is not text, and gives its outline."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.errors import TooLargeError
from skimlight.limits import TEXT_CHARACTERS, check_text_size
from skimlight.read.html.hints import NO_HINTS, Hints
from skimlight.read.html.outline import BLOCKS, HEADINGS, Box, Outline, Run, run_of
from skimlight.read.html.styles import mark_hidden_by_style
from skimlight.read.html.superscripts import as_subscript, as_superscript, is_superscript
from skimlight.read.html.unseen import (
    NOT_TEXT,
    Attributes,
    is_cloaked,
    is_hidden,
    is_linked_mark,
    is_ornament,
    is_pictured_formula,
    is_raised_mark,
    surrounds,
)
from skimlight.read.tidy import tidy

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_DEEPEST = 100
MOST_RUNS = 400_000


def is_rendered(tree: LexborHTMLParser) -> bool:
    """Whether the extension captured it, and so left out all that is hidden."""
    return bool(tree.root and "data-rendered" in tree.root.attrs)


@contextmanager
def outline_of(tree: LexborHTMLParser, surroundings: bool) -> Iterator[Outline]:
    """With `surroundings`, it takes in side bars, footers and dialogs, where some pages keep their main text."""
    body = tree.body or tree.create_node("body")
    rendered = is_rendered(tree)
    if not rendered:
        mark_hidden_by_style(tree)
    walk = _Walk(body, surroundings, Hints(rendered))
    walk.enter(body, 0)
    walk.end_run()
    walk.box.end = len(walk.runs)
    outline = Outline(walk.box, walk.runs, [*walk.boxes, walk.box], walk.marks_dropped)
    try:
        yield outline
    finally:
        # Boxes refer to each other. Undoing that frees the parsed page now, not at some later collection.
        for box in outline.boxes:
            box.children.clear()


class _Walk:
    def __init__(self, body: LexborNode, surroundings: bool, hints: Hints) -> None:
        self.surroundings, self.hints = surroundings, hints
        self.box = Box("body", body, None, 0, 0, "", "", False, NO_HINTS, [])
        self.boxes: list[Box] = []
        self.runs: list[Run] = []
        self.characters = 0
        self.marks_dropped = False
        self.link: str | None = None
        # The run being gathered:
        self.parts: list[str] = []
        self.linked: list[str] = []
        self.href: str | None = None
        self.wrapper = (NO_HINTS, 0)

    def enter(self, parent: LexborNode, depth: int) -> None:
        if depth > _DEEPEST:
            self.flat(parent)
            return
        parts = self.parts
        node = parent.first_child
        while node is not None:
            tag = node.tag or "-comment"
            if tag == "-text":
                if parts or not node.is_empty_text_node:
                    parts.append(node.text_content or "")
                    if self.link is not None:
                        self.linked.append(parts[-1])
                        self.href = self.href or self.link
            elif tag == "br":
                self.line_break(node)
            elif tag not in NOT_TEXT:
                attributes = node.attributes
                hints = self.hints[attributes.get("class")]
                if ("hidden" in hints or "style" in attributes or "hidden" in attributes) and self.hides(node, hints):
                    pass
                elif tag in BLOCKS or ("-" in tag and (not parts and node.css_first("p, div"))):
                    self.block(node, tag, attributes, hints, depth + 1)
                else:
                    self.inline(node, tag, attributes, hints, depth + 1)
            node = node.next

    def hides(self, node: LexborNode, hints: frozenset[str]) -> bool:
        if "hidden" not in hints and not is_hidden(node):
            return False
        return not (is_pictured_formula(node) or (self.surroundings and is_cloaked(node)))

    def inline(self, node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str], depth: int) -> None:
        href = attributes.get("href") if tag == "a" else None
        before = "".join([part[-6:] for part in self.parts[-2:]]) if self.parts else ""
        is_raised = tag != "a" and is_superscript(node, tag, attributes.get("style"), before)
        is_mark = (
            is_raised_mark(node, before) if is_raised else href and "#" in href and is_linked_mark(node, href, before)
        )
        if is_mark or ("ornament" in hints and is_ornament(node, tag)) or attributes.get("role") == "tooltip":
            self.marks_dropped |= bool(self.parts) and self.box.tag not in HEADINGS
        elif is_raised or tag == "sub" or before.endswith("⁄"):
            start = len(self.parts)
            self.enter(node, depth)
            if text := "".join(self.parts[start:]):
                self.parts[start:] = [as_superscript(text) if is_raised else as_subscript(text, before)]
        elif href:
            outer, self.link = self.link, href
            self.enter(node, depth)
            self.link = outer
        # Inside a sentence a button is its words, and in a heading it opens a section. Elsewhere it is a control.
        elif tag not in ("button", "label") or self.parts or self.box.tag == "p" or self.box.tag in HEADINGS:
            opens_run = hints and not self.parts
            self.enter(node, depth)
            if opens_run and self.parts:
                self.wrapper = (hints, len(self.parts))

    def block(self, node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str], depth: int) -> None:
        if self.parts:
            self.end_run()
        # The id of a heading or a section is made of its title's words.
        name = attributes.get("id") or ""
        if name and (tag == "section" or tag in HEADINGS or attributes.get("class") == "section"):
            name = ""
        if name:
            hints |= self.hints[name]
        if not self.surroundings and surrounds(node, tag, attributes, hints):
            return
        outer = self.box
        classes, is_body = attributes.get("class") or "", attributes.get("itemprop") == "articleBody"
        box = self.box = Box(tag, node, outer, len(self.runs), 0, classes, name, is_body, hints, [])
        if tag == "pre":
            self.preformatted(node)
        else:
            self.enter(node, depth)
            if self.parts:
                self.end_run()
        self.box = outer
        if box.children:
            box.end = len(self.runs)
            # What has sentences and no links is no menu, though it may be named for having one.
            if "menu" in hints and all(run.prose and not run.href for run in self.runs[box.start : box.start + 3]):
                box.hints -= {"menu"}
            outer.children.append(box)
            self.boxes.append(box)

    def line_break(self, node: LexborNode) -> None:
        """Ends the run, unless the break falls inside a sentence."""
        if not self.parts:
            return
        before = self.parts[-1].rstrip()
        after = ((node.next and node.next.text_content) or "").lstrip()
        unfinished = before[-1:] in (",", "，") or (len(before) > 55 and before[-1].islower())
        if after and (unfinished or (after[0].islower() and before[-1:] not in ".!?:")):
            self.parts.append(" ")
        else:
            self.end_run()

    def preformatted(self, node: LexborNode) -> None:
        for inner in reversed(node.css("br, script, style, [hidden]")):
            inner.replace_with("\n" if inner.tag == "br" else "")
        if tidy(text := node.text()):
            self.keep(_CONTROLS.sub("", text).strip("\n").rstrip(), 0, NO_HINTS)

    def flat(self, parent: LexborNode) -> None:
        """Reads what lies too deep to descend into."""
        unseen = {parent.mem_id: False}
        for node in parent.traverse(include_text=True):
            inherited = bool(node.parent and unseen.get(node.parent.mem_id))
            if node.is_element_node:
                unseen[node.mem_id] = inherited or node.tag in NOT_TEXT or is_hidden(node)
                if node.tag in BLOCKS or node.tag == "br":
                    self.end_run()
            elif not inherited:
                self.parts.append(node.text_content or "")

    def end_run(self) -> None:
        raw = "".join(self.parts)
        if len(raw) > TEXT_CHARACTERS:
            check_text_size(len(raw) - sum(map(raw.count, " \t\n")))
        if text := tidy(raw):
            hints, end = self.wrapper
            if hints and "".join(self.parts[end:]).strip():
                hints = NO_HINTS
            self.keep(text, min(1, len(tidy("".join(self.linked))) / len(text)) if self.linked else 0, hints)
        self.parts.clear()
        self.linked.clear()
        self.href, self.wrapper = None, (NO_HINTS, 0)

    def keep(self, text: str, link_share: float, hints: frozenset[str]) -> None:
        run = run_of(text, self.box, len(self.runs), link_share, self.href, hints)
        self.runs.append(run)
        self.box.children.append(run)
        # Twice the limit leaves room for whatever is not main text.
        self.characters += len(text)
        if self.characters > 2 * TEXT_CHARACTERS:
            check_text_size(self.characters)
        if run.index >= MOST_RUNS:
            advice = "Summarize a part of it."
            raise TooLargeError("page-too-large", f"The page has over {MOST_RUNS:,} paragraphs and cells. {advice}")
