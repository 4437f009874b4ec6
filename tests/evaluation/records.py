"""Small records of each shape."""

FERRY = [
    "The island ferry will stop sailing on Mondays from next winter.",
    "Fuel prices have doubled in three years for the ferry company.",
    "Teachers who commute to the island school have signed a petition.",
    "The council will debate a subsidy for the ferry in March.",
    "Gulls follow every crossing in the hope of scraps.",
]
SINGLE = {"id": "ferry", "lang": "en", "title": "Ferry cuts", "text": " ".join(FERRY), "references": [FERRY[0]]}
PERSIAN = {
    "id": "rain",
    "lang": "fa",
    "title": "باران در شهر",
    "text": "دیشب باران شدیدی بارید. آب رودخانه بالا آمد. مدرسه‌های شهر امروز تعطیل هستند. فردا هوا آفتابی است.",
    "references": ["باران شدید مدرسه‌های شهر را تعطیل کرد."],
}
MULTI = {
    "lang": "en",
    "query": "",
    "documents": [{"text": " ".join(FERRY[:3])}, {"text": " ".join(FERRY[3:] + FERRY[:1])}, {"text": FERRY[1]}],
    "references": [FERRY[0]],
}
SNIPPETS = {
    "bird": [
        "This wading bird nests in marsh wetlands.",
        "Flocks of the bird migrate south from the marsh each autumn.",
        "Where to watch a rare bird dance: wetlands, flocks and hides.",
        "The bird lays two eggs and nests far from people.",
    ],
    "machine": [
        "Hire a tower machine that lifts steel on construction sites.",
        "Safe loads for each hoist, and how an operator lifts them.",
        "Construction firms need an operator licence for tower work.",
        "Steel cables and hoist parts for heavy loads on construction jobs.",
    ],
}
RESULTS = {
    "lang": "en",
    "query": "crane",
    "results": [
        {"title": f"Crane {label}", "snippet": snippet, "labels": [label]}
        for label, snippets in SNIPPETS.items()
        for snippet in snippets
    ],
}
