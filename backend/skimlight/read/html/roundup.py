"""Lists of "ten best": articles whose entries look like teasers, or stand apart from their introduction."""

import re
from collections import defaultdict

from skimlight.read.html.hints import BOILERPLATE
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, frames_of, prose_in

_COUNT = re.compile(r"(?<![\d.,])\d\d?(?![\d%]|[.,]\d)")
_RANKING = re.compile(r"\b(?:top|best|besten?|bästa|meilleure?s|mejores|melhores|migliori|terbaik)\b|بهترین|最佳", re.I)
_FEWEST = 4
_SHORTEST_ENTRY = 100
_LONGEST_GAP = 12
"""In runs, between the introduction and the first entry."""


def roundup_runs(outline: Outline, headline: Run | None, chosen: list[Run]) -> list[Run]:
    """The introduction and the entries that the headline promises, or none if `chosen` needs no mending."""
    if not headline or not (_COUNT.search(headline.text) or _RANKING.search(headline.text)):
        return []
    known = set(chosen)
    for headings in _like_headings(outline, headline):
        if len(headings) < _FEWEST or not _are_promised(headings, headline):
            continue
        entries = _entries(outline, headline, headings)
        before = outline.runs[headline.index + 1 : headings[0].start]
        opening = [run for run in before if run in known and run.prose] or [
            run for run in before if run.prose and run.box.tag == "p" and _is_text(run.box, headline)
        ]
        gap = headings[0].start - (opening[-1] if opening else headline).index
        if gap > _LONGEST_GAP or prose_in(entries) < max(_SHORTEST_ENTRY * len(headings), prose_in(opening)):
            continue
        if prose_in(known.intersection(entries)) < prose_in(entries) / 2 or known.isdisjoint(opening or entries):
            holders = {run.box.parent for run in opening}
            kept = [run for run in chosen if run.index < headings[0].start or run.box.parent in holders]
            return sorted({*kept, *opening, *entries}, key=lambda run: run.index)
    return []


def _like_headings(outline: Outline, headline: Run) -> list[list[Box]]:
    groups: defaultdict[tuple[str, str, str], list[Box]] = defaultdict(list)
    for box in outline.boxes:
        if box.tag in HEADINGS and box.start > headline.index and box.parent and _is_text(box, headline):
            groups[box.tag, box.classes, box.parent.tag + box.parent.classes.partition(" ")[0]].append(box)
    return list(groups.values())


def _is_text(box: Box, headline: Run) -> bool:
    return all(outer.hints.isdisjoint(BOILERPLATE) or outer.holds(headline.box) for outer in box.lineage())


def _are_promised(headings: list[Box], headline: Run) -> bool:
    """It takes two signs, since a story on five rescued sailors may have five teasers under it."""
    counted = len(headings) in map(int, _COUNT.findall(headline.text))
    ranked = bool(_RANKING.search(headline.text))
    article = headline.box.enclosing("article")
    inside = bool(article and article.holds(headings[-1]))
    numbers = [re.match(r"\W*(\d{0,3})", box.node.text()) for box in headings]
    numbered = {int(found[1]) for found in numbers if found and found[1]} == set(range(1, len(headings) + 1))
    return (counted and (ranked or inside or numbered)) or (ranked and numbered)


def _entries(outline: Outline, headline: Run, headings: list[Box]) -> list[Run]:
    """The last entry ends with its box, or at the next heading where the entries have no boxes of their own."""
    last = headings[-1]
    frame = frames_of(headings)[-1]
    end = frame.end
    if end == last.end and frame.parent:
        rest = outline.runs[end : frame.parent.end]
        end = next((run.index for run in rest if run.box.tag in HEADINGS), frame.parent.end)
    runs = outline.runs[headings[0].start : end]
    return [run for run in runs if (run.link_share < 0.8 or run.box.tag in HEADINGS) and _is_text(run.box, headline)]
