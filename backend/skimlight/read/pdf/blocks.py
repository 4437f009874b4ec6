"""From paragraphs to the main text: joined across columns and pages, with hyphens mended and references left out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

import sentencex

from skimlight.document import Block, Role
from skimlight.read.lines import columns, ends_sentence, first_word, join_lines, starts_item
from skimlight.read.pdf.line import Line, prevailing
from skimlight.read.pdf.paragraphs import is_same_size
from skimlight.read.pdf.roles import Body, roles_of
from skimlight.read.tidy import tidy

_REFERENCES = re.compile(
    r"(?i)[\dIVX. ]*(references?( list)?|bibliography|works cited|literature cited|literatur(verzeichnis)?|referenser"
    r"|källförteckning|références|bibliographie|referencias|referências|bibliograf[ií]a|daftar pustaka|kaynakça"
    r"|(список )?литератур[аы]|(فهرست )?منابع|(ال)?مراجع|参 ?考 ?文 ?献|參考文獻|참고 ?문헌):?"
)
_YEAR = re.compile(r"(?<!\d)(1[3-9]|20|۱[۳۴])\d\d(?!\d)")
_FILE_NAME = re.compile(
    r"(?i)microsoft \w+ - .*|.*\.\w{2,5}|untitled.*|(document|slide|presentation) ?\d*|\S*[_\d:]\S*"
)
_Paragraph = tuple[Role, list[Line]]


def blocks_of(paragraphs: list[list[Line]]) -> list[Block]:
    lines = [line for paragraph in paragraphs for line in paragraph]
    if not lines:
        return []
    body = Body(*prevailing(lines, lambda line: (line.size, line.bold, line.monospaced)))
    whole = _rejoined(_without_references(list(zip(roles_of(paragraphs, body), paragraphs, strict=True))))
    sizes = sorted({round(lines[0].size) for role, lines in whole if role == "heading"}, reverse=True)
    spelling = _Spelling(lines)
    blocks = []
    for role, paragraph in _with_bylines(whole):
        first = paragraph[0]
        level = min(sizes.index(round(first.size)) + 1, 6) if role == "heading" else 0
        if role in ("table", "code"):
            blocks.append(Block("\n".join(line.text for line in paragraph), role, page=first.page))
        else:
            blocks += [Block(text, role, level, page) for text, page in _by_page(paragraph, spelling) if text]
    return blocks


def title_of(stated: str, blocks: list[Block]) -> str:
    """The title among the file's properties, unless it is a file's name; or else the first page's largest heading."""
    if (stated := tidy(stated)) and not _FILE_NAME.fullmatch(stated[:300]):
        return stated
    headings = [block for block in blocks if block.role == "heading" and block.page == blocks[0].page]
    return min(headings, key=lambda block: (len(block.text) < 4, block.level)).text if headings else ""


class _Spelling:
    """Whether a hyphen at a line's end belongs to the word, going by how the document spells it elsewhere."""

    def __init__(self, lines: list[Line]) -> None:
        # The first and last words of a line may be halves.
        self._words = Counter(word.strip(".,;:()“”\"'") for line in lines for word in line.text.lower().split()[1:-1])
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
        if not (before[-1].isalpha() and (after[0].islower() or (before + after).isupper())):
            return False
        before, after = before.lower().lstrip("(“\"'"), after.lower().rstrip(".,;:)”\"'")
        joined, hyphenated = self._words[before + after], self._words[f"{before}-{after}"]
        if joined or hyphenated:
            return joined >= hyphenated
        is_word = len(before) > 3 and (before in self._first_parts or before in self._words)
        return self._hyphenates and not ("-" in before + after or (is_word and len(after) > 3 and after in self._words))


def _without_references(paragraphs: list[_Paragraph]) -> list[_Paragraph]:
    kept = []
    place = 0
    while place < len(paragraphs):
        lines = paragraphs[place][1]
        end = place + 1
        if len(lines) == 1 and _REFERENCES.fullmatch(lines[0].text):
            while end < len(paragraphs) and not _is_heading_as_large(paragraphs[end], lines[0]):
                end += 1
            entries = [line.text for _, entry in paragraphs[place + 1 : end] for line in entry]
            # A chapter about references, as in a programming manual, cites no years.
            if sum(bool(_YEAR.search(text)) for text in entries) * 8 > len(entries):
                place = end
                continue
        kept += paragraphs[place:end]
        place = end
    return kept


def _is_heading_as_large(paragraph: _Paragraph, heading: Line) -> bool:
    role, lines = paragraph
    return role == "heading" and lines[0].size > heading.size * 0.95 and not _YEAR.search(lines[0].text)


def _rejoined(paragraphs: list[_Paragraph]) -> list[_Paragraph]:
    """A sentence cut off at the foot of a column goes on past any footnotes, captions and tables."""
    whole: list[_Paragraph] = []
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
    if ends_sentence(last.text) or not is_same_size(last.size, line.size, 0.12) or starts_item(line.text):
        return False
    moved = line.page != last.page or line.baseline > last.baseline
    is_full = columns(last.text) > 20 and last.end - last.start > 0.75 * (line.end - line.start)
    return line.page - last.page <= 2 and is_full and (moved or line.text[0].islower())


def _with_bylines(paragraphs: list[_Paragraph]) -> Iterator[_Paragraph]:
    """Names and addresses stand between the title and the first sentence."""
    opening = True
    has_prose = any(role == "paragraph" and ends_sentence(lines[-1].text) for role, lines in paragraphs[:40])
    for role, lines in paragraphs:
        if role == "paragraph" and (len(lines) > 4 or ends_sentence(lines[-1].text) or lines[0].page > 1):
            opening = False
        yield "byline" if role == "paragraph" and opening and has_prose else role, lines


def _by_page(lines: list[Line], spelling: _Spelling) -> Iterator[tuple[str, int]]:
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
