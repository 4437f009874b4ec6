"""Merges a thing's offers into what it costs now, and whether it can be had."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from skimlight.read.html.metadata.schema import Thing, first, listed, plain, term

_NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,15})?")
_GONE = frozenset({"outofstock", "soldout", "discontinued"})
_SECOND_HAND = frozenset({"usedcondition", "refurbishedcondition", "damagedcondition"})
_CONDITIONS = ("validForMemberTier", "referenceQuantity", "priceComponentType", "billingDuration")
_OTHER_CHARGES = frozenset({"deliverychargespecification", "paymentchargespecification"})
_INHERITED = ("priceCurrency", "availability", "itemCondition")
_DEEPEST = 4


class _Offer(NamedTuple):
    prices: tuple[str, ...]
    """One price, the ends of a range, or none."""
    currency: str
    is_lowest: bool
    availability: str
    is_new: bool


def merged_offer(things: list[Thing], may_be_free: bool) -> Thing:
    """Its `price` and `availability`, going by the offers that a buyer can take, and by new goods before used ones."""
    offers = list(_offers(things, {}, set(), 0))
    offers = [offer for offer in offers if offer.is_new] or offers
    offers = [offer for offer in offers if term(offer.availability) not in _GONE] or offers
    states = {term(offer.availability): offer.availability for offer in offers if offer.availability}
    availability = states.get("instock") or (next(iter(states.values())) if len(states) == 1 else "")
    return {"price": _price(offers, may_be_free), "availability": availability}


def _offers(holders: list[Any], outer: Thing, seen: set[int], depth: int) -> Iterator[_Offer]:
    """Offers lie in aggregates and in variants, and take from an aggregate what they do not state."""
    for holder in holders if depth <= _DEEPEST else ():
        if isinstance(holder, dict) and id(holder) not in seen:
            seen.add(id(holder))
            known = {key: first(holder, key) or outer.get(key, "") for key in _INHERITED}
            parts = [*listed(holder.get("offers")), *listed(holder.get("hasVariant"))]
            inner = list(_offers(parts, known, seen, depth + 1))
            own, count = _offer(holder, known), first(holder, "offerCount")
            lists_all = not (_NUMBER.fullmatch(count) and float(count) > len(inner))
            is_covered = lists_all and any(offer.prices for offer in inner)
            yield from inner
            if not is_covered and (own.prices or (own.availability and not inner)):
                yield own


def _offer(offer: Thing, known: Thing) -> _Offer:
    specified = [part for part in listed(offer.get("priceSpecification")) if isinstance(part, dict)]
    current = [part for part in specified if _is_asking_price(part)]
    # Of a sale price and an unmarked one, the sale price holds. Otherwise two prices for one offer leave it open.
    sales = [part for part in current if first(part, "priceType")]
    former = {first(part, "price") for part in specified if current and first(part, "priceType") and part not in sales}
    stated = set(map(plain, listed(offer.get("price")))) - former - {""}
    stated = stated or {first(part, "price") for part in sales or current} - {""}
    low, high = first(offer, "lowPrice"), first(offer, "highPrice")
    prices = (low, high) if low and high else tuple(stated) if len(stated) == 1 else ()
    is_lowest = bool(low and not prices) and first(offer, "offerCount") != "1"
    currency = known["priceCurrency"] or first(offer, "priceSpecification.priceCurrency")
    is_new = term(known["itemCondition"]) not in _SECOND_HAND
    return _Offer(prices or ((low,) if low else ()), currency, is_lowest, known["availability"], is_new)


def _is_asking_price(part: Thing) -> bool:
    """As against a list or struck price, a members' price, a price by weight, an instalment or a fee."""
    is_plain = term(first(part, "priceType")) in ("", "saleprice") and not any(map(part.get, _CONDITIONS))
    return is_plain and term(first(part, "@type")) not in _OTHER_CHARGES


def _price(offers: list[_Offer], may_be_free: bool) -> str:
    # Shops state zero for a price that they do not show.
    priced = [offer for offer in offers if offer.prices and (may_be_free or offer.prices[0].strip("0.,"))]
    currency = next((offer.currency for offer in priced if offer.currency), "")
    priced = [offer for offer in priced if offer.currency == currency]
    prices = list(dict.fromkeys(price for offer in priced for price in offer.prices))
    if all(map(_NUMBER.fullmatch, prices)):
        prices = [_with_cents(price) for _, price in sorted({float(price): price for price in prices}.items())]
    elif len(priced) > 1 and len(prices) > 1:
        return ""  # Prices such as "1.299,00" cannot be put in order for sure.
    if not prices:
        return ""
    if any(offer.is_lowest for offer in priced):
        return f"≥ {prices[0]} {currency}"
    return f"{prices[0]}–{prices[-1]} {currency}" if len(prices) > 1 else f"{prices[0]} {currency}"


def _with_cents(price: str) -> str:
    whole, _, cents = price.partition(".")
    # Three digits may be thousands.
    return f"{whole}.{cents.rstrip('0').ljust(2, '0')}" if cents and len(cents) != 3 else price
