"""The items of a front page or a shop's category: like boxes, each with a title that leads to another page."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from skimlight.document import Entry
from skimlight.language.figures import CURRENCY_SIGNS
from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline, frames_of
from skimlight.read.html.wording import wording
from skimlight.read.tidy import safe_url

_FEWEST = 3
_MOST_LINES = 25
_TITLE_NAME = re.compile("title|name|head", re.I)
_ROW_NUMBER = re.compile(r"#?(\d{1,3})(?:[.)、] ?| )(?=\D)")
_CURRENCY = (
    rf"(?:[A-Z]{{0,3}}[{CURRENCY_SIGNS}]|"
    r"\b(?:USD|EUR|GBP|SEK|CHF|Rp|Rs|RM|kr|zł|Kč|تومان|ریال)\b\.?|\bRp|[元円]|:-)"
)
_AMOUNT = r"\d(?:[\d.,¹²³⁰⁴-⁹]| \d{3}\b){0,15}(?<![.,])"
_SUM = rf"(?:{_CURRENCY} ?{_AMOUNT}|{_AMOUNT} ?{_CURRENCY})"
_PRICE = re.compile(rf"{_SUM}(?: ?[-–] ?{_SUM})?")


def entries_of(outline: Outline, chances: list[float], url: str | None) -> tuple[Entry, ...]:
    """In page order. Lines that look alike are titles together; the likeliest such group takes its boxes first."""
    groups: defaultdict[int, list[Line]] = defaultdict(list)
    for line in outline.lines:
        if _may_be_title(line):
            groups[line.box.look].append(line)
    scored = []
    for titles in groups.values():
        is_faq = 2 * sum(not line.href and line.text.endswith(("?", "？", "؟")) for line in titles) > len(titles)
        if len({line.text for line in titles}) >= max(_FEWEST, len(titles) / 2) and not is_faq:
            frames = frames_of([line.box for line in titles], _MOST_LINES)
            score = sum(
                max(chances[frame.start : frame.end]) * _title_weight(title)
                for title, frame in zip(titles, frames, strict=True)
            )
            scored.append((score, titles, frames))
    scored.sort(key=lambda group: -group[0])
    entries: dict[int, Entry] = {}
    taken: set[int] = set()
    for score, titles, frames in scored:
        if score < min(scored[0][0], len(titles)) * 0.6 or score < scored[0][0] / 10:
            continue
        for title, text, frame in zip(titles, _without_row_numbers(titles), frames, strict=True):
            if taken.isdisjoint(range(frame.start, frame.end)):
                taken.update(range(frame.start, frame.end))
                entries[title.index] = _entry(title, text, frame, outline, url)
    # Where a whole item is one link, its further fields look like titles too.
    ordered = [entries[index] for index in sorted(entries)]
    firsts = {entry.url: entry for entry in reversed(ordered) if entry.url}
    found = {entry.title: entry for entry in ordered if entry.price or not url or firsts.get(entry.url or "") is entry}
    return tuple(found.values()) if len(found) >= _FEWEST else ()


def _may_be_title(line: Line) -> bool:
    if not 6 <= line.size <= 300 or line.box.start != line.index or len(_PRICE.sub("", line.text)) < len(line.text) / 2:
        return False
    return line.box.tag in HEADINGS or line.link_share > 0.7 or bool(_TITLE_NAME.search(line.box.classes))


def _title_weight(line: Line) -> float:
    """Of an item's lines, the title is the heading or the one named so, and is longer than a label."""
    is_marked = line.box.tag in HEADINGS or _TITLE_NAME.search(line.box.classes)
    return (2 if is_marked else 1) * min(1, line.size / 25) * (1 if line.href else 0.7)


def _entry(title: Line, text: str, frame: Box, outline: Outline, url: str | None) -> Entry:
    others = [line for line in outline.lines_in(frame) if line.text != title.text]
    snippet = max((line.text for line in others if line.size >= 40), key=len, default="")
    link = frame.node.css_first("a[href]:not([href^='#'])")
    href = link.attrs.get("href") if link and (title.href or "#").startswith("#") else title.href
    # Of several unlabelled prices, nothing says for sure which one holds. A sentence's sum is no price.
    prices = {re.sub(r"\D", "", price): price for line in others if not line.prose for price in _prices(line.text)}
    return Entry(safe_url(href, url), text, snippet, price=" / ".join(list(prices.values())[:3]) or None)


def _prices(text: str) -> Iterator[str]:
    """Without savings, former prices, instalments and fees."""
    for price in _PRICE.finditer(text):
        marked = f"{text[: price.start()][-30:]}¤{text[price.end() :][:30]}"
        if re.search("[1-9]", price[0]) and not wording("not-the-price").search(marked):
            yield price[0]


def _without_row_numbers(titles: list[Line]) -> list[str]:
    """Row numbers are told from a title's own by counting up."""
    marks = [_ROW_NUMBER.match(title.text) for title in titles]
    steps = sum(int(after[1]) - int(mark[1]) == 1 for mark, after in pairwise(marks) if mark and after)
    counts_up = steps * 2 >= len(titles)
    return [line.text[mark.end() if mark and counts_up else 0 :] for line, mark in zip(titles, marks, strict=True)]
