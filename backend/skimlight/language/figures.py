"""The signs of currencies, and numbers in one spelling, so that 1,200 and ۱۲۰۰ are both 1200."""

import unicodedata

CURRENCY_SIGNS = "$€£¥￥₹₩₺₽฿"
_SEPARATORS = str.maketrans(",٫٬", "...")


def plain_figure(written: str) -> str:
    """A separator before exactly three digits is taken to group them, since languages disagree on the marks."""
    digits = "".join(str(unicodedata.decimal(character, character)) for character in written)
    first, *rest = digits.translate(_SEPARATORS).split(".")
    return first + "".join(part if len(part) == 3 and first != "0" else f".{part}" for part in rest)
