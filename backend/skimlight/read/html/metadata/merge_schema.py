"""Makes one thing of a page's statements about it, without the values that conflict or no longer hold."""

import re

from skimlight.document import Kind
from skimlight.read.html.metadata.offers import merged_offer
from skimlight.read.html.metadata.schema import Thing, first, listed, term

_SCORE = re.compile(r"\d{1,4}(?:[.,]\d+)?")
_USUAL_BEST = "5"
_VOID_WHEN = {
    "eventcancelled": ("offer",),
    "eventpostponed": ("startDate", "endDate"),
    "eventrescheduled": (),
    "eventmovedonline": ("location",),
}


def merged(kind: Kind, statements: list[Thing]) -> Thing:
    """Merges the statements into one thing, with the added keys `offer` and `rating`. Earlier statements win."""
    thing = {key: value for statement in reversed(statements) for key, value in statement.items() if value}
    thing["offer"] = merged_offer(statements, may_be_free=kind == "event")
    thing["rating"] = _rating(thing)
    return _event(thing, statements) if kind == "event" else thing


def _rating(thing: Thing) -> str:
    """Sites state zero, or full marks from no votes, for what nobody has rated."""
    value, best = first(thing, "aggregateRating.ratingValue"), first(thing, "aggregateRating.bestRating") or _USUAL_BEST
    votes = {first(thing, f"aggregateRating.{count}") for count in ("ratingCount", "reviewCount")} - {""}
    if votes == {"0"} or not (_SCORE.fullmatch(value) and _SCORE.fullmatch(best)):
        return ""
    score, scale = (float(text.replace(",", ".")) for text in (value, best))
    return f"{round(score, 1):g} / {scale:g}" if 0 < score <= scale else ""


def _event(event: Thing, statements: list[Thing]) -> Thing:
    # The dates of a tour or a season are events of one name. None of them is the page's own.
    if len({first(statement, "startDate")[:16] for statement in statements} - {""}) > 1:
        return {}
    status = term(first(event, "eventStatus"))
    void = {*_VOID_WHEN.get(status, ("eventStatus",))}
    if first(event, "endDate") == first(event, "startDate"):
        void.add("endDate")
    places = [place for place in listed(event.get("location")) if "VirtualLocation" not in first(place, "@type")]
    if len(places) > 1:
        void.add("location")
    return {key: value for key, value in (event | {"location": places}).items() if key not in void}
