"""The parts of a book in plain text: its chapters' headings, and the licence that Project Gutenberg puts around it."""

import re

from skimlight.document import Block

_NUMBER = (
    r"(\d{1,3}|(?-i:[IVXLC]{1,8})|(the )?(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second"
    r"|third|fourth|fifth|\w+teen|(twen|thir|for|fif)ty(-\w+)?))"
)
_CHAPTER = re.compile(
    r"(?i)(?P<word>chapter|letter|book|part|volume|act|canto|stave|chapitre|livre|kapitel|teil|cap[ií]tulo|capitolo"
    rf"|hoofdstuk|luku|rozdział|bölüm|bab|глава|часть|فصل|الفصل) {_NUMBER}(\.|\W+(?-i:[^\Wa-zа-я]).*)?"
    r"|第[\d〇零一二三四五六七八九十百千]{1,6}(?P<wide_word>[章回卷部])([ ：:].*)?"
    r"|(?-i:[IVXL]{1,7})\.?"
)
_UNNUMBERED = re.compile(r"(?i)(preface|foreword|introduction|prologue|epilogue|conclusion|afterword|appendix)\.?")
_GUTENBERG_MARK = re.compile(r"(?i)\*{3} ?(start|end) of th\w+ project gutenberg")
_LONGEST_HEADING = 120


def with_chapters(blocks: list[Block]) -> list[Block]:
    """Makes headings of lines such as "Chapter 4", but not of the run of them that is the table of contents."""
    kinds = [None, *map(_chapter_kind, blocks), None]
    starts = {n for n in range(len(blocks)) if kinds[n + 1] not in (None, kinds[n], kinds[n + 2])}
    if len(starts) < 2:
        return blocks
    return [
        Block(block.text, "heading", level=2) if n in starts or _UNNUMBERED.fullmatch(block.text) else block
        for n, block in enumerate(blocks)
    ]


def with_licence_as_bylines(blocks: list[Block]) -> list[Block]:
    """What stands outside Project Gutenberg's marks stays in the text, but is not summarized."""
    marks = {mark[1].lower(): n for n, block in enumerate(blocks) if (mark := _GUTENBERG_MARK.match(block.text))}
    book = range(marks.get("start", -1) + 1, marks.get("end", len(blocks)))
    return [block if n in book else Block(block.text, "byline") for n, block in enumerate(blocks)]


def _chapter_kind(block: Block) -> str | None:
    """The word that numbers it, which is empty for a bare numeral."""
    line = _CHAPTER.fullmatch(block.text) if len(block.text) <= _LONGEST_HEADING else None
    return line and (line["word"] or line["wide_word"] or "").lower()
