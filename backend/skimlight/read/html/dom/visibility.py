"""Tells the elements that a reader does not see, or sees struck out."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

NOT_TEXT = frozenset(
    {"-comment", "script", "style", "svg", "img", "picture", "source", "link", "meta", "input", "select", "textarea"}
    | {"template", "iframe", "object", "embed", "video", "audio", "canvas", "map", "datalist", "noembed", "noframes"}
    | {"title", "rt", "rp", "annotation", "annotation-xml", "progress", "meter"}
)
STRUCK = frozenset({"del", "s", "strike"})
_HIDES = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top|text-indent)\s*:\s*-\d{4}|line-through")
_FADES = re.compile(r"(?<![\w-])(?:font-size|opacity)\s*:\s*0(?:px)?\s*(?:[;!]|$)")
_COMMENT_OR_CONDITION = re.compile(r"/\*.*?\*/|@[^{};]*+\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}", re.S)
_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_ONE_NAME = re.compile(r"[a-z]*[.#][a-zA-Z_][\w-]*", re.A)
_LONGEST_SHEET = 4000
_MOST_RULES = 10


def is_hidden(node: LexborNode, attributes: dict[str, str | None]) -> bool:
    """Whether its own attributes hide it or strike it out."""
    if "hidden" in attributes:
        # React streams the parts of a page in hidden elements, named S:0 and on, and then moves them into place.
        return attributes["hidden"] != "until-found" and not (attributes.get("id") or "").startswith("S:")
    style = (attributes.get("style") or "").lower()
    # On a container, or beside a transform, these lay out or animate text that is then seen.
    faded = ("opacity" in style or "font-size" in style) and "transform" not in style and _FADES.search(style)
    return bool((faded and next(node.iter(), None) is None) or _HIDES.search(style))


def is_shown_by_script(node: LexborNode) -> bool:
    """Whether a hidden element is a whole article that waits for a script to reveal it."""
    return "visibility" in (node.attrs.get("style") or "") and len(node.css("p")) >= 5


def is_pictured_formula(node: LexborNode) -> bool:
    """Whether a hidden element spells out the formula in the image after it, which its sentence cannot do without."""
    return node.tag == "span" and bool(node.next and node.next.tag == "img" and node.css_first("math"))


def apply_style_sheets(tree: LexborHTMLParser) -> None:
    """Marks as hidden what the page's own short style sheets hide or strike out. Telling more takes a browser."""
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
