"""Finds the posts of a discussion by their shape: boxes of one name, each with text and an author beside it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, frames_of
from skimlight.read.tidy import tidy

_DIGITS = re.compile(r"\d+")
_BODY_NAME = re.compile("content|body|te?xt|message|msg|cooked|markdown|prose|wrapper", re.I)
_POST_BODY_NAME = re.compile(
    r"(?:post|reply|comment|answer|message|topic|question|thread)[-_]*(?:content|body|text|message)(?![\w-]*[a-z])",
    re.I,
)
_NOT_BODIES = frozenset({"p", "ul", "ol", "tr", "tbody", "pre", *HEADINGS})
_NOT_POSTS = frozenset({"sidebar", "footer", "menu", "consent", "signature", "quote"})
_AUTHORS = (
    "[itemprop=author] [itemprop=name], [class*=username i], [class*=user-name i], [class*=author-name i]",
    "a[href*=user], a[href*=member], a[href*=profile], a[href*='/u/'], a[href*='/@'], a[href*=people], a[href*=uid]",
    "[class*=author i] a, a[class*=author i], [class*=user i] a, a[class*=user i]",
    "[class*=author i], [class*=name i], [class*=poster i], [itemprop=author], cite",
)
_LABEL_SIZE = 20


@dataclass(frozen=True, slots=True)
class Post:
    body: Box
    frame: Box
    """The widest box around the body that holds no other."""
    author: str | None


def repeated_posts(outline: Outline) -> list[Post]:
    worth = _worth_before(outline.runs)

    def score(group: tuple[str, list[Box]]) -> float:
        name, boxes = group
        total = sum(max(worth[box.end] - worth[box.start], -_LABEL_SIZE * 3) + _LABEL_SIZE for box in boxes)
        return total * (1.4 if _BODY_NAME.search(name) else 1)

    for _, bodies in sorted(_groups(outline).items(), key=score, reverse=True)[:8]:
        frames = frames_of(bodies)
        beside = sum(
            frame.end - frame.start > body.end - body.start for body, frame in zip(bodies, frames, strict=True)
        )
        if beside >= 0.7 * len(bodies):
            posts = [Post(body, frame, _author(frame, body)) for body, frame in zip(bodies, frames, strict=True)]
            if sum(bool(post.author) for post in posts) * 2 >= len(posts):
                return posts
    return []


def named_posts(outline: Outline, known: list[Post]) -> list[Post]:
    """Further posts that are marked up differently from the known ones, but say by name what they are."""
    taken = bytearray(len(outline.runs))
    for post in known:
        taken[post.frame.start : post.frame.end] = b"\1" * (post.frame.end - post.frame.start)
    bodies = []
    for box in outline.boxes:
        if _POST_BODY_NAME.search(box.classes) and 1 not in taken[box.start : box.end] and _may_be_post(box):
            bodies.append(box)
            taken[box.start : box.end] = b"\1" * (box.end - box.start)
    everyone = sorted([*bodies, *(post.body for post in known)], key=lambda box: box.start)
    frames = dict(zip(everyone, frames_of(everyone), strict=True))
    return [Post(body, frames[body], _author(frames[body], body)) for body in bodies]


def _worth_before(runs: list[Run]) -> list[int]:
    """Running totals in which sentences count for a box, and labels, links and what recurs count against it."""
    times = Counter(run.text for run in runs)
    totals = [0]
    for run in runs:
        own = 0 if times[run.text] > 1 or "signature" in run.box.hints else int(run.size * (1 - run.link_share))
        totals.append(totals[-1] + own - _LABEL_SIZE)
    return totals


def _groups(outline: Outline) -> dict[str, list[Box]]:
    """For each name that recurs, its innermost boxes."""
    groups: defaultdict[str, list[Box]] = defaultdict(list)
    for box in outline.boxes:
        if box.tag not in _NOT_BODIES and (box.classes or box.id) and _may_be_post(box):
            for name in dict.fromkeys((*box.classes.split(), box.classes, _DIGITS.sub("", box.id))):
                group = groups[f"{box.tag} {name}"]
                if name and not (group and box.holds(group[-1])):
                    group.append(box)
    return {name: boxes for name, boxes in groups.items() if len(boxes) > 1}


def _may_be_post(box: Box) -> bool:
    return box.hints.isdisjoint(_NOT_POSTS)


def _author(frame: Box, body: Box) -> str | None:
    for selector in _AUTHORS:
        mentioned = {node.mem_id for node in body.node.css(selector)}
        for node in frame.node.css(selector)[:8]:
            if node.mem_id not in mentioned and 1 < len(name := tidy(node.text(separator=" "))) <= 40:
                return name
    return None
