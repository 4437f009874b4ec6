"""The text of a paragraph, heading or cell, as a reader sees it."""

import re
from collections import Counter

from lxml.html.defs import tags as html_tags
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from skimlight.read.lines import join_lines
from skimlight.read.tidy import raised, tidy

FOOTNOTE_MARK = r"\[\^[^\]\s]{1,40}\]"
_TIMES = re.compile(r"(?<=\d)\*\*?(?=\d)")
_TAG = re.compile(r"<(/?)([\w-]+)")
_CLOSING_TAG = re.compile(r"</([\w-]+)")
_PLACEHOLDER = re.compile(r"<([\w-]++)[\w -]*>")
_UNSEEN = ("s", "del", "strike", "script", "style")


def times_sign(state: StateInline, silent: bool) -> bool:
    """A rule for the parser: 2*3*4 is a product, where emphasis would leave 234."""
    if sign := _TIMES.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else sign[0]
        state.pos = sign.end()
    return sign is not None


class InlineReader:
    def __init__(self, source: str) -> None:
        self._footnotes = set(re.findall(f"({FOOTNOTE_MARK}):", source))
        self._closed = {name.lower() for name in _CLOSING_TAG.findall(source)}

    def text(self, inline: Token) -> str:
        """Without markup, image descriptions, struck text or the marks of footnotes that exist."""
        lines: list[list[str]] = [[]]
        inside: Counter[str] = Counter()
        for token in inline.children or ():
            if token.type in ("text", "code_inline") or self._is_placeholder(token):
                if not any(map(inside.get, _UNSEEN)):
                    text = token.content if token.type == "code_inline" else self._without_marks(token.content)
                    lines[-1].append(raised(text) if inside["sup"] else text)
                continue
            tag = _TAG.match(token.content) if token.type == "html_inline" else None
            name, nesting = (tag[2].lower(), -1 if tag[1] else 1) if tag else (token.tag, token.nesting)
            if name == "br":
                lines.append([])
            elif not tag or name in self._closed:
                inside[name] = max(0, inside[name] + nesting)
        return join_lines([line for pieces in lines if (line := tidy("".join(pieces)))])

    def _is_placeholder(self, token: Token) -> bool:
        """Such as <your name> or the end of List<String>, which only look like HTML."""
        match = token.type == "html_inline" and _PLACEHOLDER.fullmatch(token.content)
        return bool(match and match[1].lower() not in html_tags and match[1].lower() not in self._closed)

    def _without_marks(self, text: str) -> str:
        return re.sub(FOOTNOTE_MARK, lambda mark: "" if mark[0] in self._footnotes else mark[0], text)
