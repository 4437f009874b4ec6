"""Chooses the template in cards.toml that fits the page's schema.org data, and fills its slots."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any

import msgspec

from skimlight.document import Card, Fact, Kind, Record
from skimlight.read.html.metadata.card_values import FORMATS
from skimlight.read.html.metadata.merge_schema import merged
from skimlight.read.html.metadata.own_thing import own_things
from skimlight.read.html.metadata.schema import Thing, first, listed, plain, types_of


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
_LINE_END = re.compile(r"\n|<br\s*/?>|</(?:li|p)>", re.I)


def card_of(stated: list[Thing], marked: list[Thing], titles: list[str], url: str | None) -> tuple[Kind, Card] | None:
    """The card of the page's own thing, from JSON-LD or else from microdata, and the kind of page that it makes."""
    fitting = [thing for thing in stated + marked if types_of(thing) & CARD_TYPES]
    own = {id(thing) for thing in own_things(fitting, titles, url)} if fitting else set()
    for kind, template in _TEMPLATES.items() if own else ():
        for source in (stated, marked):
            thing = merged(kind, [thing for thing in source if id(thing) in own and types_of(thing) & template.types])
            facts = tuple(Fact(s.name, s.label, values) for s in template.slots if (values := _values(s, thing)))
            if any(fact.name in template.needs for fact in facts):
                return kind, Card(kind, facts)
    return None


def _values(slot: Slot, thing: Thing) -> tuple[str, ...]:
    for path in slot.each:
        if lines := tuple(_lines(thing.get(path))):
            return lines
    for way in slot.text:
        values = [FORMATS[form](first(thing, path)) for path, form in _PLACEHOLDER.findall(way)]
        if all(values):
            return (_PLACEHOLDER.sub("{}", way).format(*values),)
    return ()


def _lines(value: Any, depth: int = 0) -> Iterator[str]:
    """Steps come as one text, a list of texts, a list of things, or sections of those. An amount may stand apart."""
    for part in listed(value) if depth < 6 else ():
        if isinstance(part, dict) and (amount := first(part, "value")):
            yield " ".join(
                filter(None, (amount, first(part, "unitText") or first(part, "unitCode"), first(part, "name")))
            )
        elif isinstance(part, dict):
            fields = ("itemListElement", "item", "text", "description", "name")
            yield from _lines(next(filter(None, map(part.get, fields)), None), depth + 1)
        elif isinstance(part, list):
            yield from _lines(part, depth + 1)
        else:
            whole = isinstance(value, list) or depth or not isinstance(part, str)
            yield from filter(None, map(plain, [part] if whole else _LINE_END.split(unescape(part))))
