"""Which writing system a text is in. It is decided first, since langdetect confuses or lacks some."""

import unicodedata
from collections import Counter
from functools import lru_cache

# A character of these says as much as several letters. Latin counts for less: names and code bring it anywhere.
_WEIGHTS = {"CJK": 3.0, "HIRAGANA": 3.0, "KATAKANA": 3.0, "HANGUL": 2.5, "LATIN": 0.5}
_KANA_SHARE_OF_JAPANESE = 0.15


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
    han = "".join(character for character in sample if "\u4e00" <= character <= "\u9fff")
    return "TRADITIONAL" if len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore")) else "SIMPLIFIED"
