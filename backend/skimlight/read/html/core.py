"""Where a page's prose lies thickest. It checks trafilatura's choice, and stands in when that misses the text."""

from collections import defaultdict
from dataclasses import dataclass

from skimlight.read.html.consent import asks_consent
from skimlight.read.html.hints import BOILERPLATE
from skimlight.read.html.listing import Teaser
from skimlight.read.html.outline import Box, Outline, Run


@dataclass(frozen=True, slots=True)
class Core:
    parts: list[Box]
    """The box with the most prose directly in it, and its like, where a text is cut up by pictures or adverts."""
    frame: Box
    """The box around all the parts."""


def core_of(outline: Outline, headline: Run | None, teasers: list[Teaser]) -> Core:
    scores = _scores(outline, headline, teasers)
    best = _best(scores, headline) or outline.root
    limit = best.enclosing("article", "main") or outline.root
    later_headlines = [run.index for run in outline.runs[best.end :] if run.box.tag == "h1"]
    end = min([limit.end, *later_headlines])
    parts = [
        box
        for box in scores
        if box is best or (limit.start <= box.start and box.end <= end and best.classes and _alike(box, best))
    ]
    return Core(parts, next(box for box in best.lineage() if all(map(box.holds, parts))))


def _best(scores: dict[Box, float], headline: Run | None) -> Box | None:
    """Boxes of one name back each other up, unless they lie outside the article that the headline is in."""
    article = headline and headline.box.enclosing("article")
    backed = {box for box in scores if box.classes and (not article or article.holds(box))}
    together: defaultdict[str, float] = defaultdict(float)
    for box, score in scores.items():
        together[box.classes] += score * (box in backed)
    return max(
        scores, key=lambda box: scores[box] + (together[box.classes] if box in backed else scores[box]), default=None
    )


def _scores(outline: Outline, headline: Run | None, teasers: list[Teaser]) -> dict[Box, float]:
    teased = {teaser.frame for teaser in teasers}
    trust = {outline.root: 1.0}
    for box in reversed(outline.boxes):
        if box.parent:
            trust[box] = min(trust[box.parent], 0.1 if box in teased else _trust(box, headline))
    scores: defaultdict[Box, float] = defaultdict(float)
    for run in outline.runs:
        if run.prose and not asks_consent(run.text):
            prose = run.prose * trust[run.box] * (0.5 if headline and run.index < headline.index else 1)
            holder = run.box
            while holder.parent and (holder.end - holder.start == 1 or holder.tag in ("p", "li", "ul", "ol")):
                holder = holder.parent
            scores[holder] += prose
            if holder.parent:
                scores[holder.parent] += prose / 2
    return scores


def _trust(box: Box, headline: Run | None) -> float:
    """Names that speak against a box make its prose count for less, unless the headline is in it too."""
    if not box.hints or (headline and box.holds(headline.box)):
        return 1
    return 0.05 if box.hints & {"comments", "consent", "references"} else 0.3 if box.hints & BOILERPLATE else 1


def _alike(box: Box, other: Box) -> bool:
    if box.classes != other.classes:
        return False
    return [outer.tag for outer in box.lineage()] == [outer.tag for outer in other.lineage()]
