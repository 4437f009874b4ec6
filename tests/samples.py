"""A short article that many tests read."""

TITLE = "How tides are forecast"
PARAGRAPHS = [
    "Tide forecasts tell a harbour when the water will be deep enough for its ships. "
    "The forecasts rest on harmonic analysis, which splits the tide into waves of known periods.",
    "The gauge at Norrvik has measured the sea level every hour since 1962. "
    "Engineers fit 37 harmonic waves to the record of that gauge. "
    "The fitted waves predict high water to within ten minutes.",
    "Harmonic analysis does not predict a storm surge. "
    "A storm surge comes from wind and low air pressure, and can raise the sea by 1,200 millimetres. "
    "Weather models forecast the storm surge two days ahead.",
    "The harbour adds both forecasts together and publishes the result each morning. "
    "Pilots read the tide table before they bring a loaded ship over the bar.",
]
TEXT = "\n\n".join(PARAGRAPHS)
HTML = (
    f"<!doctype html><html lang=en><head><meta charset=utf-8><title>{TITLE}</title></head><body>"
    f"<nav><a href=/>Home</a></nav><article><h1>{TITLE}</h1>{''.join(f'<p>{p}</p>' for p in PARAGRAPHS)}</article>"
    "</body></html>"
)
