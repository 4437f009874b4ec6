"""Describes each line of a page in numbers: the line itself, the boxes around it, and the lines near it."""

import re
import string
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skimlight.language.endings import ends_sentence
from skimlight.models import Table
from skimlight.read.html.dom.hints import HINT_NAMES
from skimlight.read.html.dom.outline import Outline
from skimlight.read.html.main_text.ngrams import grams_of
from skimlight.read.html.main_text.vote import votes_on
from skimlight.read.html.metadata import Metadata

Values = NDArray[Any]

_TAG_GROUPS = (
    "p|h1|h2|h3 h4 h5 h6|li|td th|pre|dt dd summary|blockquote|figure figcaption|article|main|header|aside|form"
)
_TAGS = {tag: number for number, group in enumerate(_TAG_GROUPS.split("|"), 1) for tag in group.split()}
_ONE_HOT = np.eye(max(_TAGS.values()) + 1, dtype=np.float32)[:, 1:]
_BYTE_KINDS = np.array(
    [[chr(byte) in kind for kind in (string.digits, string.ascii_uppercase, ",.", "$|:/©")] for byte in range(256)], "f"
)
_RANKING = re.compile(
    r"(?:^|\b(?:the|top) )\d\d? |\b(?:best|besten?|bästa|meilleure?s|mejores|terbaik)\b|بهترین|最佳", re.I
)
_WIDER_BOXES = 4
_WINDOWS = np.array([[-1, 0], [1, 2], [-6, 0], [1, 7]])[:, :, None]


