"""Hyphens at the ends of lines."""

from collections import Counter
from itertools import pairwise, repeat

from skimlight.read.lines import first_word
from skimlight.read.pdf.line import Line


class Spelling:
    """Whether a hyphen at a line's end belongs to the word, going by how the document spells it elsewhere."""

    def __init__(self, lines: list[Line]) -> None:
        # The first and last words of a line may be halves.
        inner = " ".join(line.text.partition(" ")[2].rpartition(" ")[0] for line in lines).lower()
        self._words = Counter(map(str.strip, inner.split(), repeat(".,;:()“”\"'")))
        self._first_parts = {word.partition("-")[0] for word in self._words if "-" in word}
        breaks = [(line.text, after.text) for line, after in pairwise(lines) if line.text.endswith("-")]
        mended = any(
            (text[:-1].rpartition(" ")[2] + first_word(after)).lower() in self._words for text, after in breaks
        )
        compounds = sum(times for word, times in self._words.items() if "-" in word.strip("-"))
        by_chance = len(lines) * compounds / max(1, self._words.total())
        # Browsers and word processors seldom hyphenate: their lines end in no more hyphens than compounds explain.
        self._hyphenates = mended or by_chance < 1 or len(breaks) > 4 * by_chance

    def is_one_word(self, before: str, after: str) -> bool:
        if not (before[-1:].isalpha() and (after[0].islower() or (before + after).isupper())):
            return False
        before, after = before.lower().lstrip("(“\"'"), after.lower().rstrip(".,;:)”\"'")
        joined, hyphenated = self._words[before + after], self._words[f"{before}-{after}"]
        if joined or hyphenated:
            return joined >= hyphenated
        is_word = len(before) > 3 and (before in self._first_parts or before in self._words)
        return self._hyphenates and not ("-" in before + after or (is_word and len(after) > 3 and after in self._words))
