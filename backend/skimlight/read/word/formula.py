"""Word's equations, written on one line so that their parts do not run together."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from skimlight.read.tidy import raised


@dataclass
class Formula:
    """An element of an equation, with the text of the elements in it."""

    name: str
    parts: list[tuple[str, str]] = field(default_factory=list)
    signs: dict[str, str] = field(default_factory=dict)
    """Those that it states: its brackets, say."""

    def text(self) -> str:
        part: defaultdict[str, str] = defaultdict(str, self.parts)
        texts = [text for _, text in self.parts]
        limits = (part["sub"] and f"_{_grouped(part['sub'])}") + _exponent(part["sup"])
        match self.name:
            case "f":
                return f"{_grouped(part['num'])}/{_grouped(part['den'])}"
            case "sSup" | "sSub" | "sSubSup":
                return part["e"] + limits
            case "sPre":
                return limits + part["e"]
            case "nary":
                return f"{self.signs.get('chr', '∫')}{limits} {part['e']}"
            case "rad":
                return f"{_exponent(part['deg'])}√{_grouped(part['e'])}"
            case "d":
                inside = self.signs.get("sepChr", "|").join(texts)
                return self.signs.get("begChr", "(") + inside + self.signs.get("endChr", ")")
            case "acc" | "bar":
                return part["e"] + self.signs.get("chr", "\u0302" if self.name == "acc" else "\u0305")
            case "func" | "limLow" | "limUpp" | "m" | "mr" | "eqArr":
                return " ".join(texts)
        # The space keeps one and a half from becoming 11/2.
        return "".join(f" {text} " if name == "f" and len(texts) > 1 else text for name, text in self.parts)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\d.,]+|[^\W\d]+|\([^()]*\)", text) else f"({text})"


def _exponent(text: str) -> str:
    return raised(text) if re.fullmatch(r"[-−+]?\d*|′+", text) else f"^{_grouped(text)}"
