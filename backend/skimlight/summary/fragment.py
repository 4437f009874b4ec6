"""Text directives (https://wicg.github.io/scroll-to-text-fragment/) that lead a browser to one sentence.

A browser takes the first match, whatever its case, and only between the edges of words.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple
from urllib.parse import quote

_SHORT = 80  # characters, up to which a sentence is quoted whole
_EDGE = 20  # characters that the start or end of a longer one should have
_BEFORE_FOOTNOTES = frozenset(',;:.!?)]"”»，、；：。！？）」》،؛')


class Surroundings(NamedTuple):
    earlier: str
    """The page's text before the sentence, in lower case."""
    previous: list[str]
    """The tokens of the sentence before, if that is in the same paragraph."""
    following: list[str]


def text_directive(tokens: list[str], around: Surroundings, marks_dropped: bool) -> str:
    """What follows `text=`. Where footnote marks were dropped, it quotes only words that no mark is likely to part."""
    whole = "".join(tokens)
    if marks_dropped:
        tokens = tokens[: max((at + 1 for at, token in enumerate(tokens) if token[0].isalnum()), default=None)]
    parts = [whole] if len(whole) <= _SHORT and not marks_dropped else _ends(tokens, around.earlier, marks_dropped)
    if parts[0].lower() not in around.earlier or marks_dropped:
        return ",".join(map(_escape, parts))
    if around.previous:
        return ",".join([_escape(next(_pieces(around.previous, from_end=True))) + "-", *map(_escape, parts)])
    suffix = ["-" + _escape(next(_pieces(around.following)))] if around.following else []
    return ",".join([_escape(whole), *suffix])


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
