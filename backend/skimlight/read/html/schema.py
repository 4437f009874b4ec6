"""The schema.org things that a page states, in JSON-LD or microdata, as plain dictionaries."""

import json
import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.read.tidy import tidy

Thing = dict[str, Any]

_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|span)(?:\s[^<>]*)?>", re.I)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_DEEPEST = 24
_MOST_SCOPES = 20


def things_of(tree: LexborHTMLParser) -> list[Thing]:
    """The page's own things, without those that they merely refer to."""
    things: list[Thing] = []
    for script in tree.tags("script"):
        if "ld+json" in (script.attrs.get("type") or "").lower():
            try:
                things += _outermost(json.loads(script.text(), strict=False))
            except (ValueError, RecursionError):
                continue
    return things


def microdata_of(tree: LexborHTMLParser, types: frozenset[str]) -> list[Thing]:
    """The things of those types, and the bare types of the others."""
    things = []
    for scope in tree.css("[itemtype]")[:_MOST_SCOPES]:
        thing: Thing = {"@type": scope.attrs.get("itemtype")}
        if scope.attrs.get("itemprop") in (None, "mainEntity"):
            things.append(_filled(thing, scope) if types_of(thing) & types else thing)
    return things


def types_of(thing: Thing) -> set[str]:
    return {name.rpartition("/")[2] for name in listed(thing.get("@type")) if isinstance(name, str)}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def plain(value: Any) -> str:
    """A value as text. Sites put entities and tags in their data, which the page would not show."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return tidy(_TAG.sub(" ", _INLINE_TAG.sub("", unescape(unescape(str(value))))))


def _outermost(data: Any) -> Iterator[Thing]:
    for thing in listed(data):
        if isinstance(thing, dict):
            yield thing
            yield from _outermost(thing.get("@graph"))
            yield from _outermost(thing.get("mainEntity"))


def _filled(thing: Thing, scope: LexborNode, depth: int = 0) -> Thing:
    for node in scope.iter() if depth < _DEEPEST else ():
        attributes = node.attributes
        inner = "itemscope" in attributes
        for name in (attributes.get("itemprop") or "").split()[:3]:
            thing.setdefault(name, []).extend([_filled({}, node, depth + 8)] if inner else _stated(node))
        if not inner:
            _filled(thing, node, depth + 1)
    return thing


def _stated(node: LexborNode) -> list[str]:
    attributes = node.attributes
    value = attributes.get("content") or attributes.get("datetime") or (node.tag == "link" and attributes.get("href"))
    return [value] if value else [part.text() for part in node.css("li") or node.css("p") or [node]]
