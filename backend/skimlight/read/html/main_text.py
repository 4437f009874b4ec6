"""Has trafilatura choose the main text.

It is given the outline in place of the page: the same names, nesting, text and links in a tenth of the elements.
Each text carries its number, so that what comes back is known by its runs, with the page's own wording.
"""

import logging
import re
from collections import defaultdict

from lxml.etree import SubElement, _Element
from lxml.html import Element
from trafilatura.main_extractor import extract_content
from trafilatura.settings import Extractor

from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in

# Its debugging messages quote the page.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)

_OPTIONS = Extractor(fast=True, comments=False, dedup=False)
_NUMBER = re.compile("\ue000(\\d+) ")
_NOT_XML = re.compile("[\x00-\x1f\ue000\ufffe\uffff]")
_BOILERPLATE = frozenset({"menu", "footer", "comments", "consent", "pitch", "sidebar", "pullquote", "paywall"})
_FRAMES = frozenset({"article", "main", "section"})
_TEXT_TAGS = frozenset({"p", "li", "dd", "dt", "td", "th", "blockquote", "pre", "summary", *HEADINGS})


def main_runs(outline: Outline) -> list[Run]:
    core = _densest(outline)
    spared = set(core.lineage())
    chosen = _extract(outline.root, outline, spared)
    inside = [run for run in chosen if core.start <= run.index < core.end]
    if prose_in(inside) * 2 < prose_in(outline.runs_in(core)):
        # It took the first likely container, and the text is in another.
        second = _extract(core, outline, spared, rooted=True)
        if prose_in(second) > 1.5 * prose_in(chosen):
            return second
    return chosen


def _densest(outline: Outline) -> Box:
    """The box with the most prose directly in it. Names that speak against a box make its prose count for less."""
    trust = {outline.root: 1.0}
    for box in reversed(outline.boxes):
        if box.parent:
            doubt = 0.05 if box.hints & {"comments", "consent"} else 0.3 if box.hints & _BOILERPLATE else 1
            trust[box] = min(trust[box.parent], doubt)
    scores: defaultdict[Box, float] = defaultdict(float)
    for run in outline.runs:
        if prose := run.prose * trust[run.box]:
            holder = run.box
            while holder.parent and (holder.end - holder.start == 1 or holder.tag in ("p", "li", "ul", "ol")):
                holder = holder.parent
            scores[holder] += prose
            if holder.parent:
                scores[holder.parent] += prose / 2
    return max(scores, key=scores.__getitem__, default=outline.root)


def _extract(root: Box, outline: Outline, spared: set[Box], rooted: bool = False) -> list[Run]:
    page = Element("html")
    body = SubElement(page, "body")
    sketch = _Sketch(outline, spared)
    sketch.fill(SubElement(body, "article") if rooted else body, root)
    _, text = extract_content(page, _OPTIONS)
    numbers = sorted({int(number) for number in _NUMBER.findall(text)})
    return [run for number in numbers for run in sketch.passages[number]]


class _Sketch:
    """Writes an outline as a tree in trafilatura's own tags."""

    def __init__(self, outline: Outline, spared: set[Box]) -> None:
        self.outline, self.spared = outline, spared
        self.passages: list[list[Run]] = []

    def fill(self, element: _Element, box: Box) -> None:
        paragraphs: list[Run] = []
        for child in box.children:
            if isinstance(child, Run):
                if child.prose or box.tag in _TEXT_TAGS or prose_in(paragraphs[-1:]):
                    if child.link_share < 0.5:
                        paragraphs.append(child)
                        continue
                self.flush(element, paragraphs)
                self.write(SubElement(element, "p" if box.tag in _TEXT_TAGS else "div"), [child])
            elif child in self.spared or not child.hints & _BOILERPLATE:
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
    names = {"class": box.classes, "id": box.id, "itemprop": box.node.attrs.get("itemprop")}
    return {key: _xml(value) for key, value in names.items() if value}


def _xml(text: str) -> str:
    return text if text.isprintable() else _NOT_XML.sub(" ", text)
