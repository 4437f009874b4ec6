"""Marks what a page's own short style sheets hide. Telling more than that takes a browser."""

import re

from selectolax.lexbor import LexborHTMLParser

_LONGEST_SHEET = 4000
_MOST_RULES = 10
_COMMENT_OR_CONDITION = re.compile(r"/\*.*?\*/|@[^{};]*+\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}", re.S)
_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_HIDES = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|left\s*:\s*-\d{4}")
_ONE_NAME = re.compile(r"[.#][a-zA-Z_][\w-]*", re.A)


def mark_hidden_by_style(tree: LexborHTMLParser) -> None:
    sheets = [node.text() for node in tree.tags("style")[:20] if not node.attrs.get("media")]
    short = [sheet for sheet in sheets if len(sheet) <= _LONGEST_SHEET and _HIDES.search(sheet)]
    hiding = [
        selector.strip()
        for sheet in short
        for selectors, declarations in _RULE.findall(_COMMENT_OR_CONDITION.sub("", sheet))
        if _HIDES.search(declarations)
        for selector in selectors.split(",")
        if _ONE_NAME.fullmatch(selector.strip())
    ]
    # A name that another rule mentions may be shown by that rule.
    certain = [name for name in hiding[:_MOST_RULES] if sum(sheet.count(name) for sheet in sheets) == 1]
    for node in tree.css(", ".join(certain)) if certain else ():
        # A whole page or article is hidden only until a script has run.
        if not node.css_first("h1, article, main") and len(node.css("p")) < 3:
            node.attrs["hidden"] = ""
