"""Has trafilatura choose the main text, from a sketch of the page."""

import logging
import warnings
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from skimlight.read.html.core import Core
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in
from skimlight.read.html.sketch import Sketch

# It tries to import a proxy's client for its downloader, which Skimlight does not use.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")
from trafilatura.main_extractor import extract_content  # noqa: E402
from trafilatura.settings import Extractor  # noqa: E402

# Its messages quote the page.
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)

# Without `dedup`, it keeps nothing of one page for the next.
_BALANCED = Extractor(fast=True, comments=False, dedup=False)
_GENEROUS = Extractor(fast=True, comments=False, dedup=False, recall=True)
_LONGEST_GAP = 15
"""In runs that were passed over."""


def main_runs(outline: Outline, core: Core) -> list[Run]:
    """The text of one piece of writing."""
    chosen = _extract(Sketch(outline, core).of_page(), _BALANCED)
    expected = _runs_of(core, outline)
    if prose_in(expected.intersection(chosen)) < 0.7 * prose_in(expected):
        # It took the first likely container, and the text is in another, or goes on in others.
        second = _extract_core(partial(Sketch, outline, core), core.frame, expected, _BALANCED)
        if prose_in(second) > 1.3 * prose_in(chosen):
            chosen = second
    return _with_headings(_without_strays(chosen, core), outline)


def all_runs(outline: Outline, core: Core) -> list[Run]:
    """The text of a page that is made of many small sections, and has no one body."""
    frame = core.frame.enclosing("main") or outline.root
    return _extract_core(partial(Sketch, outline, core, labels=True), frame, _runs_of(core, outline), _GENEROUS)


def _runs_of(core: Core, outline: Outline) -> set[Run]:
    return {run for part in core.parts for run in outline.runs_in(part)}


def _extract_core(sketch: Callable[[], Sketch], frame: Box, expected: set[Run], options: Extractor) -> list[Run]:
    """Trafilatura drops boxes for a name such as "message". That must not cost a page all its prose."""
    chosen = _extract(sketch().of_container(frame), options)
    if prose_in(chosen) or not prose_in(expected):
        return chosen
    return _extract(sketch().of_container(frame).without_names(), options)


def _without_strays(chosen: list[Run], core: Core) -> list[Run]:
    """Where trafilatura knows no container, it also gathers the blurbs that stand far below the text."""
    for number, (before, run) in enumerate(pairwise(chosen), 1):
        far = run.index >= core.frame.end and run.index - before.index > _LONGEST_GAP
        if far and before.index >= core.frame.start:
            return chosen[:number] if 2 * prose_in(chosen[number:]) < prose_in(chosen[:number]) else chosen
    return chosen


def _with_headings(chosen: list[Run], outline: Outline) -> list[Run]:
    """Where trafilatura knows no container, it gathers paragraphs alone."""
    runs = chosen[:1]
    for run in chosen[1:]:
        before = outline.runs[run.index - 1]
        if (
            before is not runs[-1]
            and before.box.tag in HEADINGS
            and run.prose
            and not (before.href or before.box.hints)
        ):
            runs.append(before)
        runs.append(run)
    return runs


def _extract(sketch: Sketch, options: Extractor) -> list[Run]:
    _, text = extract_content(sketch.tree, options)
    return sketch.runs_named_in(text)
