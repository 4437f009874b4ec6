"""Writes schema.org values as a card shows them. A value that cannot be right comes out empty."""

import re
from collections.abc import Callable

from skimlight.read.html.metadata.schema import last_name

_AMOUNT = r"(\d{1,9}(?:\.\d{1,9})?)"
_DURATION = re.compile(rf"P(?:0Y)?(?:0M)?(?:{_AMOUNT}D)?T?(?:0D)?(?:{_AMOUNT}H)?(?:{_AMOUNT}M)?(?:{_AMOUNT}S)?", re.I)
_UNREADABLE_DURATION = re.compile(r"-?P[-\d.,TYMWDHS]*")
_MOMENT = re.compile(r"(\d{4}-\d\d?-\d\d?)[T ](\d\d?:\d\d)(?::[\d.]+)? ?(Z|[-+]\d\d?(?::?\d\d)?)?")
_UNSET_DATES = ("0000-", "0001-", "-0001", "1970-01-01")


def _duration(text: str) -> str:
    found = _DURATION.fullmatch(text)
    if not found:
        return "" if _UNREADABLE_DURATION.fullmatch(text) else text.removeprefix("PT").strip()
    days, hours, minutes, seconds = (float(part or 0) for part in found.groups())
    whole_minutes, rest = divmod(round(((days * 24 + hours) * 60 + minutes) * 60 + seconds), 60)
    counts = (*divmod(whole_minutes, 60), rest)
    return " ".join(f"{count} {unit}" for count, unit in zip(counts, ("h", "min", "s"), strict=True) if count)


def _moment(text: str) -> str:
    if text.startswith(_UNSET_DATES):
        return ""
    found = _MOMENT.fullmatch(text)
    if not found:
        return text
    day, time, zone = found.groups("")
    # Sites state midnight for a day without a time.
    return day if time == "00:00" and not zone else f"{day} {time} {zone.replace('Z', 'UTC')}".strip()


def _term(address: str) -> str:
    """https://schema.org/InStock is "In stock", and EventCancelled is "Cancelled"."""
    name = last_name(address).removeprefix("Event")
    return re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name).capitalize()


FORMATS: dict[str, Callable[[str], str]] = {"": str, "duration": _duration, "moment": _moment, "term": _term}
