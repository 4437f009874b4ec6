"""The text that Word shows for a paragraph, with its equations written on one line."""

import re
from collections import defaultdict

from lxml.etree import _Element as Element

from skimlight.read.symbols import as_shown
from skimlight.read.tidy import raised
from skimlight.read.word.styles import PLAIN, Font, Style, font_of, is_on, name_of, value_of

# Deleted and moved text, the second copy of each text box, and reading aids over characters.
UNSEEN = ("del", "moveFrom", "Fallback", "rt")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\v", "cr": "\v", "noBreakHyphen": "-"}


def text_of(element: Element, font: Font, styles: dict[str, Style]) -> str:
    """What is shown of an element that stands in text of this font. A line break is a vertical tab."""
    name = name_of(element)
    if name in UNSEEN or name.endswith("Pr"):
        return ""
    if name == "r":
        font = font_of_run(element, font, styles)
        if is_on(font, "vanish") or is_on(font, "strike") or is_on(font, "dstrike"):
            return ""
    if name in ("t", "sym", "symEx"):
        text = as_shown(element.text or "", font.get("rFonts", "")) if name == "t" else _symbol(element)
        return raised(text) if font.get("vertAlign") == "superscript" else text
    parts = [(name_of(child), text) for child in element if (text := text_of(child, font, styles))]
    if parts and "math}" in element.tag:
        return _equation(element, parts)
    return _CHARACTERS.get(name) or "".join(text for _, text in parts)


def font_of_run(run: Element, inherited: Font, styles: dict[str, Style]) -> Font:
    """The run's own properties win over its character style's, and those over the inherited ones."""
    own = font_of(run)
    return inherited | styles.get(own.get("rStyle", ""), PLAIN).font | own


def _symbol(element: Element) -> str:
    """A character that is given by its number in a font. A picture that no character stands for leaves a space."""
    code = value_of(element, "char")
    sign = chr(int(code, 16)) if re.fullmatch("(?i)0*1?[0-9a-f]{1,4}", code) else " "
    return re.sub("[\ue000-\uf8ff]", " ", as_shown(sign, value_of(element, "font")))


def _equation(element: Element, parts: list[tuple[str, str]]) -> str:
    """An element of an equation, from the names and texts of the elements in it."""
    name, part, texts = name_of(element), defaultdict(str, parts), [text for _, text in parts]
    signs = {name_of(sign): value_of(sign)[:1] for sign in element.iterfind(f"{{*}}{name}Pr/*")}
    limits = (part["sub"] and f"_{_grouped(part['sub'])}") + _exponent(part["sup"])
    match name:
        case "f":
            return f"{_grouped(part['num'])}/{_grouped(part['den'])}"
        case "sSup" | "sSub" | "sSubSup":
            return part["e"] + limits
        case "sPre":
            return limits + part["e"]
        case "nary":
            return f"{signs.get('chr', '∫')}{limits} {part['e']}"
        case "rad":
            return f"{_exponent(part['deg'])}√{_grouped(part['e'])}"
        case "d":
            return signs.get("begChr", "(") + signs.get("sepChr", "|").join(texts) + signs.get("endChr", ")")
        case "acc" | "bar":
            return part["e"] + signs.get("chr", "\u0302" if name == "acc" else "\u0305")
        case "func" | "limLow" | "limUpp" | "m" | "mr" | "eqArr":
            return " ".join(texts)
    # Spaces keep one and a half from becoming 11/2, and a displayed equation from joining its neighbours.
    return "".join(f" {text} " if kind == "oMath" or (kind == "f" and texts[1:]) else text for kind, text in parts)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\d.,]+|[^\W\d]+|\([^()]*\)", text) else f"({text})"


def _exponent(text: str) -> str:
    return raised(text) if re.fullmatch(r"[-−+]?\d*|′+", text) else f"^{_grouped(text)}"
