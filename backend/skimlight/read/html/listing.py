"""Teasers: the repeated boxes, each led by a link to another page, that a front page or a category consists of."""

import re
from collections import defaultdict
from dataclasses import dataclass

from skimlight.document import Entry
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, frames_of, prose_in
from skimlight.read.tidy import safe_url

_FEWEST = 3
_LONGEST_TEASER = 1500
_ROW_NUMBER = re.compile(r"^#?(\d{1,3})(?:[.)、] ?| )(?=\D)")


@dataclass(frozen=True, slots=True)
class Teaser:
    title: Run
    runs: list[Run]
    frame: Box


def teasers_of(outline: Outline) -> list[Teaser]:
    """In page order; no two overlap."""
    groups: defaultdict[tuple[str, str, str], list[Run]] = defaultdict(list)
    for run in outline.runs:
        if run.link_share > 0.8 and _may_be_title(run) and (outer := run.box.parent):
            shape = (run.box.tag, run.box.classes.partition(" ")[0], outer.tag)
            if not groups[shape] or groups[shape][-1].href != run.href:
                groups[shape].append(run)
    teasers = []
    taken: set[int] = set()
    # Headings first: where a teaser has several links, the heading is its title.
    for _, group in sorted(groups.items(), key=lambda item: item[0][0] not in HEADINGS):
        titles = [run for run in group if run.index not in taken and run.box.end - run.box.start == 1]
        if len({run.href for run in titles}) < _FEWEST:
            continue
        for title, widest in zip(titles, frames_of([run.box for run in titles]), strict=True):
            frame = _narrowed(title.box, widest, outline, taken)
            taken.update(range(frame.start, frame.end))
            teasers.append(Teaser(title, outline.runs_in(frame), frame))
    return sorted(teasers, key=lambda teaser: teaser.title.index)


def entries_of(teasers: list[Teaser], url: str | None) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    for teaser, title in zip(teasers, _titles(teasers), strict=True):
        others = [run for run in teaser.runs if run is not teaser.title and run.size >= 40]
        snippet = max(others, key=lambda run: run.size).text if others else ""
        entries.setdefault(title, Entry(safe_url(teaser.title.href, url), title, snippet))
    return tuple(entries.values())


def _titles(teasers: list[Teaser]) -> list[str]:
    """Without row numbers, which are told from a title's own by counting up."""
    titles = [teaser.title.text for teaser in teasers]
    marks = [_ROW_NUMBER.match(title) for title in titles]
    numbers = [int(mark[1]) if mark else None for mark in marks]
    for start in range(len(titles) - 2):
        if (first := numbers[start]) is not None and numbers[start : start + 3] == [first, first + 1, first + 2]:
            for row in range(start, start + 3):
                titles[row] = _ROW_NUMBER.sub("", teasers[row].title.text)
    return titles


def _may_be_title(run: Run) -> bool:
    shortest = 8 if run.box.tag in HEADINGS else 24
    return shortest <= run.size <= 300 and not (run.href or "#").startswith(("#", "javascript:", "mailto:"))


def _narrowed(title: Box, widest: Box, outline: Outline, taken: set[int]) -> Box:
    """The widest box around the title that is still no more than a teaser."""
    frame = title
    while frame is not widest and (outer := frame.parent) and outer.end - outer.start <= 20:
        runs = outline.runs_in(outer)
        if prose_in(runs) > _LONGEST_TEASER or sum(bool(run.prose) for run in runs) > 2:
            break
        if any(run.index in taken or (run.box.tag == "h1" and run.box is not title) for run in runs):
            break
        frame = outer
    return frame
