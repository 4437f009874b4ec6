"""The schema.org things that a page states, in JSON-LD or microdata, as plain dictionaries."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.read.html.dom.visibility import STRUCK
from skimlight.read.tidy import letters, tidy

Thing = dict[str, Any]

_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|span)(?:\s[^<>]*)?>|</sup>|<sub>", re.I)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_DECODER = json.JSONDecoder(strict=False)
_DATA_START = re.compile(r"\{|(?<!CDATA)\[(?=\s*\{)")
_LAST_COMMA = re.compile(r",(?=\s*[\]}])")
_REFERRING = frozenset(
    {"offers", "hasVariant", "priceSpecification", "brand", "manufacturer", "aggregateRating"}
    | {"location", "address", "organizer", "recipeInstructions", "nutrition"}
)
_DEEPEST = 48
_MOST_SCOPES = 20
_OWN_SCOPES = (
    "[itemtype]:is(:not([itemprop]), [itemprop=mainEntity]):not([itemtype*=Navigation], [itemtype*=Breadcrumb])"
)


def json_ld_of(tree: LexborHTMLParser) -> list[Thing]:
    """The page's own things, without those that they merely refer to."""
    things: list[Thing] = []
    for script in tree.css("script[type*='ld+json' i]"):
        with suppress(ValueError, RecursionError):
            things += _outermost(_decoded(script.text()))
    # In a graph, a thing names its offer, place or brand by an id.
    known = {str(thing["@id"]): thing for thing in sorted(things, key=len) if "@id" in thing}
    for thing in things if known else ():
        for field in _REFERRING & thing.keys():
            thing[field] = [
                known.get(str(value.get("@id")), value) if isinstance(value, dict) and len(value) <= 2 else value
                for value in listed(thing[field])
            ]
    return things


def _decoded(text: str) -> Any:
    """Templates leave comment marks around the data, a semicolon after it, and commas before its closing brackets."""
    text = text[found.start() :] if (found := _DATA_START.search(text)) else ""
    try:
        return _DECODER.raw_decode(text)[0]
    except ValueError:
        return _DECODER.raw_decode(_LAST_COMMA.sub("", text))[0]


def microdata_of(tree: LexborHTMLParser, types: frozenset[str]) -> list[Thing]:
    """The things of those types, and the bare types of the others."""
    things = []
    for scope in tree.css(_OWN_SCOPES)[:_MOST_SCOPES]:
        thing: Thing = {"@type": scope.attrs.get("itemtype")}
        things.append(_filled(thing, scope) if types_of(thing) & types else thing)
    return things


def types_of(thing: Thing) -> set[str]:
    return {name.rpartition("/")[2] for name in listed(thing.get("@type")) if isinstance(name, str)}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def values_at(thing: Any, path: str) -> list[Any]:
    """All values at a path such as "location.address"."""
    found = [thing]
    for step in path.split("."):
        found = [value for outer in found if isinstance(outer, dict) for value in listed(outer.get(step))]
    return found


def first(thing: Any, path: str) -> str:
    """The first value at the path, as text. A thing stands for its name."""
    return next(filter(None, map(plain, values_at(thing, path))), "")


def term(address: str) -> str:
    """One spelling for https://schema.org/InStock, schema:InStock and "in stock"."""
    return letters(re.split("[/:]", address.rstrip("/"))[-1])


def plain(value: Any) -> str:
    """A value as text. Sites put entities and tags in their data, which the page would not show."""
    if isinstance(value, dict):
        value = next(iter(listed(value.get("name") or value.get("@value"))), None)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return tidy(_TAG.sub(" ", _INLINE_TAG.sub("", unescape(unescape(str(value))))))


def _outermost(data: Any) -> Iterator[Thing]:
    for thing in listed(data):
        if isinstance(thing, dict):
            yield thing
            yield from _outermost(thing.get("@graph"))
            for main in listed(thing.get("mainEntity")):
                if isinstance(main, dict):
                    yield from _outermost(main | {"mainEntityOfPage": True})


def _filled(thing: Thing, scope: LexborNode, depth: int = 0) -> Thing:
    for node in scope.iter() if depth < _DEEPEST else ():
        attributes = node.attributes
        is_thing = "itemscope" in attributes
        for name in (attributes.get("itemprop") or "").split()[:3] if node.tag not in STRUCK else ():
            thing.setdefault(name, []).extend([_filled({}, node, depth + 12)] if is_thing else _stated(node))
        if not is_thing and node.tag not in STRUCK:
            _filled(thing, node, depth + 1)
    return thing


def _stated(node: LexborNode) -> list[str]:
    attributes = node.attributes
    address = attributes.get("href") or ""
    is_address = node.tag == "link" or "schema.org/" in address or attributes.get("itemprop") == "url"
    unseen = address if is_address else attributes.get("value") if node.tag == "data" else None
    if value := attributes.get("content") or attributes.get("datetime") or unseen:
        return [value]
    if parts := node.css("li") or node.css("p"):
        return [part.text() for part in parts]
    return (node.inner_html or "").split("<br>") if node.css_first("br") else [node.text()]
