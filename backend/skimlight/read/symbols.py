"""Fonts that draw a sign in each letter's place. Word files and PDFs store the place, and name the font."""

_PLACES = [*range(0x20, 0x7F), *range(0xA0, 0xE6)]
# Adobe's Symbol encoding, without the parts of tall brackets at its end.
_SYMBOL = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"
)
_FONTS = {
    "symbol": dict(zip(_PLACES, _SYMBOL, strict=True)) | {0xF1: "⟩", 0xF2: "∫"},
    # The arrows, faces and ticks that Word's autocorrection and forms put into sentences.
    "wingdings": dict(zip(b"\xdf\xe0\xe1\xe2\xe7\xe8\xf3JL\xfb\xfc\xfd\xfe\xa8", "←→↑↓←→⇔☺☹✗✓☒☑☐", strict=True)),
}
_PRIVATE = 0xF000
"""Windows adds this to each place."""
_TABLES = {font: signs | {_PRIVATE + place: sign for place, sign in signs.items()} for font, signs in _FONTS.items()}


def as_shown(text: str, font: str) -> str:
    """The text as the font draws it."""
    table = _TABLES.get(font.lower())
    return text.translate(table) if table else text
