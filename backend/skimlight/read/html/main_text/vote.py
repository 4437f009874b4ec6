"""Asks trafilatura which of the page's largest passages are main text.

Its time goes with the number of elements, so it gets a tree of only those passages, each cut to its opening, in
the containers that hold them. Containers keep their tags and names, which are what it judges by.
"""

import logging
import re
import warnings
from collections import defaultdict

from lxml.etree import SubElement, _Element
from lxml.html import Element

from skimlight.read.html.dom.outline import TEXT_BLOCKS, Box, Line, Outline, prose_in

# It tries to import a proxy's client for its downloader, which Skimlight does not use.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")
from trafilatura import bare_extraction  # noqa: E402
from trafilatura.settings import Document, Extractor  # noqa: E402

# Its messages quote the page.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)

# With `fast` and `precision` it makes one pass, and without `dedup` it keeps nothing of one page for the next.
_OPTIONS = Extractor(output_format="txt", fast=True, precision=True, comments=False, tables=False, dedup=False)
_OPTIONS.min_extracted_size = 0
_PASSAGES = 3
_OPENING = 100
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def votes_on(outline: Outline) -> list[tuple[Box, bool]]:
    """The containers with the most prose directly in them, outermost first, and whether trafilatura took each."""
    passages: defaultdict[Box, list[Line]] = defaultdict(list)
    for line in outline.lines:
        if line.prose:
            box = line.box
            while box.parent and (box.end - box.start == 1 or box.tag in TEXT_BLOCKS):
                box = box.parent
            passages[box].append(line)
    sizes = {box: prose_in(lines) for box, lines in passages.items()}
    largest = sorted(sizes, key=lambda box: -sizes[box])[:_PASSAGES]
    largest = [box for box in largest if 8 * sizes[box] >= sizes[largest[0]]]
    largest.sort(key=lambda box: (box.start, -box.end))
    openings = {box: [_NOT_XML.sub(" ", line.text[:_OPENING]) for line in passages[box][:2]] for box in largest}
    found = bare_extraction(_tree(openings), options=_OPTIONS) if largest else None
    taken = (isinstance(found, Document) and found.raw_text) or ""
    return [(box, openings[box][0].strip() in taken) for box in largest]


def _tree(openings: dict[Box, list[str]]) -> _Element:
    """Nested boxes that hold the same passages become one element, with the names of the innermost three."""
    tree: _Element = Element("html")
    elements: dict[tuple[Box, ...], _Element] = {(): SubElement(tree, "body")}
    for passage, texts in openings.items():
        chains: defaultdict[tuple[Box, ...], list[Box]] = defaultdict(list)
        for box in passage.lineage():
            chains[tuple(filter(box.holds, openings))].append(box)
        element = elements[()]
        for held, chain in reversed(chains.items()):
            if held not in elements:
                tag = next((box.tag for box in chain if box.tag in ("article", "main")), "div")
                names = " ".join(f"{box.classes[:100]} {box.id}" for box in chain[:3])
                elements[held] = SubElement(element, tag, {"class": _NOT_XML.sub(" ", names).strip()})
            element = elements[held]
        for text in texts:
            SubElement(element, "p").text = text
    return tree
