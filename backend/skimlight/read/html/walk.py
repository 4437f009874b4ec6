"""Walks the parsed page once, passing over what is not text, and gives its outline."""

from collections.abc import Iterator
from contextlib import contextmanager

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.limits import check_text_size
from skimlight.read.html.hints import NO_HINTS, hints_of
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, size_of
from skimlight.read.html.unseen import Attributes, hidden_by_attribute, hidden_by_class, is_footnote_mark
from skimlight.read.tidy import tidy

_NOT_TEXT = frozenset(
    {"-comment", "script", "style", "svg", "img", "picture", "source", "link", "meta", "input", "select", "textarea"}
    | {"template", "iframe", "object", "embed", "video", "audio", "canvas", "map", "datalist", "noembed", "noframes"}
    | {"title", "rt", "rp", "annotation", "annotation-xml", "progress", "meter"}
)
_SURROUNDINGS = frozenset({"nav", "footer", "aside", "dialog", "menu", "noscript"})
_SURROUNDING_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "menu", "search", "tooltip"})
_BLOCKS = frozenset(
    {"div", "p", "section", "article", "main", "header", "hgroup", "form", "fieldset", "legend", "center", "address"}
    | {"ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", "figure", "figcaption", "details", "summary", "hr"}
    | {"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", *HEADINGS, *_SURROUNDINGS}
)
_DEEPEST = 120


@contextmanager
def outline_of(tree: LexborHTMLParser, surroundings: bool) -> Iterator[Outline]:
    """With `surroundings`, it takes in side bars, footers and dialogs, where some pages keep their main text."""
    body = tree.body or tree.create_node("body")
    walk = _Walk(body, surroundings)
    walk.enter(body, 0)
    walk.end_run()
    walk.box.end = len(walk.runs)
    outline = Outline(walk.box, walk.runs, [*walk.boxes, walk.box])
    try:
        yield outline
    finally:
        # Boxes refer to each other. Undoing that frees the parsed page now, not at some later collection.
        for box in outline.boxes:
            box.children.clear()


class _Walk:
    def __init__(self, body: LexborNode, surroundings: bool) -> None:
        self.surroundings = surroundings
        self.box = Box("body", body, None, 0)
        self.boxes: list[Box] = []
        self.runs: list[Run] = []
        self.characters = 0
        self.known_names: dict[str, frozenset[str]] = {"": NO_HINTS}
        self.link: str | None = None
        # The run being gathered:
        self.parts: list[str] = []
        self.linked = 0
        self.href: str | None = None
        self.wrapper = (NO_HINTS, 0)

    def enter(self, parent: LexborNode, depth: int) -> None:
        if depth > _DEEPEST:
            self.flat(parent)
            return
        node = parent.first_child
        while node is not None:
            tag = node.tag or "-comment"
            if tag == "-text":
                text = node.text_content or ""
                if self.parts or not text.isspace():
                    self.add(text)
            elif tag == "br":
                self.line_break(node)
            elif tag not in _NOT_TEXT:
                self.element(node, tag, depth + 1)
            node = node.next

    def add(self, text: str) -> None:
        self.parts.append(text)
        if self.link is not None:
            self.linked += len(tidy(text))
            self.href = self.href or self.link

    def element(self, node: LexborNode, tag: str, depth: int) -> None:
        attributes = node.attributes
        classes = attributes.get("class") or ""
        if attributes and (hidden_by_attribute(attributes) or (classes and hidden_by_class(classes))):
            return
        if tag in _BLOCKS or ("-" in tag and node.css_first("p, div")):
            self.end_run()
            self.block(node, tag, attributes, depth)
        elif tag == "a":
            href = attributes.get("href")
            if not (href and "#" in href and is_footnote_mark(node, href)):
                outer, self.link = self.link, href
                self.enter(node, depth)
                self.link = outer
        elif tag in ("button", "label"):
            # Inside a sentence these are its words, and in a heading they open a section. Elsewhere they are controls.
            if self.parts or self.box.tag == "p" or self.box.tag in HEADINGS:
                self.enter(node, depth)
        elif tag != "sup" or not is_footnote_mark(node, None):
            opens_run = classes and not self.parts
            self.enter(node, depth)
            if opens_run and self.parts and (hints := self.hints(classes)):
                self.wrapper = (hints, len(self.parts))

    def block(self, node: LexborNode, tag: str, attributes: Attributes, depth: int) -> None:
        if node.first_child is None:
            return
        classes, name = attributes.get("class") or "", attributes.get("id") or ""
        hints = self.hints(classes)
        # The id of a heading or a section is made of its title's words.
        if name and tag != "section" and tag not in HEADINGS:
            hints |= self.hints(name)
        if not self.surroundings and _surrounds(node, tag, attributes, hints):
            return
        outer = self.box
        box = self.box = Box(tag, node, outer, len(self.runs), 0, classes, name, hints, [])
        if tag == "pre":
            self.preformatted(node)
        else:
            self.enter(node, depth)
            self.end_run()
        self.box = outer
        if box.children:
            box.end = len(self.runs)
            outer.children.append(box)
            self.boxes.append(box)

    def hints(self, names: str) -> frozenset[str]:
        hints = self.known_names.get(names)
        if hints is None:
            hints = self.known_names[names] = hints_of(names)
        return hints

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
        for line_break in node.css("br"):
            line_break.replace_with("\n")
        text = node.text().strip("\n").rstrip()
        if text:
            self.keep(text)

    def flat(self, parent: LexborNode) -> None:
        """Reads what lies too deep to descend into."""
        parent.strip_tags(sorted(_NOT_TEXT - {"-comment"}))
        for node in parent.traverse(include_text=True):
            if node.is_text_node:
                self.add(node.text_content or "")
            elif node.tag in _BLOCKS or node.tag == "br":
                self.end_run()

    def end_run(self) -> None:
        if self.parts:
            if text := tidy("".join(self.parts)):
                self.keep(text)
            self.parts.clear()
            self.linked, self.href, self.wrapper = 0, None, (NO_HINTS, 0)

    def keep(self, text: str) -> None:
        hints, end = self.wrapper
        if hints and "".join(self.parts[end:]).strip():
            hints = NO_HINTS
        run = Run(text, self.box, len(self.runs), size_of(text), min(1, self.linked / len(text)), self.href, hints)
        self.runs.append(run)
        self.box.children.append(run)
        # Twice the limit leaves room for whatever is not main text.
        self.characters += len(text)
        check_text_size(self.characters // 2)


def _surrounds(node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str]) -> bool:
    if tag in _SURROUNDINGS or attributes.get("role") in _SURROUNDING_ROLES or attributes.get("aria-hidden") == "true":
        return not node.css_first("main, h1")
    return ("menu" in hints or "footer" in hints) and not node.css_first("p, h1, br")
