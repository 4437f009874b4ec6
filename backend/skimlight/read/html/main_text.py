"""Has trafilatura choose the main text.

It is given the outline in place of the page: the same names, nesting, text and links in a tenth of the elements.
Each text carries its number, so that what comes back is known by its runs, with the page's own wording.
"""

import logging
import re

from lxml.etree import SubElement, _Element
from lxml.html import Element
from trafilatura.main_extractor import extract_content
from trafilatura.settings import Extractor

from skimlight.read.html.core import Core
from skimlight.read.html.hints import BOILERPLATE
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in

# Its debugging messages quote the page.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)

_BALANCED = Extractor(fast=True, comments=False, dedup=False)
_FRAMED = Extractor(fast=True, comments=False, dedup=False)
_GENEROUS = Extractor(fast=True, comments=False, dedup=False, recall=True)
_NUMBER = re.compile("\ue000(\\d+) ")
_NOT_XML = re.compile("[\x00-\x1f\ue000\ufffe\uffff]")
_FRAMES = frozenset({"article", "main", "section"})
_TEXT_TAGS = frozenset({"p", "li", "dd", "dt", "td", "th", "blockquote", "pre", "summary", *HEADINGS})


def main_runs(outline: Outline, core: Core) -> list[Run]:
    spared = {box for part in core.parts for box in part.lineage()}
    chosen = _extract(outline, outline.root, spared, _BALANCED)
    expected = {run for part in core.parts for run in outline.runs_in(part) if run.prose}
    found = prose_in([run for run in chosen if run in expected])
    if found < 0.7 * prose_in(list(expected)):
        # It took the first likely container, and the text is in another, or goes on in others.
        second = _extract(outline, core.frame, spared, _FRAMED)
        if prose_in(second) > 1.3 * prose_in(chosen):
            return second
    return chosen


def all_runs(outline: Outline, core: Core) -> list[Run]:
    """The text of a page that is made of many small sections, and has no one body."""
    frame = next((box for box in core.frame.lineage() if box.tag == "main"), outline.root)
    return _extract(outline, frame, {box for part in core.parts for box in part.lineage()}, _GENEROUS)


def _extract(outline: Outline, frame: Box, spared: set[Box], options: Extractor) -> list[Run]:
    page = Element("html")
    sketch = _Sketch(outline, spared, options)
    body = SubElement(page, "body")
    sketch.fill(body if options is _BALANCED else SubElement(body, "div", itemprop="articleBody"), frame)
    _, text = extract_content(page, options)
    numbers = sorted({int(number) for number in _NUMBER.findall(text)})
    return [run for number in numbers for run in sketch.passages[number]]


class _Sketch:
    """Writes an outline as a tree in trafilatura's own tags."""

    def __init__(self, outline: Outline, spared: set[Box], options) -> None:
        self.options = options
        self.outline, self.spared = outline, spared
        self.passages: list[list[Run]] = []

    def fill(self, element: _Element, box: Box) -> None:
        paragraphs: list[Run] = []
        for child in box.children:
            if isinstance(child, Run):
                if child.prose or box.tag in _TEXT_TAGS or paragraphs or self.options is _GENEROUS:
                    if child.link_share < 0.5:
                        paragraphs.append(child)
                        continue
                self.flush(element, paragraphs)
                self.write(SubElement(element, "p" if box.tag in _TEXT_TAGS else "div"), [child])
            elif child in self.spared or not child.hints & BOILERPLATE:
                self.flush(element, paragraphs)
                self.add(element, child)
        self.flush(element, paragraphs)

    def flush(self, element: _Element, paragraphs: list[Run]) -> None:
        if paragraphs:
            self.write(SubElement(element, "p"), paragraphs.copy())
            paragraphs.clear()

    def add(self, parent: _Element, box: Box) -> None:
        runs = self.outline.runs_in(box)
        if box.tag in HEADINGS:
            self.write(SubElement(parent, "head"), runs)
        elif box.tag == "pre":
            self.write(SubElement(parent, "code"), runs)
        elif box.tag == "p" and len(runs) == 1:
            self.write(SubElement(parent, "p", _names(box)), runs)
        elif self.options is not _BALANCED and box in self.spared:
            self.fill(SubElement(parent, "div"), box)
        else:
            self.fill(SubElement(parent, box.tag if box.tag in _FRAMES else "div", _names(box)), box)

    def write(self, element: _Element, runs: list[Run]) -> None:
        unlinked = [f"\ue000{len(self.passages)} "]
        self.passages.append(runs)
        for run in runs:
            text = _xml(run.text)
            linked = round(len(text) * run.link_share)
            unlinked.append(text[linked:])
            if linked:
                SubElement(element, "ref").text = text[:linked]
        element.text = "".join(unlinked)


def _names(box: Box) -> dict[str, str]:
    names = {"class": box.classes, "id": box.tag != "section" and box.id, "itemprop": box.node.attrs.get("itemprop")}
    return {key: _xml(value) for key, value in names.items() if value}


def _xml(text: str) -> str:
    return text if text.isprintable() else _NOT_XML.sub(" ", text)
