"""Made-up pages for the tests of the views."""

import json
from html import escape

TIDES_TITLE = "How tides are forecast"
TIDES = {
    "": [
        "Tides can be forecast years ahead because they follow the regular motions of the Moon and the Sun. "
        "Ferry crews, surfers and flood wardens all plan their days around the printed tables. "
        "Few of them ever see the arithmetic behind the numbers.",
    ],
    "Measuring the sea": [
        "Every tide forecast starts from a long record of the water level in one harbour. "
        "Most harbours measure the level with a tide gauge fixed to a pier. "
        "Older gauges used a float inside a pipe, which calmed the waves. "
        "Modern ones bounce radar off the surface several times a second.",
        "One month of readings is enough for a rough table. "
        "The best tables rest on nineteen years, the time that the Moon's orbit takes to wobble once. "
        "Gaps in the record matter less than a tide gauge that has slowly sunk with its pier.",
    ],
    "Taking the record apart": [
        "Harmonic analysis splits the record into dozens of simple waves, each tied to one motion of the Moon or the "
        "Sun. The largest wave repeats every twelve hours and twenty-five minutes. "
        "Astronomy fixes the period of each wave, while the shape of the coast sets its height. "
        "Two harbours on the same bay can therefore have quite different tides.",
        "Adding the waves together again gives the tide for any future date. "
        "Brass machines with pulleys and wires once did the sums. "
        "A laptop now finishes the harmonic analysis of a whole year in a blink.",
    ],
    "What the tables leave out": [
        "Weather is the one thing that no tide table can include. "
        "A storm surge can lift the sea more than a metre above the predicted tide. "
        "Low air pressure lets the surface rise, and wind piles the water against the shore.",
        "Flood warnings combine the tide forecast with a weather model that predicts the storm surge. "
        "The worst floods come when a surge arrives together with a spring tide. "
        "Forecasters conclude that timing matters as much as the strength of the wind.",
    ],
}
BEES = {
    "": [
        "Honey bees tell each other where flowers are by dancing on the comb. "
        "The angle of the dance gives the direction of the flowers from the hive. "
        "A longer waggle means a longer flight.",
        "Young bees learn the dance by following older foragers. "
        "Colonies without experienced dancers make more errors about distance. "
        "Beekeepers can read the dances through a hive with glass walls.",
    ]
}

TIDES_TEXT = "\n\n".join(paragraph for paragraphs in TIDES.values() for paragraph in paragraphs)
CHINESE = {
    "": [
        "潮汐随月球和太阳的规律运动而涨落，因此可以提前多年预报。渡轮船员和防汛人员都按潮汐表安排工作。",
        "潮汐预报从港口的长期水位记录开始。大多数港口用固定在码头上的验潮仪测量水位。"
        "调和分析把水位记录分解成几十个简单的波。把这些波重新相加，就能得到任何一天的潮汐。",
        "天气是潮汐表唯一无法包含的因素。风暴潮能使海面比预报的潮位高出一米以上。",
    ]
}
PERSIAN = {
    "": [
        "جزر و مد را می‌توان سال‌ها زودتر پیش‌بینی کرد، زیرا از حرکت منظم ماه و خورشید پیروی می‌کند. "
        "ملوانان کار روزانه خود را با جدول جزر و مد تنظیم می‌کنند.",
        "هر پیش‌بینی با ثبت طولانی سطح آب در یک بندر آغاز می‌شود. "
        "GPS ارتفاع دقیق دستگاه اندازه‌گیری سطح آب را نشان می‌دهد. "
        "تحلیل هارمونیک این داده‌ها را به ده‌ها موج ساده تقسیم می‌کند.",
        "هوا تنها چیزی است که در جدول جزر و مد نمی‌آید. طوفان می‌تواند سطح آب دریا را بیش از یک متر بالا ببرد.",
    ]
}


def article(title=TIDES_TITLE, sections=TIDES, *, language="en", head=""):
    body = "".join(
        (f"<h2>{escape(heading)}</h2>" if heading else "") + "".join(f"<p>{escape(text)}</p>" for text in paragraphs)
        for heading, paragraphs in sections.items()
    )
    return page(title, f"<article><h1>{escape(title)}</h1>{body}</article>", language=language, head=head)


def page(title, body, *, language="en", head=""):
    return f'<!doctype html><html lang="{language}"><title>{escape(title)}</title>{head}<body>{body}'


