import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.read.html.pages import STORY, article, prose, read, stated

STEPS = ["Soak the kelp.", "Simmer it."]


def facts(found):
    return {fact.name: fact.values for fact in found.card.facts}


@pytest.mark.parametrize(
    "steps",
    [
        STEPS,
        "\n".join(STEPS),
        "<ol><li>Soak the <b>kelp</b>.</li><li>Simmer it.</li></ol>",
        [{"@type": "HowToStep", "name": "Step", "text": step} for step in STEPS],
        [{"@type": "ListItem", "name": "Step", "description": step} for step in STEPS],
        [{"@type": "HowToSection", "name": "Part", "itemListElement": [{"text": step}]} for step in STEPS],
    ],
)
def test_a_recipe_keeps_all_its_ingredients_and_steps(steps):
    ingredients = [f"{n} g of kelp" for n in range(60)]
    head = stated(type=["Recipe"], recipeIngredient=ingredients, recipeInstructions=steps, totalTime="PT90M")
    found = read(article(), head)
    assert (found.kind, prose(found)) == ("recipe", STORY)
    assert facts(found) == {"total-time": ("1 h 30 min",), "ingredients": tuple(ingredients), "steps": tuple(STEPS)}


def test_a_recipe_in_microdata():
    found = read(
        '<div itemscope itemtype="https://schema.org/Recipe"><meta itemprop="cookTime" content="PT5M">'
        '<ul><li itemprop="recipeIngredient">Kelp<li itemprop="recipeIngredient">Water</ul>'
        f'<ol itemprop="recipeInstructions"><li>{STEPS[0]}</li><li>{STEPS[1]}</li></ol></div>'
    )
    assert facts(found) == {"cook-time": ("5 min",), "ingredients": ("Kelp", "Water"), "steps": tuple(STEPS)}


def test_loosely_written_times_and_fractions():
    ingredients = ["1<sup>1</sup>⁄<sub>4</sub> cups"]
    head = stated(type="Recipe", recipeIngredient=ingredients, cookTime="PT0D2H5M", prepTime="PT 5 minutes")
    assert list(facts(read(article(), head)).values()) == [("5 minutes",), ("2 h 5 min",), ("1 1⁄4 cups",)]


def test_a_product():
    offer = {"price": 19.5, "priceCurrency": "SEK", "availability": "https://schema.org/InStock"}
    head = stated(type="Product", brand={"name": "Buoy & Co"}, offers=[offer], aggregateRating={"ratingValue": 4.26})
    assert facts(read(article(), head)) == {
        "brand": ("Buoy & Co",),
        "price": ("19.50 SEK",),
        "availability": ("In stock",),
        "rating": ("4.3 / 5",),
    }


def test_an_event_in_a_graph():
    event = {"@type": "MusicEvent", "startDate": "2025-06-01T19:30:00+02:00", "location": {"name": "The quay"}}
    found = read(article(), stated(type="WebPage", **{"@graph": [event]}))
    assert (found.kind, facts(found)) == ("event", {"starts": ("2025-06-01 19:30 +02:00",), "place": ("The quay",)})


@pytest.mark.parametrize(
    ("offers", "price"),
    [
        ({"price": "0.00"}, None),
        ({"lowPrice": 40, "highPrice": 40}, ("40 SEK",)),
        ({"lowPrice": 40, "highPrice": 55}, ("40–55 SEK",)),
        ({"offers": [{"price": 40, "priceCurrency": "SEK"}]}, ("40 SEK",)),
    ],
)
def test_a_card_states_no_empty_price_or_rating(offers, price):
    offers = offers | {"priceCurrency": "SEK", "availability": "InStock"}
    found = facts(read(article(), stated(type="Product", offers=offers, aggregateRating={"ratingValue": 0})))
    assert (found.get("price"), found.get("rating")) == (price, None)


@pytest.mark.parametrize("form", ["//<![CDATA[\n{%s}\n//]]>", "<!-- {%s} -->", "{%s};", "[{%s,\n},]"])
def test_data_as_templates_leave_it(form):
    data = form % '"@type": "Recipe", "recipeIngredient": ["Kelp"]'
    assert facts(read(article(), f'<script type="application/ld+json">{data}</script>')) == {"ingredients": ("Kelp",)}


def test_a_thing_in_a_graph_refers_to_others():
    graph = [{"@type": "Event", "startDate": "2025-06-01", "location": {"@id": "#q"}}, {"@id": "#q", "name": "Quay"}]
    assert facts(read(article(), stated(type="WebPage", **{"@graph": graph})))["place"] == ("Quay",)


def test_microdata_after_a_marked_up_menu_and_deep_in_the_layout():
    menu = '<a itemscope itemtype="https://schema.org/SiteNavigationElement">Soups</a>' * 40
    steps = f'{"<div>" * 30}<div itemprop="recipeInstructions">{"<br>".join(STEPS)}</div>{"</div>" * 30}'
    found = read(f'{menu}<div itemscope itemtype="https://schema.org/Recipe">{steps}</div>')
    assert facts(found) == {"steps": tuple(STEPS)}


def test_readers_reviews_are_no_part_of_a_recipe():
    review = (
        '<div class="review"><p>We made this for {} guests last week, and every one of them asked for more.</p></div>'
    )
    reviews = f'<section class="reviews">{"".join(map(review.format, range(20)))}</section>'
    assert prose(read(article(reviews), stated(type="Recipe", recipeIngredient=["Kelp"]))) == STORY


def test_a_page_of_many_products_has_no_card():
    head = "".join(stated(type="Product", name=f"Buoy {n}", offers={"price": 5}) for n in range(4))
    assert read(article(), head).card is None


@pytest.mark.parametrize("data", ["{", "[" * 100_000, "null", '{"@type": {"a": 1}}', "1" * 5000], ids=len)
def test_broken_data_is_passed_over(data):
    assert prose(read(article(), f'<script type="application/ld+json">{data}</script>')) == STORY


FIELDS = st.sampled_from(
    [
        "name",
        "text",
        "offers",
        "price",
        "recipeIngredient",
        "startDate",
        "totalTime",
        "@graph",
        "@id",
        "url",
        "value",
        "hasVariant",
        "lowPrice",
        "priceSpecification",
        "location",
        "aggregateRating",
        "ratingValue",
        "mainEntity",
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=8,
)


@given(st.sampled_from(["Recipe", "Product", "Event"]), st.dictionaries(FIELDS, VALUES))
def test_any_data_gives_a_filled_card_or_none(kind, thing):
    card = read(article(), stated(type=kind, **thing)).card
    assert card is None or all(fact.values and all(fact.values) for fact in card.facts)
