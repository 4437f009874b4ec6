"""Made-up search results and pages, and a way to digest them."""

from skimlight.jobs import build
from skimlight.jobs.digest import DigestJob


def digest(documents, **fields):
    return build(DigestJob, documents=documents, **fields).run()


def groups(made):
    return {frozenset(topic.documents) for topic in made.topics}


def ids(documents):
    return frozenset(document["id"] for document in documents)


def snippets(name, *lines):
    pairs = (line.split(": ", 1) for line in lines)
    return [
        {"id": f"{name}{n}", "url": f"https://{name}{n}.example/", "title": title, "snippet": snippet}
        for n, (title, snippet) in enumerate(pairs)
    ]


CARS = snippets(
    "car",
    "Jaguar luxury cars: Explore the luxury cars and electric saloons that your nearest Jaguar dealer has in stock.",
    "Used Jaguar for sale: Every dealer inspects the engine of its luxury cars and gives a warranty.",
    "Jaguar saloon review: A quiet engine makes this saloon one of the best luxury cars on the road.",
    "Jaguar goes electric: The maker of luxury cars will drop the petrol engine from every saloon.",
)
CATS = snippets(
    "cat",
    "Jaguar facts: The jaguar is a big cat that hunts its prey along the rivers of the rainforest.",
    "Saving the jaguar: Loss of rainforest habitat threatens the big cat throughout the Amazon.",
    "What a jaguar eats: This big cat kills prey such as caimans and deer in its Amazon habitat.",
)
GUITARS = snippets(
    "guitar",
    "Jaguar offset guitar: An offset guitar with a short neck, two pickups and a floating tremolo.",
    "Setting up a Jaguar: Adjust the tremolo and the neck before you restring the offset guitar.",
    "Jaguar pickups compared: We fitted five sets of pickups to one guitar and recorded each.",
)
JAGUAR = [CARS[0], CATS[0], CARS[1], GUITARS[0], CATS[1], CARS[2], GUITARS[1], CATS[2], CARS[3], GUITARS[2]]

TIDES = snippets(
    "tide",
    "What causes tides?: Tides are caused by the gravity of the moon and the sun pulling on the ocean.",
    "Tides explained: The moon's gravity raises two bulges of water on opposite sides of the Earth.",
    "How tides work: As the Earth turns, most coasts see two high tides and two low tides a day.",
    "Spring and neap tides: When the sun and the moon line up, high water is higher than usual.",
    "Tides for children: The sea rises and falls each day because the moon pulls on the water.",
    "Ocean tides: Tides are very long waves that cross the ocean and reach the coast as high water.",
    "The moon and the tides: Although the sun is larger, the moon is closer to the Earth and pulls harder.",
    "A sailor's guide to tides: Learn why the sea level rises twice a day and how to read a table of low water.",
    "Tidal forces: Gravity weakens with distance, which stretches the Earth and its ocean.",
    "Why are there tides?: The pull of the moon and the turning Earth make the sea rise along the coast.",
)

FACT = "bridge over the Lenn"
BRIDGE = [
    {
        "id": "herald",
        "text": "The town had a wet and windy start to the week. "
        "The council closed the old bridge over the Lenn on Monday after inspectors found cracks in a pier. "
        "Repairs to the pier will cost four million euros. A baker on the square sold out of rye bread by noon.",
    },
    {
        "id": "courier",
        "text": "Inspectors found cracks in a pier, and the council closed the old bridge over the Lenn. "
        "A free ferry will carry commuters across the river until spring. "
        "The school choir has moved its autumn concert to the sports hall.",
    },
    {
        "id": "post",
        "text": "Drivers face long detours since the council closed the old bridge over the Lenn. "
        "Engineers expect that repairs to the pier will cost four million euros. "
        "Commuters can take a free ferry across the river every ten minutes. Anglers report a fine season for pike.",
    },
]

STOCK = (
    "Sealore has free lessons, tables and exercises on all the major subjects of the sea, "
    "covering knots, charts, engines, weather, radio, first aid, and many, many more."
)
ONE_SITE = [
    {"id": name, "url": f"https://sealore.example/{name}", "title": f"{name} - Sealore", "snippet": STOCK}
    for name in ("Neaps", "Springs", "Currents")
]
