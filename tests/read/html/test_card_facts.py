"""A card is right, or leaves the fact out."""

import pytest

from tests.read.html.pages import ADDRESS, paragraphs, read, stated

GONE, THERE = "https://schema.org/OutOfStock", "https://schema.org/InStock"


def facts(head, title="Mooring buoy", body=""):
    card = read(f"<h1>{title}</h1>{paragraphs()}{body}", head, title=title).card
    return {fact.name: " | ".join(fact.values) for fact in card.facts} if card else {}


def offer(price, **more):
    return {"price": price, "priceCurrency": "SEK", **more}


def product(name, price, **more):
    return stated(type="Product", name=name, offers=offer(price), **more)


@pytest.mark.parametrize(
    ("title", "head", "price"),
    [
        ("Mooring buoy", product("Chain", 9) + product("Mooring buoy", 900), "900 SEK"),
        ("Mooring buoy", product("Mooring buoy cover", 9) + product("Buoy", 5) + product("Mooring Buoy", 90), "90 SEK"),
        ("红色浮标", product("锚链", 9) + product("红色浮标", 900), "900 SEK"),
        ("Our best", product("Chain", 9, url="/chain") + product("Buoy", 900, url=ADDRESS), "900 SEK"),
        (
            "Our best",
            product("Chain", 9)
            + stated(type="ItemPage", mainEntity={"@type": "Product", "name": "Buoy", "offers": offer(900)}),
            "900 SEK",
        ),
        ("Mooring buoy", product("Seamark mooring buoy, 40 cm", 900), "900 SEK"),
        ("Mooring buoy", product("Mooring buoy", 900) + product("Mooring buoy", 700), "700–900 SEK"),
        ("Mooring buoy", stated(type="Recipe", name="Soup", recipeIngredient=["Kelp"]) + product("Buoy", 9), "9 SEK"),
        ("Mooring buoy", product("Chain", 9) + stated(type="Product", name="Mooring buoy"), None),
        ("Mooring buoy", product("Chain", 9), None),
        ("Chain or rope", product("Chain", 9) + product("Rope", 5), None),
        ("Buoy", product("Red buoy", 9) + product("Large green buoy", 5), None),
    ],
    ids=range(12),
)
def test_the_card_is_of_the_pages_own_thing(title, head, price):
    assert facts(head, title).get("price") == price


@pytest.mark.parametrize(
    ("offers", "price", "availability"),
    [
        ({"priceSpecification": [offer(99, priceType="schema:StrikethroughPrice"), offer(59)]}, "59 SEK", None),
        (offer(99, priceSpecification=[offer(99, priceType="ListPrice"), offer(59)]), "59 SEK", None),
        ({"priceSpecification": [offer(99), offer(59, priceType="SalePrice")]}, "59 SEK", None),
        ({"priceSpecification": [offer(49, validForMemberTier={"name": "Gold"}), offer(59)]}, "59 SEK", None),
        ({"priceSpecification": offer(99, priceType="ListPrice"), "availability": THERE}, None, "In stock"),
        ([offer(120, availability=GONE), offer(30, availability=THERE)], "30 SEK", "In stock"),
        ([offer(120, availability=GONE), offer(30)], "30 SEK", None),
        ([offer(120, availability=GONE), offer(30, availability=GONE)], "30–120 SEK", "Out of stock"),
        ([offer(30, itemCondition="UsedCondition"), offer("120.0000")], "120.00 SEK", None),
        ([offer(120), offer(11, priceCurrency="EUR")], "120 SEK", None),
        ([offer(n) for n in range(1, 60)], "1–59 SEK", None),
        ([offer("1.299,00"), offer("999,00", availability="in_stock")], None, "In stock"),
        ({"lowPrice": 40, "priceCurrency": "SEK"}, "≥ 40 SEK", None),
        (
            {"lowPrice": 4, "highPrice": 9, "offerCount": 7, "priceCurrency": "SEK", "offers": [offer(5)]},
            "4–9 SEK",
            None,
        ),
        ({"price": 40}, "40", None),
    ],
)
def test_the_price_is_what_a_buyer_would_pay(offers, price, availability):
    found = facts(stated(type="Product", offers=offers))
    assert (found.get("price"), found.get("availability")) == (price, availability)


