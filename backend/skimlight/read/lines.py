"""Lines that a margin broke, in plain text, Markdown or a PDF: how to tell them, and how to join them again."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from skimlight.language.script import HANGUL, THAI, UNSPACED, WIDE_PUNCTUATION

_UNSPACED = UNSPACED + WIDE_PUNCTUATION
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_WIDE_RUN = re.compile(f"[{_UNSPACED}{HANGUL}]+")
_FIRST_WORD = re.compile(f"[^ {_UNSPACED}]+|.?")
BULLETS = "•◦▪▫■□●○◆◇❖‣▶►▸▷➢➤✓✔·"
_BULLET = re.compile(f"[{BULLETS}][{BULLETS} ]*|[-*+] (?![-*+])")
_NUMERAL = "[一二三四五六七八九十]{1,3}"
_ITEM = re.compile(
    rf"[{BULLETS}]|(?:[-*+]|\(?\d{{1,2}}[.)]|\(?[a-z]\)) "
    rf"|{_NUMERAL}、|[（(]{_NUMERAL}[）)]|（\d{{1,2}}）|\d{{1,2}}[、．](?!\d)"
)
# A Windows line end that was converted once more gains a second carriage return.
_LINE_END = re.compile("\r{1,3}\n|\r")
_OPEN_END = re.compile(r"(\S[—–]|://)$")
_HYPHENATED = re.compile("([^\\W_]|[\u0900-\u0dff])[-‐]")
_THAI_PAIR = re.compile(f"[{THAI}]{{2}}")
_CONJUNCTIONS = frozenset({"and", "or", "und", "oder", "bis", "och", "eller", "og", "ja", "en", "of", "и", "или"})


def with_line_feeds(text: str) -> str:
    return _LINE_END.sub("\n", text)


def columns(line: str) -> int:
    """How wide the line is in a fixed-width font."""
    return len(line) if line.isascii() else 2 * len(line) - len(_WIDE_RUN.sub("", line))


def first_word(line: str) -> str:
    """The start of the line, up to the first place where it could be broken."""
    match = _FIRST_WORD.match(line)
    return match[0] if match else ""


def starts_item(line: str) -> bool:
    return _ITEM.match(line) is not None


def without_bullet(item: str) -> str:
    """An item's number stays, since the text may refer to it."""
    bullet = _BULLET.match(item)
    return item[bullet.end() :] if bullet else item


def join_lines(lines: Sequence[str], is_one_word: Callable[[str, str], bool] | None = None) -> str:
    """The lines as one. Typeset text comes with `is_one_word`, which says where a hyphen at a line's end goes."""
    parts = []
    for line, following in pairwise(lines):
        if _HYPHENATED.fullmatch(line[-2:]) and first_word(following) not in _CONJUNCTIONS:
            mended = is_one_word and is_one_word(line[:-1].rpartition(" ")[2], first_word(following))
            parts.append(line[:-1] if mended else line)
        elif _IS_UNSPACED.search(line[-1:] + following[:1]) or _OPEN_END.search(line[-3:]):
            parts.append(line)
        elif is_one_word and _THAI_PAIR.fullmatch(line[-1:] + following[:1]):
            parts.append(line)  # Typeset Thai breaks between any two words, and typed Thai only at its rare spaces.
        else:
            parts.append(f"{line} ")
    return "".join([*parts, *lines[-1:]])
