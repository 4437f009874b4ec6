"""Finds the page's own thing in its schema.org data, and fills in the template in cards.toml that fits it."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from skimlight.document import Card, Fact, Kind, Record
from skimlight.language.script import THAI, UNSPACED
from skimlight.read.html.metadata.card_values import FORMATS, lines_of
from skimlight.read.html.metadata.offers import merged_offer
from skimlight.read.html.metadata.schema import Thing, first, listed, plain, term, types_of, values_at
from skimlight.read.tidy import safe_url


class Slot(Record, frozen=True):
    name: str
    label: str
    text: tuple[str, ...] = ()
    each: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class Template(Record, frozen=True):
    types: frozenset[str]
    needs: frozenset[str]
    slots: tuple[Slot, ...]


_TEMPLATES = msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[Kind, Template])
CARD_TYPES = frozenset(name for template in _TEMPLATES.values() for name in template.types)

_PLACEHOLDER = re.compile(r"\{([\w.]+)(?::(\w+))?\}")
_WORD = rf"[{THAI}{UNSPACED}]|[^\W_{THAI}{UNSPACED}]+"
_ADDRESSES = ("url", "@id", "mainEntityOfPage", "mainEntityOfPage.@id")
_NAMED = 0.75
"""A title names a thing if it holds this share of the words in the thing's name."""


def card_of(stated: list[Thing], marked: list[Thing], titles: list[str], url: str | None) -> tuple[Kind, Card] | None:
    """The card of the page's own thing, from JSON-LD or else from microdata, and the kind of page that it makes."""
    fitting = [thing for thing in stated + marked if types_of(thing) & CARD_TYPES]
    own = set(map(id, _own_statements(fitting, titles, url)))
    for kind, template in _TEMPLATES.items() if own else ():
        for source in (stated, marked):
            thing = _merged(kind, [thing for thing in source if id(thing) in own and types_of(thing) & template.types])
            slots = [slot for slot in template.slots if term(first(thing, "eventStatus")) not in slot.unless]
            facts = tuple(Fact(slot.name, slot.label, values) for slot in slots if (values := _values(slot, thing)))
            if any(fact.name in template.needs for fact in facts):
                return kind, Card(kind, facts)
    return None


def _own_statements(things: list[Thing], titles: list[str], url: str | None) -> list[Thing]:
    """Those about the page's own thing; none if that cannot be told from accessories and related items."""
    by_name: dict[frozenset[str], list[Thing]] = {}
    for thing in things:
        by_name.setdefault(_words(first(thing, "name")), []).append(thing)
    nameless = by_name.pop(frozenset(), [])
    if not by_name:
        return nameless
    shown = [_words(title) for title in titles]
    shares = {name: max(len(name & title) / len(name) for title in shown) for name in by_name}
    best = max(by_name, key=lambda name: (name in shown, shares[name], len(name)))
    at_address = [own for own in by_name.values() if any(_is_at(thing, url) for thing in own)]
    if len(by_name) == 1:
        # A recipe is often told under a title that does not name it.
        is_alike = any(3 * len(best & title) >= min(len(best), len(title)) for title in shown)
        return by_name[best] + nameless if is_alike or at_address or "Recipe" in types_of(by_name[best][0]) else []
    # The title of a comparison gives another name as fully.
    has_rival = any(shares[name] >= shares[best] and not name <= best for name in by_name)
    if best in shown or (shares[best] >= _NAMED and not has_rival):
        return by_name[best]
    return at_address[0] if len(at_address) == 1 else []


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(_WORD, text.casefold()))


def _is_at(thing: Thing, url: str | None) -> bool:
    """Whether it says that it is the main thing on this page, or has the page's address."""
    stated = [value for path in _ADDRESSES for value in values_at(thing, path)]
    addresses = [urlsplit(address) for value in stated if url and (address := safe_url(plain(value), url))]
    own = urlsplit(url or "")
    return True in stated or any(a.path.rstrip("/") == own.path.rstrip("/") and a.query in own.query for a in addresses)


def _merged(kind: Kind, statements: list[Thing]) -> Thing:
    """Merges the statements into one thing, dropping values that conflict. Otherwise earlier statements win."""
    # The dates of a tour or a season are events of one name. None of them is the page's own.
    if len({first(statement, "startDate")[:16] for statement in statements} - {""}) > 1:
        return {}
    thing = {key: value for statement in reversed(statements) for key, value in statement.items() if value}
    if first(thing, "endDate") == first(thing, "startDate"):
        thing["endDate"] = None
    places = [place for place in listed(thing.get("location")) if "VirtualLocation" not in first(place, "@type")]
    thing["location"] = places if len(places) == 1 else None
    return thing | {"offer": merged_offer(statements, may_be_free=kind == "event")}


def _values(slot: Slot, thing: Thing) -> tuple[str, ...]:
    for path in slot.each:
        if lines := tuple(lines_of(thing.get(path))):
            return lines
    for way in slot.text:
        written = (map(FORMATS.get(form, plain), values_at(thing, path)) for path, form in _PLACEHOLDER.findall(way))
        if all(values := [next(filter(None, texts), "") for texts in written]):
            return (_PLACEHOLDER.sub("{}", way).format(*values),)
    return ()
