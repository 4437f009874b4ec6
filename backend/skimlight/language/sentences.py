"""Splits a paragraph into sentences: sentencex proposes the cuts, and the wrong ones are mended here."""

import re
from collections.abc import Iterator
from itertools import accumulate

import sentencex

from skimlight.language.abbreviations import AFTER_TIME, BEFORE_NUMBER, NEVER_LAST, ORDINAL_BY_FULL_STOP
from skimlight.language.run_ons import SHORTEST_RUN_ON, readable_pieces
from skimlight.language.script import THAI, starts_cjk
from skimlight.language.tags import UNKNOWN, base_language
from skimlight.language.terms import stop_words

_HOLDS_WORD = re.compile(r"\w")
_DOTTED_WORD = re.compile(r"[\w.]*")
_FIRST_WORD = re.compile(r"\w*")
_LIST_MARK = re.compile(r"\(?(\d{1,3}(\.\d{1,2})*|[a-zA-Z]|[ivxIVX]{2,4})\.\s*")
_SHORT_WORD_AND_STOP = re.compile(r" ([a-z]{2,4})\. (?=\w)")
_STRANDED_OPENER = re.compile(r"(?<=\s)[\"”»“‘'(\[]+$")
_STRANDED_CLOSER = re.compile(r"[\"”’»')\]]+(\s+|$)|[”’」』）》]+\s*")
_CONSONANTS = re.compile("[b-df-hj-np-tv-xz]+")
_GERMAN_ARTICLE = re.compile(r"(?i)\b(?:[ai]m|vom|beim|zu[mr]|die|das|de[mnrs]) \d+\.$")
_DAY_AND_MONTH = re.compile(r"[0-3]?\d\.[01]?\d")
# "And others", with any citation after it. sentencex takes "[2019]" for a footnote's mark that ends a sentence.
_AND_OTHERS = re.compile(r"\b(al|m\. ?fl|u\. ?a|dkk|ym)\.( ?\[[^\[\]]*\])*$")
_THAI_ABBREVIATION = re.compile(rf"[{THAI}]\.$")  # Thai ends its sentences with a space
_PAIRED_MARKS = dict.fromkeys(map(ord, "\"'“”‘’«»„「」『』()（）[]"), ")")
# sentencex keeps a quotation whole, which reads best up to about this many bytes.
_LONGEST_QUOTATION = 420
_CONTEXT = 40
_STRETCH = 3000


def split_sentences(paragraph: str, language: str) -> list[str]:
    """Joined, the sentences are the paragraph, but for spaces. A paragraph without a word has none."""
    if not _HOLDS_WORD.search(paragraph):
        return []
    language = "en" if language == UNKNOWN else base_language(language)
    sentences = []
    start = 0
    for proposed in sorted({*_proposed_cuts(paragraph, language), *_overlooked_cuts(paragraph, language)}):
        cut = _past_quotation_marks(paragraph, proposed)
        before, after = paragraph[max(start, cut - _CONTEXT) : cut], paragraph[cut : cut + _CONTEXT]
        if _ends_sentence(paragraph[start], before, after, language) and not _LIST_MARK.fullmatch(
            paragraph, start, cut
        ):
            sentences.append(paragraph[start:cut].strip())
            start = cut
    sentences.append(paragraph[start:].strip())
    if len(paragraph) <= SHORTEST_RUN_ON:
        return sentences
    return [piece for sentence in sentences for piece in readable_pieces(sentence) if piece]


