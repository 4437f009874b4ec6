"""Writes an outline as a small tree in trafilatura's own tags, for it to choose from.

Trafilatura's time goes with the number of elements. The sketch keeps what it judges by, which is names, nesting,
amounts of text and links, and makes one passage of paragraphs that would stand or fall together. Each passage
opens with its number, so that what is chosen is known by its runs, in the page's own wording.
"""

import re
from typing import Self

from lxml.etree import SubElement, _Element
from lxml.html import Element

from skimlight.read.html.core import Core
from skimlight.read.html.hints import BOILERPLATE
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, size_of

_NUMBER = re.compile("\ue000(\\d+) ")
_NOT_XML = re.compile("[\x00-\x1f\ue000\ufffe\uffff]")
_CONTAINERS = frozenset({"article", "main", "section"})
_TEXT_TAGS = frozenset({"p", "li", "dd", "dt", "td", "th", "blockquote", "pre", "summary", *HEADINGS})
_GROUPS = frozenset({"ul", "ol", "dl", "table", "blockquote"})
_ENOUGH = 800
"""Trafilatura makes no difference between passages of this length and longer ones."""
_FEW_LINKS = 0.3
"""A smaller share of links counts only against a short text, but has every box around it weighed."""
_SHORT = 300
_MOST_ELEMENTS = 3000


class Sketch:
    def __init__(self, outline: Outline, core: Core, labels: bool = False) -> None:
        """With `labels`, short texts outside paragraphs count as text too."""
        self.tree = Element("html")
        self._outline, self._labels = outline, labels
        self._spared = {box for part in core.parts for box in part.lineage()}
        self._near = core.frame.parent or core.frame
        self._unnamed: set[Box] = set()
        self._passages: list[list[Run]] = []
        self._elements = 0

    def of_page(self) -> Self:
        self._fill(SubElement(self.tree, "body"), self._outline.root)
        return self

    def of_container(self, box: Box) -> Self:
        """Leaves no doubt that the text is in this box."""
        self._unnamed, self._near = self._spared, box
        self._fill(SubElement(SubElement(self.tree, "body"), "div", itemprop="articleBody"), box)
        return self

    def without_names(self) -> Self:
        """Leaves trafilatura nothing to go by but the text and its links."""
        for element in self.tree.iter():
            element.attrib.pop("class", "")
            element.attrib.pop("id", "")
        return self

    def runs_named_in(self, text: str) -> list[Run]:
        numbers = sorted(set(map(int, _NUMBER.findall(text))))
        return [run for number in numbers for run in self._passages[number]]

    def _fill(self, element: _Element, box: Box) -> None:
        passage: list[Run] = []
        for child in box.children:
            if isinstance(child, Run):
                runs, is_text = [child], bool(child.prose or passage or self._labels or box.tag in _TEXT_TAGS)
            elif self._is_left_out(child):
                continue
            else:
                runs = self._outline.runs_in(child)
                is_text = self._is_plain(child, runs)
            if is_text and (self._elements > _MOST_ELEMENTS or _link_share(runs) < 0.5):
                passage += runs
                continue
            if passage:
                self._write_passage(element, passage)
                passage = []
            if isinstance(child, Run):
                self._write(element, "p" if is_text else "div", runs)
            elif is_text:
                self._write(element, "head" if child.tag in HEADINGS else "p", runs)
            else:
                self._add(element, child)
        if passage:
            self._write_passage(element, passage)

    def _is_left_out(self, box: Box) -> bool:
        if box in self._spared:
            return False
        if not box.hints.isdisjoint(BOILERPLATE):
            return True
        return not self._near.holds(box) and not any(run.prose for run in self._outline.runs_in(box))

    def _is_plain(self, box: Box, runs: list[Run]) -> bool:
        """Whether it is text through and through, with no part that has to be judged by its name."""
        if self._elements > _MOST_ELEMENTS:
            return box not in self._spared or box.end - box.start == len(box.children)
        if box.hints or box in self._spared:
            return False
        if box.tag in _GROUPS:
            return all(not run.box.hints and run.box.tag in _TEXT_TAGS for run in runs)
        if box.tag in _TEXT_TAGS:
            return all(run.box is box for run in runs)
        return not box.classes and len(runs) == 1 and runs[0].box is box and bool(runs[0].prose)

    def _add(self, parent: _Element, box: Box) -> None:
        self._elements += 1
        if box.tag in HEADINGS:
            self._write(parent, "head", self._outline.runs_in(box))
        elif box in self._unnamed:
            self._fill(parent, box)
        elif box.tag in _CONTAINERS:
            self._fill(SubElement(parent, box.tag, _names(box)), box)
        elif (names := _names(box)) or not (len(box.children) == 1 and isinstance(box.children[0], Box)):
            self._fill(SubElement(parent, "div", names), box)
        else:
            self._fill(parent, box)

    def _write_passage(self, parent: _Element, runs: list[Run]) -> None:
        # Headings at its end go apart, since trafilatura drops those that nothing follows. So does the first
        # paragraph, since it takes a container with a single one for a false start.
        end = len(runs)
        while end and runs[end - 1].box.tag in HEADINGS:
            end -= 1
        for tag, part in (("p", runs[: min(1, end)]), ("p", runs[1:end]), ("head", runs[end:])):
            if part:
                self._write(parent, tag, part)

    def _write(self, parent: _Element, tag: str, runs: list[Run]) -> None:
        self._elements += 1
        text = _xml(" ".join([run.text for run in runs[:40]])[:_ENOUGH])
        share = _link_share(runs)
        linked = round(len(text) * share) if share > _FEW_LINKS or len(text) < _SHORT else 0
        element = SubElement(parent, tag)
        element.text = f"\ue000{len(self._passages)} {text[linked:]}"
        if linked:
            SubElement(element, "ref").text = text[:linked]
        self._passages.append(runs)


def _link_share(runs: list[Run]) -> float:
    if len(runs) == 1:
        return runs[0].link_share
    return sum(run.link_share * run.size for run in runs) / size_of(runs)


def _names(box: Box) -> dict[str, str]:
    names = {}
    if box.classes and not box.named_for_subject:
        names["class"] = _xml(box.classes)
    if box.id and not box.named_for_subject:
        names["id"] = _xml(box.id)
    if box.is_article_body:
        names["itemprop"] = "articleBody"
    return names


def _xml(text: str) -> str:
    return text if text.isprintable() else _NOT_XML.sub(" ", text)
