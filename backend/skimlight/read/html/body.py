"""The body of a page that is not a thread: one piece of writing, a set of sections, or a list of other pages."""

from dataclasses import dataclass
from itertools import pairwise

from skimlight.read.html.claims import Claims
from skimlight.read.html.core import Core, core_of
from skimlight.read.html.hints import BOILERPLATE
from skimlight.read.html.listing import Teaser, teasers_of
from skimlight.read.html.main_text import all_runs, main_runs
from skimlight.read.html.outline import HEADINGS, Outline, Run, prose_in, size_of
from skimlight.read.html.roundup import roundup_runs

_SOLID = 1200
"""This much prose in one place is a piece of writing, whatever else the page holds."""
_FEWEST_ITEMS = 5
_FEWEST_SECTIONS = 5


@dataclass(frozen=True, slots=True)
class Body:
    runs: list[Run]
    items: list[Teaser]
    """Of a listing; otherwise none."""


def body_of(outline: Outline, headline: Run | None, claims: Claims) -> Body:
    body = _body(outline, headline, claims)
    if (claims.story or claims.own_address) and (runs := roundup_runs(outline, headline, body.runs)):
        return Body(runs, [])
    return body if body.runs else Body(_whatever_is_there(outline), [])


def _whatever_is_there(outline: Outline) -> list[Run]:
    """Trafilatura finds nothing in a page of a line or two."""
    return (
        [run for run in outline.runs if run.link_share < 0.5 and "consent" not in run.box.hints]
        if len(outline.runs) <= 10
        else []
    )


def _body(outline: Outline, headline: Run | None, claims: Claims) -> Body:
    teasers = teasers_of(outline)
    core = core_of(outline, headline, teasers)
    teased = {run for teaser in teasers for run in teaser.runs}
    written = prose_in([run for part in core.parts for run in outline.runs_in(part) if run not in teased])
    if (
        claims.story
        or written >= _SOLID
        or (written >= 300 and (claims.own_address or _opens(headline, core, outline)))
    ):
        runs = _without_teasers(main_runs(outline, core), teased, core)
        return Body(runs if claims.story else _with_other_sections(runs, outline, core, teased), [])
    runs = all_runs(outline, core)
    items = [teaser for teaser in teasers if _in_main_column(teaser, outline)]
    listed = {run for item in items for run in item.runs}
    own = prose_in([run for run in runs if run not in listed])
    weight = size_of(listed)
    if own < weight and len(items) >= 3 and (written < 150 or not claims.own_address):
        outweighed = (own * 2 < weight and written < 300) or (own * 4 < weight and claims.section)
        sure = len(items) >= _FEWEST_ITEMS and (claims.front or outweighed)
        return Body(sorted({*runs, *listed}, key=lambda run: run.index), items if sure else [])
    return Body(_without_edge_links(runs), [])


def _with_other_sections(runs: list[Run], outline: Outline, core: Core, teased: set[Run]) -> list[Run]:
    """On a page that presents a product or a service, the longest text is only one section among many."""
    known = teased.union(runs)
    sections = sum(
        heading.box.tag in HEADINGS and not heading.href and heading not in known and bool(text.prose)
        for heading, text in pairwise(outline.runs)
    )
    if sections < _FEWEST_SECTIONS:
        return runs
    whole = [run for run in all_runs(outline, core) if run not in teased]
    return whole if prose_in(whole) > 1.5 * prose_in(runs) else runs


def _without_edge_links(runs: list[Run]) -> list[Run]:
    """Bare links before and after the text are its navigation."""
    unlinked = [number for number, run in enumerate(runs) if run.link_share < 1 or run.box.tag in HEADINGS]
    return runs[unlinked[0] : unlinked[-1] + 1] if unlinked else runs


def _opens(headline: Run | None, core: Core, outline: Outline) -> bool:
    """Whether the core is a headline with paragraphs under it, and little else."""
    runs = outline.runs_in(core.frame)
    paragraphs = sum(run.box.tag == "p" and bool(run.prose) for run in runs)
    return bool(headline and abs(core.frame.start - headline.index) <= 3 and paragraphs >= max(3, len(runs) / 2))


def _without_teasers(runs: list[Run], teased: set[Run], core: Core) -> list[Run]:
    """Teasers between the paragraphs may be the subject, as in a list of ten best. Those after them are not."""
    own = [run for run in runs if run not in teased or core.frame.holds(run.box)]
    return own if prose_in(own) else runs


def _in_main_column(teaser: Teaser, outline: Outline) -> bool:
    for box in teaser.frame.lineage():
        if (box.end - box.start) * 2 > len(outline.runs):
            return True
        if not box.hints.isdisjoint(BOILERPLATE - {"pitch"}) or box.tag == "header":
            return False
    return True
