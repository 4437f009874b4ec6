"""Writes schema.org values as a card shows them. A value that cannot be right comes out empty."""

import re
from collections.abc import Callable, Iterator
from html import unescape
from typing import Any

from skimlight.read.html.metadata.schema import first, listed, plain

_AMOUNT = r"(\d{1,9}(?:\.\d{1,9})?)"
_DURATION = re.compile(rf"P(?:0Y)?(?:0M)?(?:{_AMOUNT}D)?T?(?:0D)?(?:{_AMOUNT}H)?(?:{_AMOUNT}M)?(?:{_AMOUNT}S)?", re.I)
_UNREADABLE_DURATION = re.compile(r"-?P[-\d.,TYMWDHS]*")
_MOMENT = re.compile(r"(\d{4}-\d\d?-\d\d?)[T ](\d\d?:\d\d)(?::[\d.]+)? ?(Z|[-+]\d\d?(?::?\d\d)?)?")
_SCORE = re.compile(r"\d{1,4}(?:[.,]\d+)?")
_LINE_END = re.compile(r"\n|<br\s*/?>|</(?:li|p)>", re.I)
_UNSET_DATES = ("0000-", "0001-", "-0001", "1970-01-01")


def _duration(value: Any) -> str:
    found = _DURATION.fullmatch(text := plain(value))
    if not found:
        return "" if _UNREADABLE_DURATION.fullmatch(text) else text.removeprefix("PT").strip()
    days, hours, minutes, seconds = (float(part or 0) for part in found.groups())
    whole_minutes, rest = divmod(round(((days * 24 + hours) * 60 + minutes) * 60 + seconds), 60)
    counts = (*divmod(whole_minutes, 60), rest)
    return " ".join(f"{count} {unit}" for count, unit in zip(counts, ("h", "min", "s"), strict=True) if count)


def _moment(value: Any) -> str:
    found = _MOMENT.fullmatch(text := plain(value))
    if not found or text.startswith(_UNSET_DATES):
        return "" if text.startswith(_UNSET_DATES) else text
    day, time, zone = found.groups("")
    # Sites state midnight for a day without a time.
    return day if time == "00:00" and not zone else f"{day} {time} {zone.replace('Z', 'UTC')}".strip()


def _term(address: Any) -> str:
    """https://schema.org/InStock is "In stock", and EventCancelled is "Cancelled"."""
    name = re.split("[/:]", plain(address).rstrip("/"))[-1].removeprefix("Event")
    return re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name).capitalize()


def _rating(rating: Any) -> str:
    """Sites state zero, or full marks from no votes, for what nobody has rated."""
    value, best = first(rating, "ratingValue"), first(rating, "bestRating") or "5"
    votes = {first(rating, "ratingCount"), first(rating, "reviewCount")} - {""}
    if votes == {"0"} or not (_SCORE.fullmatch(value) and _SCORE.fullmatch(best)):
        return ""
    score, scale = (float(text.replace(",", ".")) for text in (value, best))
    return f"{round(score, 1):g} / {scale:g}" if 0 < score <= scale else ""


def lines_of(value: Any, depth: int = 0) -> Iterator[str]:
    """Steps come as one text, a list of texts, a list of things, or sections of those. An amount may stand apart."""
    for part in listed(value) if depth < 6 else ():
        if amount := first(part, "value"):
            yield plain(f"{amount} {first(part, 'unitText') or first(part, 'unitCode')} {first(part, 'name')}")
        elif isinstance(part, dict):
            fields = ("itemListElement", "item", "text", "description", "name")
            yield from lines_of(next(filter(None, map(part.get, fields)), None), depth + 1)
        elif isinstance(part, list):
            yield from lines_of(part, depth + 1)
        else:
            whole = isinstance(value, list) or depth or not isinstance(part, str)
            yield from filter(None, map(plain, [part] if whole else _LINE_END.split(unescape(part))))


FORMATS: dict[str, Callable[[Any], str]] = {"duration": _duration, "moment": _moment, "term": _term, "rating": _rating}
