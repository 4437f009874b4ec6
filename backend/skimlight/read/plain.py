"""Plain text: a blank line ends a paragraph, and so does a line break unless the text is hard-wrapped."""

import re
from itertools import pairwise

from skimlight.document import Block, Page
from skimlight.language.endings import ends_sentence
from skimlight.limits import check_text_size
from skimlight.read.chapters import with_chapters, with_licence_as_bylines
from skimlight.read.lines import (
    columns,
    first_word,
    join_lines,
    starts_item,
    with_line_feeds,
    without_bullet,
)
from skimlight.read.tidy import tidy

_MARGINS = range(24, 181)
"""The widths, in columns, at which people and programs wrap text."""
_FULL = 0.8
"""Text wrapped by hand, or in a proportional font, stops this far short of its margin."""
_NARROWEST_UNSPACED = 20
_WIDE_STOP = re.compile("[。！？]")


def read_plain(text: str) -> Page:
    check_text_size(len(text))
    lines = [tidy(line) for line in with_line_feeds(text).strip().splitlines()]
    paragraphs = list(filter(None, _paragraphs(lines)))
    blocks = list(map(_block, ["", *paragraphs], paragraphs, [*paragraphs[1:], ""], strict=False))
    return Page(tuple(with_licence_as_bylines(with_chapters(blocks))))


def _block(before: str, text: str, after: str) -> Block:
    item = without_bullet(text)
    # In Swedish and other languages, a lone dash before a sentence marks speech.
    is_speech = text.startswith("- ") and ends_sentence(text) and not (starts_item(before) or starts_item(after))
    return Block(item, "item") if starts_item(text) and not is_speech and any(map(str.isalnum, item)) else Block(text)


def _paragraphs(lines: list[str]) -> list[str]:
    if not any(lines[1::2]) and _is_double_spaced(lines[::2]):
        lines = lines[::2]
    margin = _wrapping_margin(lines)
    cut = _cut_in_unspaced_sentence(lines)
    if margin is None and not cut:
        return lines
    paragraphs = [[lines[0]]]
    for number, (line, following) in enumerate(pairwise(lines)):
        if number in cut or (margin and _runs_on(line, following, margin)):
            paragraphs[-1].append(following.lstrip("> ") if line.startswith(">") else following)
        else:
            paragraphs.append([following])
    return [join_lines(paragraph) for paragraph in paragraphs]


def _cut_in_unspaced_sentence(lines: list[str]) -> set[int]:
    """The full lines of Chinese or Japanese whose sentence ends on a later one. These are wrapped at any width."""
    stops = {number for number, line in enumerate(lines) if _WIDE_STOP.search(line)}
    if not stops:
        return set()
    widths = sorted(columns(line) for line in lines if line)
    usual = widths[len(widths) // 2]
    cut: set[int] = set()
    for number in reversed(range(len(lines) - 1)):
        line, following = lines[number : number + 2]
        is_full = columns(line) >= _FULL * max(usual, columns(following), _NARROWEST_UNSPACED)
        is_open = not (ends_sentence(line) or line.endswith("：") or starts_item(following))
        if is_full and is_open and (number + 1 in stops or number + 1 in cut):
            cut.add(number)
    return cut


def _is_double_spaced(lines: list[str]) -> bool:
    """Whether the blank line that follows each of these mostly falls inside a sentence."""
    breaks = [pair for pair in pairwise(lines) if _may_run_on(*pair)]
    cut = sum(not ends_sentence(line) and not following[0].isupper() for line, following in breaks)
    return cut > 2 and cut * 2 > len(breaks)


def _wrapping_margin(lines: list[str]) -> int | None:
    """The width at which the text is wrapped, if it is.

    Wrapped lines are about equally long and stop in mid-sentence. A sentence, headline or item a line is neither.
    """
    breaks = [pair for pair in pairwise(lines) if _may_run_on(*pair)]
    widths = sorted(columns(line) for line, _ in breaks)
    if not widths or (margin := widths[len(widths) * 4 // 5]) not in _MARGINS:
        return None
    full = [(line, following) for line, following in breaks if _is_full(line, following, margin)]
    cut = [following for line, following in full if not ends_sentence(line)]
    if len(full) * 2 < len(breaks) or len(cut) * 2 < len(full):
        return None
    lower = sum(following[0].islower() for following in cut)
    capitalized = sum(following[0].isupper() and not following.isupper() for following in cut)
    if (lower + capitalized) * 2 > len(cut):
        return margin if lower * 4 >= capitalized else None
    # With no letter case to go by, it takes sentences that end elsewhere to tell prose from a list.
    return margin if any(map(ends_sentence, lines)) else None


def _may_run_on(line: str, following: str) -> bool:
    return any(map(str.isalnum, line)) and any(map(str.isalnum, following)) and not starts_item(following)


def _is_full(line: str, following: str, margin: int) -> bool:
    width = columns(line)
    return width <= margin / _FULL and width + 1 + columns(first_word(following)) > margin * _FULL


def _runs_on(line: str, following: str, margin: int) -> bool:
    if not _may_run_on(line, following):
        return False
    if ends_sentence(line):
        # After a full stop, only a line with no room for the next word says that the paragraph goes on.
        return _is_full(line, following, margin) and columns(f"{line} {first_word(following)}") > margin * 0.95
    return _is_full(line, following, margin) or (following[0].islower() and columns(line) * 2 > margin)