class Features:
    """An outline of at least one line, as arrays. Each two-dimensional one has a column for each line."""

    def __init__(self, outline: Outline, metadata: Metadata) -> None:
        lines, boxes = outline.lines, outline.boxes
        page, headline, self.claims = metadata
        self.is_ranking = bool(_RANKING.search(headline.text if headline else page.title))
        self.names, self.wording = grams_of(outline)
        self.count = count = len(lines)
        self.places = np.arange(count)
        self.box = np.array([line.box.index for line in lines])
        self.start, self.end = np.array([box.start for box in boxes]), np.array([box.end for box in boxes])
        self.looks = np.array([box.look for box in boxes])
        self.look = self.looks[self.box]
        self.size = np.array([line.size for line in lines], np.float32)
        self.prose = np.array([line.prose for line in lines], np.float32)
        self.links = np.array([line.link_share for line in lines], np.float32)
        self.weight = np.minimum(self.size, 600)
        self._find_ranges(np.array([(box.parent or box).index for box in boxes]))

        tags = _ONE_HOT[[_TAGS.get(box.tag, 0) for box in boxes]]
        vote = np.zeros(count, np.float32)
        for box, is_taken in votes_on(outline):
            vote[box.start : box.end] = 1 if is_taken else -1
        first_places = {line.text: line.index for line in reversed(lines)}
        top = headline.index if headline else int(self.prose.argmax())
        # These are also averaged over the lines around each line.
        self.own: list[Values] = [
            np.log(self.weight) / 3,
            self.links,
            np.array([ends_sentence(line.text) for line in lines]),
            np.array([first_places[line.text] for line in lines]) != self.places,
            np.bincount(outline.pictures, minlength=count)[:count] > 0,
            np.bincount(outline.controls, minlength=count)[:count] > 0,
            tags[self.box, 1:4].sum(1),
            vote,
            self.wording.share_in(f"{page.title} {page.description[:300]}"),
        ]
        hints = self._hints(outline)
        self.heading = np.maximum.accumulate(self.places * (tags[self.box, 1:4].sum(1) > 0))
        direct = np.bincount(self.levels[0], self.prose)  # the prose directly in each box
        prose_before = np.cumsum(self.prose) / (self.prose.sum() + 1)
        self.fixed = [
            self.prose > 0,
            [line.bold / len(line.text) for line in lines],
            prose_before - prose_before[top],
            direct[self.levels[0]] / (direct.max() + 1),
            *self._nearness(top),
            *self._nearness(int((self.prose * (self.levels[0] == direct.argmax())).argmax())),
            np.maximum.accumulate(hints[HINT_NAMES.index("comments")] * (self.places > top)),
            np.cumsum(tags[self.box, 1] * (self.places > top)) > 0,
            np.tanh((self.places - top) / 4),
            np.log1p(abs(self.places - top)).clip(max=6),
            self.places == top,
            np.full(count, self.is_ranking),
            *tags[self.box].T,
            *np.minimum(self._sum_around(tags), 2),
            *hints,
            *np.log(self.range_end - self.range_start + 1)[:_WIDER_BOXES].clip(max=6),
            *((self.range_start <= top) & (top < self.range_end))[:_WIDER_BOXES],
            *self._shares(self.prose),
            np.log(np.bincount(self.look)[self.look]).clip(max=4),
        ]

    def _find_ranges(self, parents: NDArray[np.intp]) -> None:
        """The stretches of lines that are averaged for each line: its next wider boxes, and windows beside it."""
        spans = self.end - self.start
        # For each box, the outermost one with just the same lines, found by pointer jumping.
        self.widest = np.where(spans[parents] == spans, parents, np.arange(len(parents)))
        for _ in range(4):
            self.widest = self.widest[self.widest]
        self.wider = wider = self.widest[parents[self.widest]]
        self.levels = [np.where(spans[self.box] > 1, self.widest[self.box], wider[self.box])]
        for _ in range(_WIDER_BOXES - 1):
            self.levels.append(wider[self.levels[-1]])
        windows = (self.places + _WINDOWS).clip(0, self.count)
        self.range_start = np.vstack([self.start[self.levels], windows[:, 0]])
        self.range_end = np.vstack([self.end[self.levels], windows[:, 1]])

    def _sum_around(self, of_boxes: Values) -> Values:
        """For each line, the sums of the values of all boxes around it."""
        kinds = of_boxes.shape[1]
        starts, ends = (
            np.bincount((edge[:, None] * kinds + np.arange(kinds)).ravel(), of_boxes.ravel(), (self.count + 1) * kinds)
            for edge in (self.start, self.end)
        )
        return (starts - ends).reshape(-1, kinds)[:-1].cumsum(0, dtype=np.float32).T

    def _nearness(self, anchor: int) -> list[Values]:
        """How many boxes part each line from the anchor line, on either side, and whether the two look alike."""
        holds = (self.start <= anchor) & (anchor < self.end)
        counts = self.widest == np.arange(len(self.widest))
        shared, own = self._sum_around(np.column_stack([holds & counts, ~holds & counts]))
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

    def _range_sums(self, values: Values) -> Values:
        """For each row of values and each stretch, the sum for each line."""
        before = np.zeros((self.count + 1, len(values)))
        np.cumsum(values.T, axis=0, dtype=float, out=before[1:])
        return (before.take(self.range_end, axis=0) - before.take(self.range_start, axis=0)).transpose(2, 0, 1)

    def _shares(self, amounts: Values) -> Values:
        """How much of the page's whole amount lies in each wider box, and in the lines that look alike."""
        sums = [*self._range_sums(amounts[None])[0, :_WIDER_BOXES], np.bincount(self.look, amounts)[self.look]]
        return np.asarray(np.array(sums, np.float32) / (amounts.sum() + 1))

    def _means(self, values: list[Values], weight: Values) -> Values:
        sums = self._range_sums(np.array([np.ones(self.count), *values]) * weight)
        return np.asarray(sums[1:] / (sums[0] + 1e-3)).reshape(-1, self.count)

    def table(self, ngram_weights: Values) -> Table:
        """The n-gram models' columns score: main text, text left out amid it, a thread's page, a listing's page."""
        names, wording = self.names.scores(ngram_weights[0]), self.wording.scores(ngram_weights[1])
        chains = np.bincount(self.widest, names[:, 1], len(names))[self.widest]
        signed = np.column_stack([names[:, 0], np.maximum(names[:, 1], 0), np.minimum(names[:, 1], 0)])
        kinds = _BYTE_KINDS.take(np.frombuffer(self.wording.data, np.uint8), axis=0)
        pooled = [*self.own, wording[:, 0], wording[:, 1]]
        rows = [
            *self.fixed,
            *pooled,
            *wording[self.heading, :2].T,
            *(np.add.reduceat(kinds, self.wording.starts).T / self.wording.lengths),
            *names[self.box].T,
            *chains[[self.box, *self.levels]],
            *self._sum_around(signed).clip(-4, 4),
        ]
        totals = np.log1p([min(self.count, 1000), min(self.prose.sum(), 30_000)])
        page = np.array([*self.claims, *totals, *names[:, 2:].mean(0), *wording[:, 2:].mean(0)])
        means = self._means(pooled, np.sqrt(self.weight))
        return np.vstack([np.array(rows, np.float32), means, page[:, None].repeat(self.count, 1)], dtype=np.float32).T

    def evened(self, chances: Values) -> Values:
        """Raises each chance toward the mean of the lines that look alike, lest a text lose its last paragraphs."""
        alike = np.bincount(self.look, chances)[self.look] / np.bincount(self.look)[self.look]
        return np.asarray(chances + np.maximum(alike - chances, 0) / 4)

    def kind_row(self, table: Table, chances: Values) -> Values:
        """The whole page as one row: the mean of its main text's rows, and how much of it is prose or titles."""
        weight = chances * np.sqrt(self.weight) + 1e-6
        titles = np.bincount(self.look, (self.links > 0.7) * (self.size > 15) * chances)
        longest_passage = np.bincount(self.levels[0], self.prose * chances).max()
        totals = [chances @ self.prose, longest_passage, titles.max(), self.wording.data.count(b"$")]
        return np.append(weight @ table / weight.sum(), np.log1p(np.array(totals).clip(max=30_000)))
