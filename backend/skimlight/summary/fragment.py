"""Text directives (https://wicg.github.io/scroll-to-text-fragment/) that lead a browser to one sentence.

A browser takes the first match, whatever its case, and only between the edges of words.
"""

import re
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple
from urllib.parse import quote

_SHORT = 80  # characters, up to which a sentence is quoted whole
_EDGE = 20  # characters that the start or end of a longer one should have
_BEFORE_FOOTNOTES = frozenset(',;:.!?)]"”»，、；：。！？）」》،؛')
_is_raised = re.compile("[²³¹⁰-₎ʰ-ʸˡ-ˣᵃ-ᶻ⁄]").search


class Surroundings(NamedTuple):
    earlier: str
    """The page's text before the sentence, in lower case."""
    previous: list[str]
    """The tokens of the sentence before, if that is in the same paragraph."""
    following: list[str]


def text_directive(tokens: list[str], around: Surroundings, marks_dropped: bool) -> str:
    """What follows `text=`. Where footnote marks were dropped, it quotes only words that no mark is likely to part."""
    whole = "".join(tokens)
    if _is_raised(whole) and (runs := _level_runs(tokens)):
        if len(runs) == 1:
            return text_directive(runs[0], Surroundings(around.earlier, [], []), marks_dropped)
        start = _ends(runs[0], around.earlier, marks_dropped)[0]
        return ",".join(map(_escape, [start, next(_pieces(runs[-1], from_end=True, within_clause=marks_dropped))]))
    if marks_dropped:
        tokens = tokens[: max((at + 1 for at, token in enumerate(tokens) if token[0].isalnum()), default=None)]
    parts = [whole] if len(whole) <= _SHORT and not marks_dropped else _ends(tokens, around.earlier, marks_dropped)
    if parts[0].lower() not in around.earlier or marks_dropped:
        return ",".join(map(_escape, parts))
    prefix, suffix = next(_pieces(around.previous, from_end=True)), next(_pieces(around.following))
    if prefix and not _is_raised(prefix):
        return ",".join([f"{_escape(prefix)}-", *map(_escape, parts)])
    return _escape(whole) + (f",-{_escape(suffix)}" if suffix and not _is_raised(suffix) else "")


def _level_runs(tokens: list[str]) -> list[list[str]]:
    """The words between superscripts and their bases. The page may write 10⁶ so, or as 10<sup>6</sup>."""
    is_level = [not _is_raised(token + following[:1]) for token, following in pairwise([*tokens, ""])]
    runs = []
    for level, places in groupby(range(len(tokens)), is_level.__getitem__):
        if level and (worded := [place for place in places if tokens[place][0].isalnum()]):
            runs.append(tokens[worded[0] : worded[-1] + 1])
    return runs


def _ends(tokens: list[str], earlier: str, marks_dropped: bool) -> list[str]:
    """The shortest start that has not occurred before, and the shortest end that does not come too soon."""
    whole = "".join(tokens)
    for start in chain(_pieces(tokens, within_clause=True) if marks_dropped else (), _pieces(tokens)):
        if start.lower() not in earlier:
            break
    rest = whole[len(start) :].lower()
    for end in _pieces(tokens, from_end=True, within_clause=marks_dropped):
        if len(end) < len(rest) and rest.find(end.lower()) == len(rest) - len(end):
            return [start, end]
    return [start if marks_dropped else whole]


def _pieces(tokens: list[str], from_end: bool = False, within_clause: bool = False) -> Iterator[str]:
    """Ever longer runs of tokens from one end of a sentence, each stopping at a word. There is always one."""
    run = longest = ""
    for token in tokens[:-80:-1] if from_end else tokens[:80]:
        if within_clause and longest and token in _BEFORE_FOOTNOTES:
            break
        run = token + run if from_end else run + token
        if token[0].isalnum():
            longest = run
            if len(run.encode()) >= _EDGE:
                yield run
    if len(longest.encode()) < _EDGE:
        yield longest or run


def _escape(piece: str) -> str:
    return quote(piece, safe="").replace("-", "%2D")