def bees():
    return article("Why bees dance", BEES)


def recipe():
    data = {
        "@context": "https://schema.org",
        "@type": "Recipe",
        "name": "Oat flatbread",
        "recipeYield": "8 pieces",
        "totalTime": "PT25M",
        "recipeIngredient": ["200 g oat flour", "150 ml warm water", "1 tsp salt"],
        "recipeInstructions": ["Stir everything into a dough.", "Roll it out thinly.", "Bake in a dry pan."],
    }
    story = (
        "Oat flatbread needs no yeast and is ready in less than half an hour. "
        "The dough is easiest to roll while the water is still warm. "
        "The bread keeps for a week in a tin and goes well with cheese."
    )
    return article(
        "Oat flatbread", {"": [story]}, head=f'<script type="application/ld+json">{json.dumps(data)}</script>'
    )


POSTS = {
    "asker": "My bicycle chain slips whenever I pedal hard uphill. What makes a chain slip, and how can I stop it?",
    "wrench": "A chain slips when it has stretched and no longer fits the teeth. Measure the chain with a wear gauge.",
    "tourer": "A loose gear cable can also make the chain slip between two cogs. Tighten the cable by half a turn.",
}


def thread():
    posts = "".join(
        f'<article class="post"><header><a class="username" href="/u/{name}">{name}</a> <time>1 May 2026</time>'
        f'</header><div class="post-body"><p>{text}</p></div></article>'
        for name, text in POSTS.items()
    )
    return page("Chain slips uphill", f'<main class="thread"><h1>Chain slips uphill</h1>{posts}</main>')


def listing():
    cards = "".join(
        f'<article><h2><a href="/story/{number}">{escape(title)} and what it means for you</a></h2>'
        f"<p>{text.split('. ')[0]}.</p></article>"
        for number, (title, text) in enumerate(RESULTS.values())
    )
    return page("Science Weekly", f"<main><h1>Science Weekly</h1>{cards}</main>")


RESULTS = {
    "http://planets.test/mercury": (
        "Mercury, the smallest planet",
        "Mercury is the smallest planet and the closest to the Sun. "
        "The planet completes an orbit around the Sun in 88 days. "
        "Craters cover the surface of the planet, which has almost no atmosphere.",
    ),
    "http://chemistry.test/hg": (
        "Mercury: the liquid metal",
        "Mercury is the only metal that is liquid at room temperature. "
        "The toxic metal was long used in thermometers. "
        "Vapour from the liquid metal harms the nerves and the kidneys.",
    ),
    "http://orbits.test/probe": (
        "A probe's long road to Mercury",
        "A probe needs years to brake into orbit around Mercury, the planet nearest the Sun. "
        "Its cameras map the craters on the surface of the planet. "
        "A shield protects the instruments from the heat of the Sun.",
    ),
    "http://health.test/fish": (
        "Mercury in fish",
        "Mercury is a toxic metal that builds up in large fish. "
        "The metal harms the developing nerves of children. "
        "Broken thermometers once added much of the liquid metal to household waste.",
    ),
    "http://sky.test/tonight": (
        "How to see Mercury at dusk",
        "The planet Mercury never strays far from the Sun in our sky. "
        "Its small orbit keeps the planet low over the horizon at dusk. "
        "No telescope on Earth shows the craters on its surface well.",
    ),
    "http://safety.test/spill": (
        "Cleaning up a mercury spill",
        "A mercury spill from broken thermometers gives off toxic vapour. "
        "Collect the beads of liquid metal with stiff card, never with a vacuum cleaner. "
        "Air the room for a day, since the vapour harms the nerves.",
    ),
}


def serve_results(sites, holds=None):
    """A site's own search page for "mercury", and its results. Returns the search page's address."""
    rows = []
    for url, (title, text) in RESULTS.items():
        sites.add(url, article(title, {"": [text]}), hold=(holds or {}).get(url))
        snippet = ". ".join(text.split(". ")[:2])
        rows.append(f'<li class="result"><h3><a href="{url}">{escape(title)}</a></h3><p>{snippet}…</p></li>')
    form = '<form role="search" action="/search"><input type="search" name="q" value="mercury"></form>'
    return sites.add("http://find.test/search?q=mercury", page("mercury - Search", f"{form}<ol>{''.join(rows)}</ol>"))
