"""From paragraphs to the main text: joined across columns and pages, with hyphens mended and references left out."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, repeat

import sentencex

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns, first_word, join_lines, starts_item, without_bullet
from skimlight.read.pdf.front_matter import with_front_matter
from skimlight.read.pdf.paragraphs import is_same_size
from skimlight.read.pdf.parts import Line, Paragraph, most_common
from skimlight.read.pdf.references import without_references
from skimlight.read.pdf.roles import Body, with_roles


class _Hyphens:
    """Whether a hyphen at a line's end belongs to the word, going by how the document spells it elsewhere."""

    def __init__(self, lines: list[Line]) -> None:
        # The first and last words of a line may be halves.
        inner = " ".join(line.text.partition(" ")[2].rpartition(" ")[0] for line in lines).lower()
        self._words = Counter(map(str.strip, inner.split(), repeat(".,;:()“”\"'")))
        self._first_parts = {word.partition("-")[0] for word in self._words if "-" in word}
        breaks = [(line.text, after.text) for line, after in pairwise(lines) if line.text.endswith("-")]
        mended = any(
            (text[:-1].rpartition(" ")[2] + first_word(after)).lower() in self._words for text, after in breaks
        )
        compounds = sum(times for word, times in self._words.items() if "-" in word.strip("-"))
        by_chance = len(lines) * compounds / max(1, self._words.total())
        # Browsers and word processors seldom hyphenate: their lines end in no more hyphens than compounds explain.
        self._hyphenates = mended or by_chance < 1 or len(breaks) > 4 * by_chance

    def is_one_word(self, before: str, after: str) -> bool:
        if not (before[-1:].isalpha() and (after[0].islower() or (before + after).isupper())):
            return False
        before, after = before.lower().lstrip("(“\"'"), after.lower().rstrip(".,;:)”\"'")
        joined, hyphenated = self._words[before + after], self._words[f"{before}-{after}"]
        if joined or hyphenated:
            return joined >= hyphenated
        is_word = len(before) > 3 and (before in self._first_parts or before in self._words)
        return self._hyphenates and not ("-" in before + after or (is_word and len(after) > 3 and after in self._words))


def blocks_of(paragraphs: list[list[Line]]) -> list[Block]:
    """A heading's level is the rank of its font size."""
    lines = [line for paragraph in paragraphs for line in paragraph]
    if not lines:
        return []
    body = Body(*most_common(lines, lambda line: (line.size, line.bold, line.monospaced)))
    whole = _rejoined(without_references(list(with_roles(paragraphs, body))))
    sizes = sorted({round(lines[0].size) for role, lines in whole if role == "heading"}, reverse=True)
    hyphens = _Hyphens(lines)
    blocks = []
    for role, paragraph in with_front_matter(whole, body.size):
        first = paragraph[0]
        level = min(sizes.index(round(first.size)) + 1, 6) if role == "heading" else 0
        if role in ("table", "code"):
            blocks.append(Block("\n".join(line.text for line in paragraph), role, page=first.page))
        else:
            parts = ((without_bullet(text), page) for text, page in _by_page(paragraph, hyphens))
            blocks += [Block(text, role, level, page) for text, page in parts if text]
    return blocks


def _rejoined(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Joins a paragraph that the foot of a column cut off to its rest, past any footnotes, captions and tables."""
    whole: list[Paragraph] = []
    unfinished: list[Line] = []
    for role, lines in paragraphs:
        if role == "paragraph" and unfinished and _resumes(unfinished[-1], lines[0]):
            unfinished += lines
        else:
            whole.append(Paragraph(role, lines))
            if role in ("paragraph", "item", "heading"):
                unfinished = [] if role == "heading" else lines
    return whole


def _resumes(last: Line, line: Line) -> bool:
    is_finished = ends_sentence(last.text) and not line.text[0].islower()
    if is_finished or not is_same_size(last.size, line.size, 0.12) or starts_item(line.text):
        return False
    moved = line.page != last.page or line.baseline > last.baseline
    is_full = columns(last.text) > 20 and last.end - last.start > 0.75 * (line.end - line.start)
    return line.page - last.page <= 2 and is_full and (moved or line.text[0].islower())


def _by_page(lines: list[Line], hyphens: _Hyphens) -> Iterator[tuple[str, int]]:
    """The paragraph, cut before the first sentence that starts on each new page, so that links name the right page."""
    text, start = "", lines[0].page
    for page, run in groupby(lines, lambda line: line.page):
        more = join_lines([line.text for line in run], hyphens.is_one_word)
        if not text:
            text, start = more, page
            continue
        rest = next(iter(sentencex.segment("en", more)), more).strip()
        rest = rest if more.startswith(rest) else more
        text = join_lines([text, rest], hyphens.is_one_word)
        if rest != more or ends_sentence(rest):
            yield text, start
            text, start = more[len(rest) :].strip(), page
    yield text, start
