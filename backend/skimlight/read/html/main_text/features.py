"""Describes each line of a page in numbers: the line itself, the boxes around it, and the lines near it or like it."""

import re
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skimlight.language.endings import ends_sentence
from skimlight.models import Table, table_of
from skimlight.read.html.dom.hints import HINT_NAMES
from skimlight.read.html.dom.outline import Outline
from skimlight.read.html.main_text.ngrams import grams_of
from skimlight.read.html.main_text.vote import votes_on
from skimlight.read.html.metadata import Metadata

Values = NDArray[Any]

_TAG_GROUPS = "h1|h2 h3 h4 h5 h6|p|li|td th|pre|dt dd summary|blockquote|figure figcaption|article|main|aside|form"
_TAGS = {tag: number for number, group in enumerate(_TAG_GROUPS.split("|"), 1) for tag in group.split()}
_ONE_HOT = np.eye(max(_TAGS.values()) + 1, dtype=np.float32)[:, 1:]
_RANKING = re.compile(
    r"(?:^|\b(?:the|top) )\d\d? |\b(?:best|besten?|bästa|meilleure?s|mejores|terbaik)\b|بهترین|最佳", re.I
)
_WIDER_BOXES = 4


def _column(things: list[Any], name: str, kind: type = np.intp) -> Values:
    return np.fromiter(map(attrgetter(name), things), kind, len(things))


