"""From paragraphs to the main text: joined across columns and pages, with hyphens mended and references left out."""

from collections.abc import Iterator
from itertools import groupby

import sentencex

from skimlight.document import Block
from skimlight.language.endings import ends_sentence
from skimlight.read.lines import columns, join_lines, starts_item, without_bullet
from skimlight.read.pdf.front_matter import with_front_matter
from skimlight.read.pdf.line import Line, prevailing
from skimlight.read.pdf.paragraphs import is_same_size
from skimlight.read.pdf.references import without_references
from skimlight.read.pdf.roles import Body, Paragraph, roles_of
from skimlight.read.pdf.spelling import Spelling


def blocks_of(paragraphs: list[list[Line]]) -> list[Block]:
    lines = [line for paragraph in paragraphs for line in paragraph]
    if not lines:
        return []
    body = Body(*prevailing(lines, lambda line: (line.size, line.bold, line.monospaced)))
    whole = _rejoined(without_references(list(zip(roles_of(paragraphs, body), paragraphs, strict=True))))
    sizes = sorted({round(lines[0].size) for role, lines in whole if role == "heading"}, reverse=True)
    spelling = Spelling(lines)
    blocks = []
    for role, paragraph in with_front_matter(whole, body.size):
        first = paragraph[0]
        level = min(sizes.index(round(first.size)) + 1, 6) if role == "heading" else 0
        if role in ("table", "code"):
            blocks.append(Block("\n".join(line.text for line in paragraph), role, page=first.page))
        else:
            parts = ((without_bullet(text), page) for text, page in _by_page(paragraph, spelling))
            blocks += [Block(text, role, level, page) for text, page in parts if text]
    return blocks


def _rejoined(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A sentence cut off at the foot of a column goes on past any footnotes, captions and tables."""
    whole: list[Paragraph] = []
    unfinished: list[Line] = []
    for role, lines in paragraphs:
        if role == "paragraph" and unfinished and _resumes(unfinished[-1], lines[0]):
            unfinished += lines
        else:
            whole.append((role, lines))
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


def _by_page(lines: list[Line], spelling: Spelling) -> Iterator[tuple[str, int]]:
    """The paragraph, cut before the first sentence that starts on each new page, so that links name the right page."""
    text, start = "", lines[0].page
    for page, run in groupby(lines, lambda line: line.page):
        more = join_lines([line.text for line in run], spelling.is_one_word)
        if not text:
            text, start = more, page
            continue
        rest = next(iter(sentencex.segment("en", more)), more).strip()
        rest = rest if more.startswith(rest) else more
        text = join_lines([text, rest], spelling.is_one_word)
        if rest != more or ends_sentence(rest):
            yield text, start
            text, start = more[len(rest) :].strip(), page
    yield text, start
