"""Turns the chosen runs into blocks, each with the role that it has on the page."""

import re
from collections.abc import Iterator
from itertools import groupby

from skimlight.document import Block, Role
from skimlight.read.html.outline import HEADINGS, Box, Outline, Run, prose_in
from skimlight.read.html.tables import data_rows
from skimlight.read.tidy import tidy

_BY_TAG: dict[str, Role] = {
    **dict.fromkeys(HEADINGS, "heading"),
    "summary": "heading",
    "dt": "heading",
    "pre": "code",
    "li": "item",
    "blockquote": "quote",
    "figcaption": "caption",
    "caption": "caption",
    "address": "byline",
}
_BY_HINT: dict[str, Role] = {
    "caption": "caption",
    "references": "caption",
    "byline": "byline",
    "standfirst": "standfirst",
}
_LEVELS = HEADINGS | {"summary": 5, "dt": 6}
_LABELS = 400
_LONGEST_CAPTION = 250
_PICTURE = re.compile("image|img|photo|picture", re.I)
_BYLINE = re.compile(
    # After "Updated" comes a name or a date. In a sentence that only opens with the word, other words do.
    r"(?:(?:By|(?:Written|Posted|Published) by) [A-Z]|(?:Published|Updated|Posted)(?! (?!on |at |in |by )[a-z]))"
    r".{0,80}\b20\d\d\b.{0,12}\d:\d\d.{0,12}"
)


class Blocks:
    """Makes the blocks of one page, in which a paragraph comes only once."""

    def __init__(self, outline: Outline) -> None:
        self.rows = data_rows(outline)
        self.seen: set[str] = set()

    def of(self, runs: list[Run]) -> Iterator[Block]:
        roles = _Roles(runs, trusts_names=True)
        # Names that would make captions and bylines of most of a text mean something else on this site.
        if prose_in(run for run in runs if roles.of(run)[0] in ("caption", "byline")) > max(
            _LABELS, prose_in(runs) * 0.7
        ):
            roles = _Roles(runs, trusts_names=False)
        for _, group in groupby(runs, lambda run: self.rows.get(run.index, run)):
            run, *others = group
            if run.index in self.rows:
                yield Block(" | ".join(cell.text for cell in (run, *others)), "table")
            elif not (run.prose and run.text in self.seen):
                role, level = roles.of(run)
                if role != "code":
                    self.seen.add(run.text)
                yield Block(run.text, role, level, link_share=round(run.link_share, 2))


class _Roles:
    def __init__(self, runs: list[Run], trusts_names: bool) -> None:
        self.chosen = len(runs)
        self.trusts_names = trusts_names
        self.known: dict[Box | None, tuple[Role, int]] = {None: ("paragraph", 0)}

    def of(self, run: Run) -> tuple[Role, int]:
        role, level = self.inside(run.box)
        if role != "paragraph":
            return role, level
        return _hinted(run.hints) or ("byline" if _BYLINE.fullmatch(run.text) else role), 0

    def inside(self, box: Box | None) -> tuple[Role, int]:
        if box and box not in self.known:
            self.known[box] = self.own(box, *self.inside(box.parent))
        return self.known[box]

    def own(self, box: Box, outer: Role, level: int) -> tuple[Role, int]:
        # A box around most of the text is its frame, whatever it is called.
        if box.end - box.start > max(3, self.chosen // 2) and box.tag != "li":
            return "paragraph", 0
        role = _BY_TAG.get(box.tag)
        if role in ("heading", "code"):
            return role, _LEVELS.get(box.tag, 0)
        if outer in ("heading", "caption", "byline"):
            return outer, level
        hinted = _hinted(box.hints) if self.trusts_names else None
        if not hinted and self.trusts_names and _is_labelled_picture(box):
            hinted = "caption"
        if hinted == "standfirst" and box.end - box.start > 2:
            hinted = None
        return hinted or role or outer, 0


def _is_labelled_picture(box: Box) -> bool:
    """Whether it is a picture with a line or two under it, which no name marks as its caption."""
    if box.end - box.start > 2 or not (
        box.tag == "figure" or (box.tag == "div" and _PICTURE.search(box.classes + box.id))
    ):
        return False
    pictured = box.node.css_first("img") and not box.node.css_first("h2, h3, h4, blockquote")
    return bool(pictured) and len(tidy(box.node.text())) < _LONGEST_CAPTION


def _hinted(hints: frozenset[str]) -> Role | None:
    return next((role for hint, role in _BY_HINT.items() if hint in hints), None) if hints else None
