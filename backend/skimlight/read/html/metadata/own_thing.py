"""Tells which of the things that a page states is the one that the page is about."""

import re
from urllib.parse import urljoin, urlsplit

from skimlight.read.html.metadata.schema import Thing, first, listed, types_of

Name = frozenset[str]

_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|[^\W_\u0e00-\u0eff\u3040-\u9fff]+")
_NAMED = 0.75
"""A title names a thing if it holds this share of the words in the thing's name."""


def own_things(things: list[Thing], titles: list[str], url: str | None) -> list[Thing]:
    """The statements of the page's own thing; none if that cannot be told from accessories and related items."""
    by_name: dict[Name, list[Thing]] = {}
    for thing in things:
        by_name.setdefault(_words(first(thing, "name")), []).append(thing)
    nameless = by_name.pop(frozenset(), [])
    if not by_name:
        return nameless
    shown = [_words(title) for title in titles]
    name = _in_title(list(by_name), shown) or _at_address(by_name, url)
    if not name and len(by_name) == 1:
        # A recipe is often told under a title that does not name it.
        [(only, [thing, *_])] = by_name.items()
        if "Recipe" in types_of(thing) or any(3 * len(only & t) >= min(len(only), len(t)) for t in shown):
            name = only
    return by_name[name] + (nameless if len(by_name) == 1 else []) if name else []


def _words(text: str) -> Name:
    return frozenset(_WORD.findall(text.casefold()))


def _in_title(names: list[Name], titles: list[Name]) -> Name | None:
    """The name that a title gives most fully, unless it gives another as well, as a comparison's title does."""
    shares = {name: max((len(name & title) / len(name) for title in titles), default=0) for name in names}
    best = max(names, key=lambda name: (name in titles, shares[name], len(name)))
    rivals = [name for name in names if shares[name] >= shares[best] and not name <= best]
    return best if best in titles or (shares[best] >= _NAMED and not rivals) else None


def _at_address(by_name: dict[Name, list[Thing]], url: str | None) -> Name | None:
    own = [name for name, things in by_name.items() if any(_claims_page(thing, url) for thing in things)]
    return own[0] if len(own) == 1 else None


def _claims_page(thing: Thing, url: str | None) -> bool:
    if thing.get("mainEntityOfPage") is True:
        return True
    stated = [*listed(thing.get("url")), *listed(thing.get("mainEntityOfPage")), thing.get("@id")]
    addresses = [value.get("@id") if isinstance(value, dict) else value for value in stated]
    return any(url and isinstance(address, str) and _is_same_page(address, url) for address in addresses)


def _is_same_page(address: str, url: str) -> bool:
    try:
        stated, own = urlsplit(urljoin(url, address)), urlsplit(url)
    except ValueError:
        return False
    return stated.path.rstrip("/") == own.path.rstrip("/") and stated.query in own.query
