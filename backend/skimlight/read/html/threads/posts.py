"""Divides a thread's main text into posts: boxes of one name, each with an author and votes beside it."""

import re
from collections import Counter, defaultdict
from itertools import accumulate, groupby
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline, frames_of
from skimlight.read.html.wording import says
from skimlight.read.tidy import tidy

_DIGITS = re.compile(r"\d+")
_BODY_NAME = re.compile("content|body|te?xt|message|msg|cooked|markdown|prose|wrapper", re.I)
_NOT_BODIES = frozenset({"p", "ul", "ol", "tr", "tbody", "pre", *HEADINGS})
_NOT_POSTS = frozenset({"sidebar", "footer", "menu", "consent", "signature", "quote", "note"})
_AUTHORS = (
    "[itemprop=author] [itemprop=name], [class*=username i], [class*=user-name i], [class*=author-name i]",
    "a[href*=user], a[href*=member], a[href*=profile], a[href*=people], a[href*=uid], "
    "a[href*='/u/'], a[href*='/@'], a[href^='/~']",
    "[class*=author i] a, a[class*=author i], [class*=user i] a, a[class*=user i]",
    "[class*=author i], [class*=poster i], [itemprop=author], [class*=name i], cite",
)
_VOTES = "[itemprop=upvoteCount], [class*=vote-count i], [class*=votecount i], [class*=like-count i], .score, .votes"
_COUNT = re.compile(r"\s*(-?\d{1,7})(?:\s+\w+)?\s*")
_ACCEPTED = ".accepted-answer, .accepted, .best-answer, .is-solution, .message--solution, .lia-accepted-solution"
_LABEL_SIZE = 20
_UNLIKELY, _LIKELY = 0.03, 0.7


class Post(NamedTuple):
    body: Box
    frame: Box
    """The box around the body and its labels."""
    lines: list[Line]
    author: str | None
    votes: int | None
    accepted: bool


def posts_of(outline: Outline, main: list[Line], chances: list[float], headline: Line | None) -> list[Post]:
    """In page order. Main text outside the like boxes, as a question often is, makes a post of each stretch."""
    bodies = _bodies(outline, chances)
    frames = frames_of(bodies)
    chosen = {line for line in main if chances[line.index] > _LIKELY or not bodies or line.index < bodies[0].start}
    possible = {line for line in outline.lines if line.prose or chances[line.index] > _UNLIKELY}
    texts = {body: [line for line in outline.lines_in(body) if line in possible] for body in bodies}
    taken = {index for frame in frames for index in range(frame.start, frame.end)}
    posted = {line.text for lines in texts.values() for line in lines}
    for is_taken, stretch in groupby(outline.lines, lambda line: line.index in taken):
        lines = [line for line in stretch if line in chosen and line.index > (headline.index if headline else -1)]
        # A reply may open with a preview of the post that it answers.
        if not is_taken and (prose := [line for line in lines if line.prose and line.text not in posted]):
            texts[next(box for box in prose[0].box.lineage() if box.holds(prose[-1].box))] = lines
    everyone = sorted((body for body in texts if texts[body]), key=lambda body: texts[body][0].index)
    return [
        Post(body, frame, texts[body], _author(frame, body), _votes(frame.node), bool(frame.node.css_first(_ACCEPTED)))
        for body, frame in zip(everyone, frames_of(everyone), strict=True)
    ]


def _bodies(outline: Outline, chances: list[float]) -> list[Box]:
    """The boxes of the recurring name that holds the most main text and the least else, best with authors beside it."""
    groups: defaultdict[str, list[Box]] = defaultdict(list)
    for box in outline.boxes:
        if box.tag not in _NOT_BODIES and (box.classes or box.id) and box.hints.isdisjoint(_NOT_POSTS):
            for name in dict.fromkeys((*box.classes.split(), box.classes, _DIGITS.sub("", box.id))):
                group = groups[f"{box.tag} {name}"]
                if name and not (group and box.holds(group[-1])):
                    group.append(box)
    times = Counter(line.text for line in outline.lines)
    # Labels, links and what recurs count against a box.
    gains = (
        (times[line.text] == 1) * line.size * (1 - line.link_share) * (1 + chances[line.index]) / 2 - _LABEL_SIZE
        for line in outline.lines
    )
    before = [0.0, *accumulate(gains)]

    def score(name: str) -> float:
        total = sum(max(before[box.end] - before[box.start], -3 * _LABEL_SIZE) + _LABEL_SIZE for box in groups[name])
        return total * (1.4 if _BODY_NAME.search(name) else 1)

    best = sorted((name for name in groups if len(groups[name]) > 1), key=score, reverse=True)[:8]
    for name in best:
        framed = list(zip(groups[name], frames_of(groups[name]), strict=True))[:20]
        if sum(bool(_author(frame, body)) for body, frame in framed) * 2 >= len(framed):
            return groups[name]
    return groups[best[0]] if best and score(best[0]) > 0 else []


def _author(frame: Box, body: Box) -> str | None:
    for selector in _AUTHORS:
        if found := frame.node.css(selector):
            mentioned = {node.mem_id for node in body.node.css(selector)}
            for node in [node for node in found if node.mem_id not in mentioned][:8]:
                texts = map(tidy, node.text(separator="\0").split("\0"))
                name = next((text for text in texts if len(text) > 1 and not says("not-a-name", text)), "")
                if 0 < len(name) <= 40:
                    return name
    return None


def _votes(frame: LexborNode) -> int | None:
    node = frame.css_first(_VOTES)
    count = _COUNT.fullmatch(node.attrs.get("content") or node.text()) if node else None
    return int(count[1]) if count else None