def test_variants_in_a_graph():
    variants = [
        {"@type": "Product", "@id": f"#{n}", "name": f"Mooring buoy, size {n}", "offers": offer(n, availability=state)}
        for n, state in ((10, GONE), (20, THERE), (30, THERE))
    ]
    group = {"@type": "ProductGroup", "name": "Mooring buoy", "hasVariant": [{"@id": v["@id"]} for v in variants]}
    found = facts(stated(type="WebPage", **{"@graph": [*variants, group]}))
    assert found == {"price": "20–30 SEK", "availability": "In stock"}


def test_a_struck_price_in_microdata():
    body = (
        '<div itemscope itemtype="https://schema.org/Product"><div itemprop="offers" itemscope>'
        '<del><span itemprop="price">99</span></del><data itemprop="price" value="59">59:-</data>'
        f'<a itemprop="availability" href="{THERE}">Order now</a></div></div>'
    )
    assert facts("", body=body) == {"price": "59", "availability": "In stock"}


@pytest.mark.parametrize(
    ("rating", "shown"),
    [
        ({"ratingValue": "4,5"}, "4.5 / 5"),
        ({"ratingValue": 8.7, "bestRating": "10"}, "8.7 / 10"),
        ({"ratingValue": 8.7}, None),
        ({"ratingValue": 5, "reviewCount": 0}, None),
    ],
)
def test_a_rating_needs_votes_and_a_scale(rating, shown):
    assert facts(product("Buoy", 9, aggregateRating=rating)).get("rating") == shown


@pytest.mark.parametrize(
    ("status", "shown", "names"),
    [
        ("EventScheduled", None, {"starts", "place", "price"}),
        ("EventCancelled", "Cancelled", {"starts", "place"}),
        ("EventPostponed", "Postponed", {"place", "price"}),
        ("EventRescheduled", "Rescheduled", {"starts", "place", "price"}),
        ("EventMovedOnline", "Moved online", {"starts", "price"}),
    ],
)
def test_an_events_status_voids_what_no_longer_holds(status, shown, names):
    event = {"startDate": "2025-06-01", "endDate": "2025-06-01", "location": "The quay", "offers": offer(0)}
    found = facts(stated(type="Event", eventStatus=f"https://schema.org/{status}", **event))
    assert (found.pop("status", None), set(found)) == (shown, names)


def test_a_tour_has_no_one_date():
    assert not facts("".join(stated(type="Event", name="Buoy", startDate=f"2025-06-0{n}") for n in (1, 2)))


def test_an_event_both_online_and_in_a_hall():
    places = [{"@type": "VirtualLocation", "name": "Stream"}, {"name": "The quay", "address": "1 Pier Road"}]
    found = facts(stated(type="Event", startDate="2025-06-01", location=places))
    assert (found["place"], found["address"]) == ("The quay", "1 Pier Road")


@pytest.mark.parametrize(
    ("start", "shown"),
    [
        ("2025-06-01T19:30:00.000Z", "2025-06-01 19:30 UTC"),
        ("2025-06-01 19:30:00-0500", "2025-06-01 19:30 -0500"),
        ("2025-06-01T00:00:00", "2025-06-01"),
        ("1970-01-01T00:00:00+00:00", None),
    ],
)
def test_moments(start, shown):
    assert facts(stated(type="Event", startDate=start)).get("starts") == shown


@pytest.mark.parametrize(
    ("time", "shown"),
    [
        ("PT1.5H", "1 h 30 min"),
        ("PT90S", "1 min 30 s"),
        ("P0Y0M0DT0H20M0.000S", "20 min"),
        ({"minValue": "PT20M", "maxValue": "PT1H"}, "20 min – 1 h"),
        ("PT-5M", None),
        ("PTM", None),
    ],
)
def test_durations(time, shown):
    assert facts(stated(type="Recipe", recipeIngredient=["Kelp"], cookTime=time)).get("cook-time") == shown


def test_escaped_steps_and_amounts_that_stand_apart():
    steps = "&lt;p&gt;Soak &amp;amp; rinse.&lt;/p&gt;&lt;p&gt;Simmer.&lt;/p&gt;"
    kelp = {"@type": "PropertyValue", "value": 20, "unitText": "g", "name": "kelp"}
    found = facts(stated(type="Recipe", recipeIngredient=[kelp], recipeInstructions=steps))
    assert found == {"ingredients": "20 g kelp", "steps": "Soak & rinse. | Simmer."}