def _proposed_cuts(paragraph: str, language: str) -> Iterator[int]:
    """A stretch at a time, since sentencex takes far longer on a long one, and no other thread runs meanwhile."""
    start = 0
    while len(paragraph) - start > _STRETCH:
        # Towards its end, a stretch may lack the mark that closes a quotation.
        cuts = [cut for cut in _cuts_in(paragraph[start : start + _STRETCH], language) if cut < _STRETCH * 3 // 4]
        yield from (start + cut for cut in cuts)
        start += max(cuts, default=_STRETCH // 2)
    yield from (start + cut for cut in _cuts_in(paragraph[start:], language))


def _cuts_in(paragraph: str, language: str) -> Iterator[int]:
    start = 0
    for part in sentencex.segment(language, paragraph):
        start = max(start, paragraph.find(part, start))
        if start:
            yield start
        if len(part) > _LONGEST_QUOTATION // 3 and len(part.encode()) > _LONGEST_QUOTATION:
            inner = sentencex.segment(language, part.translate(_PAIRED_MARKS))
            yield from (start + end for end in accumulate(map(len, inner[:-1])))
        start += len(part)


def _overlooked_cuts(paragraph: str, language: str) -> list[int]:
    """sentencex applies English abbreviations to other languages, in which "hon." or "man." ends a sentence."""
    if language not in ("sv", "id", "ms", "no", "da"):
        return []
    ends = (end for end in _SHORT_WORD_AND_STOP.finditer(paragraph) if paragraph[end.end()].isupper())
    return [end.end() for end in ends if end[1] in stop_words(language) or end[1] in ("maj", "mars")]


def _past_quotation_marks(paragraph: str, cut: int) -> int:
    """The cut, moved so that each quotation mark stays with the words that it touches."""
    if paragraph[cut - 1].isspace():
        return cut
    if opener := _STRANDED_OPENER.search(paragraph, max(0, cut - 4), cut):
        return cut if paragraph[cut : cut + 1].isspace() else opener.start()
    closer = _STRANDED_CLOSER.match(paragraph, cut)
    return closer.end() if closer else cut


def _ends_sentence(initial: str, before: str, after: str, language: str) -> bool:
    if not (_HOLDS_WORD.search(before) and _HOLDS_WORD.search(after)):
        return False
    ending, opening = before.rstrip(), after.lstrip()
    if _always_goes_on(ending, opening, language):
        return False
    if ending[-1] not in ".?!\"”’»')" or starts_cjk(opening) or opening[0] in "「『《【":
        return True
    last = _matched(_DOTTED_WORD.match(ending[::-1]))[::-1].rstrip(".").lower()
    first = _matched(_FIRST_WORD.match(opening))
    if last in NEVER_LAST.get(language, ()) or (last in BEFORE_NUMBER and first[:1].isdigit()):
        return False
    if ending[-1] == "." and (_is_ordinal(ending, last, first, language) or _is_in_time(last, first)):
        return False
    if ending == before and opening == after:
        return _is_missing_space(last, first, opening, language)
    if first.isalpha() and first.islower():
        return initial.islower() or not _runs_into_lower_case(initial, ending[-1], last, language)
    return True


def _always_goes_on(ending: str, opening: str, language: str) -> bool:
    """After a citation, a date before a bracket, a Thai abbreviation, or Japanese speech before its verb."""
    if opening[0].isupper():
        return False
    if ending[-1] in "」』":
        return opening.startswith(("と", "って", "など"))
    if ending[-1] == "]" and (opening[0].islower() or opening[0] in ",;)"):
        return True
    is_date = language in ORDINAL_BY_FULL_STOP and _DAY_AND_MONTH.fullmatch(ending.rpartition(" ")[2][:-1])
    return bool((is_date and opening[0] in "(–-") or _AND_OTHERS.search(ending) or _THAI_ABBREVIATION.search(ending))


def _is_in_time(last: str, first: str) -> bool:
    return last in ("a.m", "p.m") and first in AFTER_TIME


def _is_ordinal(ending: str, last: str, first: str, language: str) -> bool:
    """As in "19. Jahrhundert" or "7.10.". After a number that ends a sentence, a stop word mostly follows."""
    is_number = (last.isdigit() and len(last) <= 2) or _DAY_AND_MONTH.fullmatch(last)
    if not (language in ORDINAL_BY_FULL_STOP and is_number and first.isalpha()):
        return False
    return first.islower() or first.lower() not in stop_words(language) or bool(_GERMAN_ARTICLE.search(ending))


def _runs_into_lower_case(initial: str, mark: str, last: str, language: str) -> bool:
    """True of an abbreviation, and of speech before "she asked". A sentence may well start with numpy."""
    if mark == ".":
        return "." in last or (len(last) <= 4 and last.isalpha() and not _is_short_word(last, language))
    return mark not in "?!" or initial in "-–—"


def _is_short_word(last: str, language: str) -> bool:
    """The stop lists hold abbreviations too, such as "kr"."""
    return last in stop_words(language) and not _CONSONANTS.fullmatch(last)


def _is_missing_space(last: str, first: str, opening: str, language: str) -> bool:
    """Tells `ended.The next` from System.Text and ۳.۵."""
    if not (first.isalpha() and opening[len(first) :].startswith((" ", ",")) and len(last) != 1 and "." not in last):
        return False
    caseless = first.lower() == first.upper()
    return caseless or (first.istitle() and first.lower() in stop_words(language) and len(first) <= 5)


def _matched(match: re.Match[str] | None) -> str:
    return match[0] if match else ""
