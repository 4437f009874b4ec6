"""Finds the sections of a text whose names tell their subject, as "share-price" does, and not what they are."""

from collections.abc import Iterator

from skimlight.read.html.metadata import letters
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in, size_of


def named_sections(outline: Outline, headline: Run) -> Iterator[Box]:
    """Those that stand between parts of the text, or are named for their headings as its other sections are."""
    for outer in outline.boxes:
        if len(outer.children) < 2 or outer.end - outer.start < 3 or outer.end <= headline.index:
            continue
        boxes = [box for box in outer.children if isinstance(box, Box) and box.start > headline.index]
        wrappers = (box for box in boxes if box.end - box.start > 1 and (box.classes or box.id))
        named = [box for box in wrappers if _is_section(box, outline)]
        if not named:
            continue
        text = [box for box in boxes if not box.hints and _is_text(box, outline)]
        titled = any(_bears_its_title(box, outline) for box in text)
        for box in named if text else ():
            if text[0].start < box.start < text[-1].start or (
                titled and _bears_its_title(box, outline) and "references" not in box.hints
            ):
                yield box


def is_one_text(box: Box, outline: Outline) -> bool:
    """Whether its prose is mostly paragraphs of one container. Comments and teasers have a box each."""
    runs = outline.runs_in(box)
    paragraphs = [run for run in runs if run.prose and run.box.tag == "p"]
    together = [run for run in paragraphs if run.box.parent is paragraphs[0].box.parent]
    return 3 * prose_in(together) > 2 * size_of(run for run in runs if run.box.tag not in HEADINGS)


def _is_section(box: Box, outline: Outline) -> bool:
    """A promotion has a heading and a paragraph too, but leads somewhere."""
    heading = outline.runs[box.start]
    if heading.box.tag not in HEADINGS or heading.link_share > 0.5 or not is_one_text(box, outline):
        return False
    runs = outline.runs_in(box)[1:]
    linked = sum(bool(run.href) for run in runs)
    return (not linked or sum(bool(run.prose) for run in runs) > 2) and not box.node.css_first("form, input, button")


def _is_text(box: Box, outline: Outline) -> bool:
    return (box.tag == "p" or outline.runs[box.start].box.tag in HEADINGS) and is_one_text(box, outline)


def _bears_its_title(box: Box, outline: Outline) -> bool:
    return letters(outline.runs[box.start].text) in map(letters, (box.id, *box.classes.split()))
