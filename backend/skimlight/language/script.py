"""Writing systems: their ranges of characters, and which one a text is in."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

# Each range goes between the brackets of a regular expression, as in f"[{HAN}{KANA}]".
HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
KANA = "\u3040-\u30ff\u31f0-\u31ff\uff66-\uff9f"
HANGUL = "\uac00-\ud7a3"
THAI = "\u0e01-\u0e4e"
WIDE_PUNCTUATION = "\u3000-\u303f\ufe30-\ufe4f\uff00-\uff65"
UNSPACED = HAN + KANA
"""Chinese and Japanese, which have no spaces between their words. Korean has."""
CJK = UNSPACED + HANGUL

# Such wide ranges take milliseconds to compile, so these patterns wait until a text needs them.
_CJK_CHARACTER, _HAN_CHARACTER = f"[{CJK}]", f"[{HAN}]"
# A character of these says as much as several letters. Latin counts for less: names and code bring it anywhere.
_WEIGHTS = {"CJK": 3.0, "HIRAGANA": 3.0, "KATAKANA": 3.0, "HANGUL": 2.5, "LATIN": 0.5}
_KANA_SHARE_OF_JAPANESE = 0.15


def starts_cjk(text: str) -> bool:
    """Whether the first character is Chinese, Japanese or Korean."""
    return text >= "\u3040" and re.match(_CJK_CHARACTER, text) is not None


@lru_cache(maxsize=8192)
def script_of(character: str) -> str:
    """The first word of the character's Unicode name, such as LATIN or CJK."""
    return unicodedata.name(character, "").partition(" ")[0]


def main_script(sample: str) -> str | None:
    """The script that says the most, with Han told apart as JAPANESE, SIMPLIFIED or TRADITIONAL."""
    weights: Counter[str] = Counter()
    for character, count in Counter(sample).items():
        if character.isalpha():
            script = script_of(character)
            weights[script] += round(count * 2 * _WEIGHTS.get(script, 1))
    kana = weights.pop("HIRAGANA", 0) + weights.pop("KATAKANA", 0)
    weights["CJK"] += kana
    script, weight = weights.most_common(1)[0]
    if script != "CJK" or not weight:
        return script if weight else None
    if kana > _KANA_SHARE_OF_JAPANESE * weight:
        return "JAPANESE"
    # Each region's legacy character set holds its own forms only.
    han = "".join(re.findall(_HAN_CHARACTER, sample))
    return "TRADITIONAL" if len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore")) else "SIMPLIFIED"
