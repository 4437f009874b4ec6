"""Chooses the template in cards.toml that fits the page's schema.org data, and fills its slots."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from skimlight.document import Card, Fact, Kind, Record
from skimlight.read.html.schema import Thing, listed, plain, types_of


class Slot(Record, frozen=True):
    name: str
    label: str
    text: tuple[str, ...] = ()
    each: tuple[str, ...] = ()


class Template(Record, frozen=True):
    types: frozenset[str]
    needs: frozenset[str]
    slots: tuple[Slot, ...]


_TEMPLATES = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[Kind, Template])
CARD_TYPES = frozenset(name for template in _TEMPLATES.values() for name in template.types)

_PLACEHOLDER = re.compile(r"\{([\w.]+)(?::(\w+))?\}")
_DURATION = re.compile(
    r"P(?:0Y)?(?:0M)?(?:(\d{1,6})D)?T?(?:0D)?(?:(\d{1,6})H)?(?:(\d{1,6})M)?(?:(\d{1,9})(?:\.\d+)?S)?"
)
_DECIMAL = re.compile(r"\d+(?:\.\d+)?")
_LINE_END = re.compile(r"\n|<br\s*/?>|</(?:li|p)>", re.I)


def card_of(things: list[Thing]) -> tuple[Kind, Card] | None:
    """The card, and the kind of page that it makes. A page that states many such things is about none of them."""
    for kind, template in _TEMPLATES.items():
        fitting = [thing for thing in things if types_of(thing) & template.types]
        if len({_first(thing, "name") for thing in fitting} - {""}) > 2:
            continue
        for thing in fitting:
            facts = tuple(Fact(s.name, s.label, values) for s in template.slots if (values := _values(s, thing)))
            if any(fact.name in template.needs for fact in facts):
                return kind, Card(kind, facts)
    return None


def _values(slot: Slot, thing: Thing) -> tuple[str, ...]:
    for path in slot.each:
        if lines := tuple(_lines(thing.get(path))):
            return lines
    for way in slot.text:
        values = [_FORMATS[form](_first(thing, path)) for path, form in _PLACEHOLDER.findall(way)]
        # A range from a price to the same price is none.
        if all(values) and not ("–" in way and values[0] == values[1]):
            return (_PLACEHOLDER.sub("{}", way).format(*values),)
    return ()


def _first(thing: Thing, path: str) -> str:
    found: list[Any] = [thing]
    for step in path.split("."):
        found = [value for outer in found if isinstance(outer, dict) for value in listed(outer.get(step))]
    names = (name for value in found for name in (listed(value.get("name")) if isinstance(value, dict) else [value]))
    return next(filter(None, map(plain, names)), "")


def _lines(value: Any, depth: int = 0) -> Iterator[str]:
    """Steps come as one text, a list of texts, a list of things, or sections of those."""
    for part in listed(value) if depth < 6 else ():
        if isinstance(part, dict):
            yield from _lines(
                part.get("itemListElement") or part.get("text") or part.get("description") or part.get("name"),
                depth + 1,
            )
        elif isinstance(part, list):
            yield from _lines(part, depth + 1)
        else:
            whole = isinstance(value, list) or depth or not isinstance(part, str)
            yield from filter(None, map(plain, [part] if whole else _LINE_END.split(part)))


def _duration(text: str) -> str:
    found = _DURATION.fullmatch(text)
    if not found:
        return text.removeprefix("PT ")
    days, hours, minutes, seconds = (int(part or 0) for part in found.groups())
    hours, minutes = divmod((days * 24 + hours) * 60 + minutes + seconds // 60, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)


def _number(text: str) -> str:
    """Sites state zero for what nobody has rated."""
    if not _DECIMAL.fullmatch(text):
        return text
    return f"{round(float(text), 1):g}" if float(text) else ""


def _price(text: str) -> str:
    """Sites state zero for a price that they do not show."""
    if not _DECIMAL.fullmatch(text):
        return text
    if float(text) == 0:
        return ""
    return text + "0" if text[-2:-1] == "." else text


def _term(address: str) -> str:
    """https://schema.org/InStock is "In stock"."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", address.rpartition("/")[2]).capitalize()


_FORMATS: dict[str, Callable[[str], str]] = {
    "": str,
    "duration": _duration,
    "moment": lambda text: re.sub(r"T(\d\d:\d\d)(?::[\d.]+)?(.*)", r" \1 \2", text).replace(" Z", " UTC").strip(),
    "number": _number,
    "price": _price,
    "term": _term,
}
