"""Corrects the hints in boxes' names by where the boxes stand, relative to the headline."""

from itertools import takewhile

from skimlight.read.html.hints import BOILERPLATE, NO_HINTS, Hints
from skimlight.read.html.outline import Box, Outline, Run, prose_in
from skimlight.read.html.sections import is_one_text, named_sections

_FEWEST_REVIEWS = 3
_LONGEST_MESSAGE = 400
_OFTEN_STATES = frozenset({"pitch", "sidebar"})


def correct_hints(outline: Outline, headline: Run | None, has_card: bool, is_story: bool) -> None:
    if not headline:
        return
    for section in list(named_sections(outline, headline)):
        paragraph = next(run for run in outline.runs_in(section) if run.prose and run.box.tag == "p")
        for box in takewhile(section.holds, paragraph.box.lineage()):
            box.hints, box.named_for_subject = NO_HINTS, True
    hints = Hints(rendered=True)
    opening = next((run for run in outline.runs[headline.index + 1 :] if run.prose), None)
    for box in outline.boxes:
        if not box.hints:
            continue
        above, below = box.end <= headline.index, box.start > headline.index
        if ("notice" in box.hints and above) or ("error" in box.hints and (above or (below and has_card))):
            # The site's message to every visitor. In a manual's text, a box of that name is a warning to be read.
            if prose_in(outline.runs_in(box)) < _LONGEST_MESSAGE:
                box.hints |= {"pitch"}
        elif "reviews" in box.hints and has_card and below and (not is_story or _holds_reviews(box)):
            box.hints |= {"comments"}
        elif opening and box.hints & BOILERPLATE and box.holds(opening.box) and _holds_most(box, outline):
            # The text's own wrapper, named for its subject, or for having share buttons or a side bar.
            is_text = box.end - box.start > 2 and is_one_text(box, outline)
            _unname(box, BOILERPLATE if is_text else _OFTEN_STATES, hints)
        elif "menu" in box.hints and _is_bill_of_fare(outline.runs_in(box)):
            _unname(box, frozenset({"menu"}), hints)


def _unname(box: Box, wrong: frozenset[str], hints: Hints) -> None:
    """Takes the names away with their hints, since trafilatura goes by names too."""
    box.hints -= wrong
    box.classes = " ".join(name for name in box.classes.split() if hints[name].isdisjoint(wrong))
    box.id = box.id if hints[box.id].isdisjoint(wrong) else ""


def _is_bill_of_fare(runs: list[Run]) -> bool:
    return prose_in(runs) > 0 and not any(run.href for run in runs)


def _holds_reviews(box: Box) -> bool:
    """Under a recipe or a product, reviews are the readers' words. A critic's article may bear the same name."""
    return len(box.node.css("[class*=review i], [itemprop=review]")) >= _FEWEST_REVIEWS


def _holds_most(box: Box, outline: Outline) -> bool:
    return 2 * prose_in(outline.runs_in(box)) > prose_in(outline.runs)
