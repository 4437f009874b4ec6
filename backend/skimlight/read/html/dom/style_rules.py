"""Finds the elements that a style sheet strikes out."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

_COMMENT_OR_CONDITION = re.compile(
    r"/\*.*?(?:\*/|\Z)|@(?!layer|media screen ?\{)[^@{};]*+\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}", re.S
)
_SELECTOR = re.compile(r"(?:[^,(]|\([^)]*\)?)++")
_STEP = re.compile(r"[\s>+~]*+(?:[^\s>+~(\[]|\([^)]*\)?|\[[^\]]*\]?)++")
_COSTLY = re.compile(r":has\(|\((?:[^\s~]*+[\s~]++){3}", re.I)
_MARK = "data-skimlight-matched"
_MOST_RULES, _MOST_EXCEPTIONS, _LONGEST_SELECTOR = 50, 5, 200


def unconditional(css: str) -> str:
    """The sheet without its comments, and without the rules that hold only in print, at some widths and so on."""
    return _COMMENT_OR_CONDITION.sub("", css)


def struck_by(tree: LexborHTMLParser, css: str) -> Iterator[LexborNode]:
    """What a rule strikes out, unless a narrower form of its selector sets another decoration."""
    # Few such rules match anything, and taking the conditions out of a long sheet is slow.
    if not any(_matches(tree, selector) for selector in _selectors(css, "line-through")[:_MOST_RULES]):
        return
    css = unconditional(css)
    striking = _selectors(css, "line-through")[:_MOST_RULES]
    others = [selector for selector in _selectors(css, "text-decoration") if selector not in striking]
    for selector in striking:
        narrower = [other for other in others if selector in other][:_MOST_EXCEPTIONS]
        spared = {node.mem_id for other in narrower for node in _matches(tree, other)}
        yield from (node for node in _matches(tree, selector) if node.mem_id not in spared)


def _selectors(css: str, declared: str) -> list[str]:
    """Those of the rules that declare this."""
    rules = [rule.rpartition("{") for rule in css.split("}") if declared in rule] if declared in css else []
    lists = [head.rpartition("{")[2].rpartition("*/")[2] for head, _, body in rules if declared in body]
    return [selector.strip() for selectors in lists for selector in _SELECTOR.findall(selectors)]


def _matches(tree: LexborHTMLParser, selector: str) -> list[LexborNode]:
    """Takes one combinator at a time: given `p div div div .x` whole, Lexbor tries every choice of ancestors."""
    steps = _STEP.findall(selector) if len(selector) <= _LONGEST_SELECTOR else []
    if not steps or any(map(_COSTLY.search, steps)):
        return []
    nodes = _select(tree, steps[0])
    for step in steps[1:]:
        marked = nodes
        for node in marked:
            node.attrs[_MARK] = ""
        nodes = _select(tree, f"[{_MARK}]{step}") if marked else []
        for node in marked:
            del node.attrs[_MARK]
    return nodes


def _select(tree: LexborHTMLParser, selector: str) -> list[LexborNode]:
    try:
        return tree.css(selector)
    except SelectolaxError:  # such as ::before
        return []
