"""What the outline's models know of each candidate, and of the page."""

import re

import numpy as np
from numpy.typing import ArrayLike

from skimlight.language import Text
from skimlight.language.endings import FULL_STOPS, QUESTION_MARKS
from skimlight.language.terms import Bools, Floats, sums
from skimlight.language.word_weights import bags_of
from skimlight.models import Table, table_of
from skimlight.summary.outline.candidates import LABEL_END, Candidate

_words = re.compile(r"[\u4e00-\u9fff]|[^\W\d_]+").findall
_COUNT = re.compile(r"(?<![\d.,$€£:/-])\d\d?(?![\d%]|[.,:/]\d)")
_NUMBER_WORDS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_OPENING = 60  # characters of a block, in which its name is sought


class Features:
    """Those that need no learned weights, worked out once for a page."""

    def __init__(self, text: Text, candidates: list[Candidate]) -> None:
        self.groups = np.array([candidate.group for candidate in candidates])
        self._sizes = np.bincount(self.groups)
        self._firsts = np.cumsum(self._sizes) - self._sizes
        numbers = np.array([0, *(candidate.number for candidate in candidates), 0])
        is_step = (np.abs(np.diff(numbers)) == 1) & (numbers[1:] > 0) & (numbers[:-1] > 0)
        self.counts_on: Bools = is_step[1:] | is_step[:-1]
        """Whether each candidate's number is next to that of a neighbour."""
        page = text.page
        headline = next((block.text for block in page.blocks[:5] if block.level == 1), "")
        title = f"{page.title} {headline}".lower()
        title_words = set(_words(title))
        counts = {*map(int, _COUNT.findall(title))} - {0, 1, 2}
        counts |= {count for count, word in enumerate(_NUMBER_WORDS, 3) if word in title_words}

        openings = [_words(candidate.block.text[:_OPENING].lower())[:7] or [""] for candidate in candidates]
        above = _heading_words(text, candidates)
        self.words = bags_of(
            [
                [f"^{own[0]}", *(own if candidate.block.level else ()), *heading]
                for candidate, own, heading in zip(candidates, openings, above, strict=True)
            ]
        )
        """Of each candidate's opening, and of the heading that it stands under."""
        self.page_words = bags_of(_page_words(text, title_words))
        """Three rows: of the title, of the address and description, and of the opening."""
        shared = [len(title_words.intersection(own)) / len(own) for own in openings]
        self._own = table_of(len(candidates), [*self._wording(candidates), *self._layout(text, candidates), shared])
        self._of_group = self._group_table(candidates, [own[0] for own in openings], counts)
        kinds = [page.kind == kind for kind in ("documentation", "product")]
        self._of_page = [bool(counts), title[:1].isdigit(), "?" in title, np.log1p(len(text.sentences)), *kinds]

    def for_items(self, word_scores: Floats) -> Table:
        """A row for each candidate: its own features, their means over its group, and the group's."""
        own = np.column_stack([self._own, word_scores])
        means = np.add.reduceat(own, self._firsts) / self._sizes[:, None]
        page = np.broadcast_to(self._of_page[:2], (len(means), 2))
        return np.hstack([own, np.hstack([means, self._of_group, page])[self.groups]], dtype=np.float32)

    def for_page(self, table: Table, chances: Floats, chosen: Bools, word_scores: Floats) -> Table:
        """One row, by which to judge whether the chosen candidates are what the page is about."""
        own = table[chosen].mean(axis=0)[self._own.shape[1] :]
        sure = chances[chosen]
        rest = [
            sure.mean(),
            sure.max(),
            sure.sum() / chances.sum(),
            np.log(len(sure)),
            *word_scores,
            *self._of_page[2:],
        ]
        return np.array([[*own, *rest]], np.float32)

    def _wording(self, candidates: list[Candidate]) -> list[ArrayLike]:
        rows = []
        for _, block, number, _ in candidates:
            opening = block.text[:_OPENING]
            rows.append(
                (
                    len(block.text),
                    number > 0,
                    block.bold / len(block.text),
                    block.link_share,
                    block.doubt,
                    block.text[-1] in QUESTION_MARKS,
                    block.text[-1] in FULL_STOPS,
                    block.text[-1] in ":：",
                    bool(LABEL_END.search(opening)),
                    opening[:20].istitle(),
                )
            )
        lengths, *others = np.array(rows).T
        return [np.log(lengths), *others]

    def _layout(self, text: Text, candidates: list[Candidate]) -> list[ArrayLike]:
        """Where each stands, and what lies between it and the next of its group or the next higher heading."""
        blocks = text.page.blocks[: max(candidate.place for candidate in candidates) + 50]
        places = np.array([candidate.place for candidate in candidates])
        before = np.cumsum([0, *(len(block.text) for block in blocks)])
        levels = np.array([block.level or 7 for block in blocks])
        ranks = np.arange(len(places)) - self._firsts[self.groups]
        from_end = self._sizes[self.groups] - 1 - ranks
        ends = np.where(from_end > 0, np.append(places[1:], 0), len(blocks))
        parents = np.zeros_like(places)
        for level in set(levels[places].tolist()):
            higher, own = np.append(np.flatnonzero(levels < level), len(blocks)), levels[places] == level
            parents[own] = higher.searchsorted(places[own])
            section_ends = higher[parents[own]]
            ends[own] = ends[own].clip(max=section_ends)
        _, runs, run_sizes = np.unique(
            self.groups * (len(blocks) + 1) + parents, return_inverse=True, return_counts=True
        )
        lengths = before[ends] - before[places]
        logs = np.log(lengths)
        headings = np.cumsum(np.append(0, levels < 7))
        is_numbered = np.zeros(len(blocks) + 1)
        is_numbered[places + 1] = self.counts_on
        numbered = np.cumsum(is_numbered)
        return [
            before[places] / before[-1],
            1 / (1 + ranks),
            1 / (1 + from_end),
            np.log1p(ranks),
            logs,
            np.abs(logs - (sums(self.groups, logs) / self._sizes)[self.groups]),
            np.log(ends - places),
            np.log1p(headings[ends] - headings[places + 1]),
            np.log1p(numbered[ends] - numbered[places + 1]),
            self.counts_on,
            np.log(run_sizes[runs]),
            run_sizes[runs] / self._sizes[self.groups],
            sums(runs, lengths)[runs] / before[-1],
            sums(self.groups, lengths)[self.groups] / before[-1],
            parents == 0,
        ]

    def _group_table(self, candidates: list[Candidate], first_words: list[str], counts: set[int]) -> Table:
        rows = []
        for first, size in zip(self._firsts.tolist(), self._sizes.tolist(), strict=True):
            members, block = candidates[first : first + size], candidates[first].block
            numbers = [member.number for member in members if member.number]
            misfit = min((abs(size - count) / count for count in counts), default=9)
            rows.append(
                (
                    np.log(size),
                    *(block.role == role for role in ("heading", "item", "table")),
                    block.level == 2,
                    block.level == 3,
                    block.bold > 0 and not block.level,
                    len({member.block.text for member in members}) / size,
                    len(set(first_words[first : first + size])) / size,
                    len(set(numbers)) / size,
                    len(numbers) in counts or max(numbers, default=0) in counts,
                    size in counts,
                    max(0, 1 - misfit),
                )
            )
        return np.array(rows, np.float32)


def _page_words(text: Text, title_words: set[str]) -> list[list[str]]:
    path = "".join((text.page.url or "").split("/", 3)[3:])
    about, opening = f"{path[:100]} {text.page.description[:200]}", " ".join(text.sentences[:5])[:600]
    rows = {"#": title_words, "/": set(_words(about.lower())), ">": set(_words(opening.lower()))}
    return [[mark + word for word in sorted(words)] for mark, words in rows.items()]


def _heading_words(text: Text, candidates: list[Candidate]) -> list[list[str]]:
    """For each candidate, the words of the nearest heading above it that outranks it."""
    wanted, found = {candidate.place for candidate in candidates}, {}
    path: list[tuple[int, list[str]]] = [(0, [])]
    for place, block in enumerate(text.page.blocks[: max(wanted) + 1]):
        while block.level and path[-1][0] >= block.level:
            path.pop()
        found[place] = path[-1][1]
        if block.level > 1:
            path.append((block.level, [f"<{word}" for word in _words(block.text[:_OPENING].lower())[:6]]))
    return [found[candidate.place] for candidate in candidates]
