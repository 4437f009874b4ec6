"""Finds the posts of a discussion by their shape: boxes of one name, each with text and an author beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, frames_of, prose_in
from skimlight.read.tidy import tidy

_DIGITS = re.compile(r"\d+")
_BODY_NAME = re.compile("content|body|te?xt|message|msg|cooked|markdown|prose|wrapper", re.I)
_POST_BODY_NAME = re.compile(
    r"(?:post|reply|comment|answer|message|topic|question|thread)[-_]*(?:content|body|text|message)(?![\w-]*[a-z])",
    re.I,
)
_NOT_BODIES = frozenset({"p", "ul", "ol", "tr", "tbody", "pre", *HEADINGS})
_NOT_POSTS = frozenset({"sidebar", "footer", "menu", "consent", "signature", "quote", "notice"})
_AUTHORS = (
    "[itemprop=author] [itemprop=name], [class*=username i], [class*=user-name i], [class*=author-name i]",
    "a[href*=user], a[href*=member], a[href*=profile], a[href*='/u/'], a[href*='/@'], a[href*=people], a[href*=uid]",
    "[class*=author i] a, a[class*=author i], [class*=user i] a, a[class*=user i]",
    "[class*=author i], [class*=poster i], [itemprop=author]",
)
_NAMES = "[class*=name i], cite"
"""Trusted to be the author only where post after post has one."""
_NOT_A_NAME = re.compile(
    r"author|log ?in|sign (?:in|up)|register|reply|quote|profile|by|members?(?:hip)?|"
    r".*(?:password|username|\d, \d{4}| ago\b).*|[\W\d]*",
    re.I,
)
_LABEL_SIZE = 20
_MOST_LABELS = 40
"""A post has at most this many lines beside its body: name, rank, date and the like."""


@dataclass(frozen=True, slots=True)
class Post:
    body: Box
    frame: Box
    """The box around the body and its labels."""
    author: str | None

    def boxes_around(self, run: Run) -> Iterator[Box]:
        """Those inside the body, from the innermost."""
        for box in run.box.lineage():
            # Some forums put each whole post in a blockquote.
            if box is self.body or (box.holds(self.body) and (box.tag == "blockquote" or self.body.parent is box)):
                return
            yield box


def repeated_posts(outline: Outline) -> list[Post]:
    worth = _worth_before(outline.runs)

    def score(group: tuple[str, list[Box]]) -> float:
        name, boxes = group
        total = sum(max(worth[box.end] - worth[box.start], -_LABEL_SIZE * 3) + _LABEL_SIZE for box in boxes)
        return total * (1.4 if _BODY_NAME.search(name) else 1)

    for _, bodies in sorted(_groups(outline).items(), key=score, reverse=True)[:8]:
        if len(bodies) < 4 and not any(prose_in(outline.runs_in(body)) for body in bodies):
            continue
        framed = list(zip(bodies, frames_of(bodies), strict=True))
        if sum(not body.holds(frame) for body, frame in framed) >= 0.7 * len(bodies):
            posts = [_post(body, frame, (*_AUTHORS, _NAMES)) for body, frame in framed]
            if sum(bool(post.author) for post in posts) * 2 >= len(posts):
                return [post for post in posts if post.author or prose_in(outline.runs_in(post.body))]
    return []


def named_posts(outline: Outline, known: list[Post]) -> list[Post]:
    """Further posts that are marked up differently from the known ones, but say by name what they are."""
    taken = {index for post in known for index in range(post.frame.start, post.frame.end)}
    bodies = []
    for box in outline.boxes:
        if _POST_BODY_NAME.search(box.classes) and _may_be_post(box) and taken.isdisjoint(range(box.start, box.end)):
            bodies.append(box)
            taken.update(range(box.start, box.end))
    return [post for post in _beside(bodies, known) if post.author or prose_in(outline.runs_in(post.body))]


def opening_post(outline: Outline, headline: Run, posts: list[Post]) -> list[Post]:
    """A question that is marked up unlike its answers: the text between the headline and the first of them."""
    start, end = headline.index + 1, posts[0].frame.start
    between = [box for box in outline.boxes if start <= box.start and box.end <= end]
    aside = {run for box in between if not box.hints.isdisjoint(_NOT_POSTS | {"pitch"}) for run in outline.runs_in(box)}
    worth = _worth_before(outline.runs[:end], aside)
    body = max(between, key=lambda box: worth[box.end] - worth[box.start], default=None)
    if not body or not prose_in(set(outline.runs_in(body)) - aside):
        return []
    if body.tag == "p" and (outer := body.parent):
        # Its paragraphs may share their box with the headline, or with the answers.
        own = [box for box in between if box.parent is outer and box.tag == "p"]
        body = outer if outer in between else replace(body, start=own[0].start, end=own[-1].end)
    return _beside([body], posts)


def _beside(bodies: list[Box], known: list[Post]) -> list[Post]:
    everyone = sorted([*bodies, *(post.body for post in known)], key=lambda box: box.start)
    frames = dict(zip(everyone, frames_of(everyone), strict=True))
    return [_post(body, frames[body], _AUTHORS) for body in bodies]


def _post(body: Box, widest: Box, selectors: tuple[str, ...]) -> Post:
    frame = body
    while frame is not widest and (outer := frame.parent) and outer.parent:
        if (outer.end - outer.start) - (body.end - body.start) > _MOST_LABELS:
            break
        frame = outer
    return Post(body, frame, _author(frame, body, selectors))


def _worth_before(runs: list[Run], worthless: set[Run] | None = None) -> list[int]:
    """Running totals in which sentences count for a box, and labels, links and what recurs count against it."""
    times = Counter(run.text for run in runs)
    totals = [0]
    for run in runs:
        counts = times[run.text] == 1 and "signature" not in run.box.hints and not (worthless and run in worthless)
        totals.append(totals[-1] + counts * int(run.size * (1 - run.link_share)) - _LABEL_SIZE)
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


def _author(frame: Box, body: Box, selectors: tuple[str, ...]) -> str | None:
    for selector in selectors:
        if found := frame.node.css(selector):
            mentioned = {node.mem_id for node in body.node.css(selector)}
            for node in [node for node in found if node.mem_id not in mentioned][:8]:
                lines = map(tidy, node.text(separator="\0").split("\0"))
                name = next((line for line in lines if len(line) > 1 and not _NOT_A_NAME.fullmatch(line)), "")
                if 0 < len(name) <= 40:
                    return name
    return None