class Features:
    """An outline of at least one line, as arrays. Each two-dimensional one has a column for each line."""

    def __init__(self, outline: Outline, metadata: Metadata) -> None:
        lines, boxes = outline.lines, outline.boxes
        page, headline, claims = metadata
        self.is_ranking = bool(_RANKING.search(headline.text if headline else page.title))
        self.claims = [*claims, self.is_ranking]
        self.names, self.wording = grams_of(outline)
        self.count = count = len(lines)
        self.start, self.end, self.looks = (_column(boxes, name) for name in ("start", "end", "look"))
        self.size, self.prose, self.links = (_column(lines, name, float) for name in ("size", "prose", "link_share"))
        self.box = _column(lines, "box.index")
        self.look = self.looks[self.box]
        self.weight = np.minimum(self.size, 600)
        self._find_wider_boxes(np.array([(box.parent or box).index for box in boxes]))

        places = np.arange(count)
        top = headline.index if headline else int(self.prose.argmax())
        tags = self._sum_around(_ONE_HOT.take([_TAGS.get(box.tag, 0) for box in boxes], axis=0))
        self.is_code = tags[_TAGS["pre"] - 1] > 0
        is_heading = tags[0] + tags[1] > 0
        self._find_stretches(places, is_heading)
        vote = np.zeros(count)
        for box, is_taken in votes_on(outline):
            vote[box.start : box.end] = 1 if is_taken else -1
        self.pictured = np.bincount(outline.pictures, minlength=count)[:count] > 0
        texts = [line.text for line in lines]
        first_places = {line.text: line.index for line in reversed(lines)}
        # These are also averaged over the lines around each line, and over those that look like it.
        self.own: list[Values] = [
            np.log(self.weight) / 3,
            self.links,
            np.fromiter(map(ends_sentence, texts), bool, count),
            np.array([first_places[text] for text in texts]) != places,
            self.pictured,
            np.bincount(outline.controls, minlength=count)[:count] > 0,
            is_heading,
            vote,
            self.wording.share_in(f"{page.title} {page.description[:300]}"),
        ]
        hints = self._hints(outline)
        passage = self.levels[0]
        direct = np.bincount(passage, self.prose)[passage]  # the prose directly in the same box
        core = np.flatnonzero(direct == direct.max())
        share = self.prose / (self.prose.sum() + 1)
        before = np.append(0, share.cumsum())
        self.fixed = [
            self.prose > 0,
            before[1:],
            before[1:] - before[top + 1],
            direct / (direct.max() + 1),
            *self._nearness(top),
            *self._nearness(int(core[self.prose[core].argmax()])),
            (core[0] <= places) & (places <= core[-1]),
            self.looks[passage] == self.looks[passage[core[0]]],
            np.maximum.accumulate(hints[HINT_NAMES.index("comments")] * (places > top)),
            np.tanh((places - top) / 4),
            np.log1p(abs(places - top)).clip(max=6),
            places == top,
            self.is_ranking * (places > core[-1]),
            *np.minimum(tags, 2),
            *hints,
            *np.log(self.end - self.start)[self.levels].clip(max=6),
            *(before[self.end] - before[self.start])[self.levels],
            *(np.bincount(look, share)[look] for look in (self.look, self.looks[passage])),
            *np.log(np.bincount(self.looks)[self.looks[[self.box, *self.levels[:3]]]]).clip(max=4),
        ]

    def _find_wider_boxes(self, parents: Values) -> None:
        """For each line, its `levels`: the nearest boxes around it that each hold more lines than the one before."""
        spans = self.end - self.start
        # For each box, the outermost one with just the same lines, found by pointer jumping.
        self.widest = np.where(spans[parents] == spans, parents, np.arange(len(parents)))
        for _ in range(4):
            self.widest = self.widest[self.widest]
        self.wider = self.widest[parents[self.widest]]
        levels = [np.where(spans[self.box] > 1, self.widest[self.box], self.wider[self.box])]
        for _ in range(_WIDER_BOXES - 1):
            levels.append(self.wider[levels[-1]])
        self.levels = np.array(levels)

    def _find_stretches(self, places: Values, is_heading: Values) -> None:
        """The lines that are averaged for each line: its wider boxes, its section up to it, and three to each side."""
        heading = np.maximum.accumulate(places * is_heading)
        self.stretch_start = np.vstack([self.start[self.levels], heading, heading, places - 3, places + 1])
        self.stretch_end = np.vstack([self.end[self.levels], heading + 1, places + 1, places, places + 4])

    def _sum_around(self, of_boxes: Values) -> Values:
        """For each line, the sums of the values of all boxes around it."""
        kinds = of_boxes.shape[1]
        starts, ends = (
            np.bincount((edge[:, None] * kinds + np.arange(kinds)).ravel(), of_boxes.ravel(), (self.count + 1) * kinds)
            for edge in (self.start, self.end)
        )
        return (starts - ends).reshape(-1, kinds)[:-1].cumsum(0).T

    def _nearness(self, anchor: int) -> list[Values]:
        """How many boxes part each line from the anchor line, on either side, and whether the two look alike."""
        holds = (self.start <= anchor) & (anchor < self.end)
        counts = self.widest == np.arange(len(self.widest))
        shared, own = self._sum_around(np.array([holds & counts, ~holds & counts]).T)
        return [1 / (1 + shared[anchor] - shared), 1 / (1 + own), self.look == self.look[anchor]]

    def _hints(self, outline: Outline) -> Values:
        """A box's name counts for less the more of the page it holds, as it is then likely the page's frame."""
        hints = np.zeros((len(HINT_NAMES), self.count), np.float32)
        for box in reversed(outline.boxes):
            for hint in box.hints:
                hints[HINT_NAMES.index(hint), box.start : box.end] = 1 - (box.end - box.start) / self.count
        for line in outline.lines:
            for hint in line.hints:
                hints[HINT_NAMES.index(hint), line.index] = 1
        return hints

    def _means(self, values: Table) -> Values:
        """The mean of each column in each of a line's stretches, and in the lines that look like it."""
        weighted = np.column_stack([np.ones(self.count), values]) * np.sqrt(self.weight)[:, None]
        before = np.zeros((self.count + 1, weighted.shape[1]))
        weighted.cumsum(0, out=before[1:])
        within = before.take(self.stretch_end, 0, mode="clip") - before.take(self.stretch_start, 0, mode="clip")
        alike = np.column_stack([np.bincount(self.look, column) for column in weighted.T])[self.look]
        sums = np.vstack([within, alike[None]], dtype=np.float32)
        means: Values = sums[..., 1:] / (sums[..., :1] + 1e-3)
        return means.swapaxes(0, 1).reshape(self.count, -1)

    def tables(self, ngram_weights: Values) -> tuple[Table, Table]:
        """A row for each line, and those few of its columns from which `kind_row` is made.

        The n-gram models' columns score: main text, text left out amid it, a thread's page, a listing's page.
        """
        names, wording = self.names.scores(ngram_weights[0]), self.wording.scores(ngram_weights[1])
        chains = np.bincount(self.widest, names[:, 1], len(names))[self.widest]
        signed = np.column_stack([names[:, 0], np.maximum(names[:, 1], 0), np.minimum(names[:, 1], 0)])
        pooled = table_of(self.count, [*self.own, wording[:, 0], wording[:, 1]])
        named = [*chains[[self.box, *self.levels]], *self._sum_around(signed).clip(-4, 4)]
        totals = np.log1p([min(self.count, 1000), min(self.prose.sum(), 30_000)])
        page = [*self.claims, *totals, *names[:, 2:].mean(0), *wording[:, 2:].mean(0)]
        brief = np.hstack([pooled, table_of(self.count, [*names[self.box].T, self.is_code, *page])])
        return np.hstack([brief, self._means(pooled), table_of(self.count, [*self.fixed, *named])]), brief

    def evened(self, chances: Values) -> Values:
        """Raises each chance toward the mean of the lines that look alike, lest a text lose its last paragraphs."""
        alike = np.bincount(self.look, chances)[self.look] / np.bincount(self.look)[self.look]
        return np.asarray(chances + np.maximum(alike - chances, 0) / 4)

    def kind_row(self, brief: Table, chances: Values) -> Values:
        """The whole page as one row: what its main text is like, and how often titles and pictures recur."""
        weight = chances * np.sqrt(self.weight) + 1e-6
        is_title = (self.links > 0.7) * (self.size > 15)
        recurring = [is_title, is_title * chances, self.pictured, self.pictured * chances, self.prose * chances]
        totals = [
            *(np.bincount(self.look, amounts).max() for amounts in recurring),
            np.bincount(self.levels[0], self.prose * chances).max(),
            chances**2 @ self.prose,
            chances @ (self.size * self.links),
            self.wording.data.count(b"$"),
        ]
        means = [weight @ brief / weight.sum(), brief[:, : len(self.own)].mean(0)]
        return np.concatenate([*means, np.log1p(np.minimum(totals, 30_000))])
