"""Tells the elements that are certainly no part of the text: hidden, struck out, or marked as a menu or a footer."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from skimlight.read.html.dom.hints import STRIKING
from skimlight.read.html.dom.outline import SURROUNDINGS
from skimlight.read.html.dom.style_rules import struck_by, unconditional

Attributes = dict[str, str | None]

NOT_TEXT = frozenset(
    {"-comment", "script", "style", "svg", "img", "picture", "source", "link", "meta", "input", "select", "textarea"}
    | {"template", "iframe", "object", "embed", "video", "audio", "canvas", "map", "datalist", "noembed", "noframes"}
    | {"title", "rp", "annotation", "annotation-xml", "progress", "meter"}
)
STRUCK = frozenset({"del", "s", "strike"})
_UNREAD = (
    "script, style, svg, select, textarea, del, s, strike, [hidden], [style*='display:none'], [style*='display: none']"
)
_SURROUNDING_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "menu", "search", "tooltip"})
_HIDES = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top|text-indent)\s*:\s*-\d{4}|line-through|"
    r"clip\s*:\s*rect\((?:[01](?:px)?[ ,]*){4}\)"
)
_FADES = re.compile(r"(?<![\w-])(?:font-size|opacity)\s*:\s*0(?:px)?\s*(?:[;!]|$)")
_PANEL = re.compile("accordion|collapse|expander|faq|tab[-_]*(?:pane|item|content)", re.I)
_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_ONE_NAME = re.compile(r"[a-z]*[.#][a-zA-Z_][\w-]*", re.A)
_LONGEST_SHEET = 4000
_MOST_RULES = 10


def is_hidden(node: LexborNode, attributes: Attributes, by_class: bool, reveal: bool) -> bool:
    """Whether it is hidden or struck out. With `reveal`, a whole article that waits for a script to show it is not."""
    style = (attributes.get("style") or "").lower()
    # React streams the parts of a page in hidden elements, named S:0 and on, and then moves them into place.
    is_marked = attributes.get("hidden", "until-found") != "until-found" and (node.id or "")[:2] != "S:"
    # On a container, or beside a transform, these lay out or animate text that is then seen.
    faded = ("opacity" in style or "font-size" in style) and "transform" not in style and _FADES.search(style)
    if not (by_class or is_marked or _HIDES.search(style) or (faded and next(node.iter(), None) is None)):
        return False
    if "line-through" in style or (by_class and not STRIKING.isdisjoint((attributes["class"] or "").split())):
        return True
    if _is_panel(node, attributes):
        return False
    # A sentence cannot do without the formula that is spelled out beside its picture.
    is_formula = node.tag == "span" and node.next and node.next.tag == "img" and node.css_first("math")
    return not (is_formula or (reveal and (by_class or "visibility" in style) and len(node.css("p")) >= 5))


def _is_panel(node: LexborNode, attributes: Attributes) -> bool:
    """Whether it is a tab or a section of an accordion, which is hidden only until its title is clicked."""
    is_named = node.tag in ("div", "section", "dd") and _PANEL.search(attributes.get("class") or "")
    return bool(is_named) or attributes.get("role") in ("tabpanel", "region")


def surrounds_text(node: LexborNode, tag: str, attributes: Attributes, hints: frozenset[str]) -> bool:
    """Whether a block certainly lies around the main text. An aside may be a note within it."""
    is_unspoken = attributes.get("aria-hidden") == "true" and not _is_panel(node, attributes)
    if tag in SURROUNDINGS or attributes.get("role") in _SURROUNDING_ROLES or is_unspoken:
        return not node.css_first("main, h1") and (tag != "aside" or ("note" not in hints and len(node.css("a")) > 3))
    if "menu" not in hints and "footer" not in hints:
        return False
    return not node.css_first("p, h1, br") and ("footer" in hints or bool(node.css_first("a, button")))


def remove_unread(parent: LexborNode) -> None:
    """Readies an element for its text to be taken whole, with its line breaks."""
    for node in reversed(parent.css(f"{_UNREAD}, pre br")):
        if node.mem_id != parent.mem_id:
            node.replace_with("\n" if node.tag == "br" else "")
    # A highlighter may give each line of code an element, and leave the breaks to its style sheet.
    for node in parent.css("pre div + div, pre .line + .line"):
        if (before := node.prev) and before.is_element_node and not before.text().endswith("\n"):
            node.insert_before("\n")


def apply_style_sheets(tree: LexborHTMLParser) -> None:
    """Marks as hidden what the page's own style sheets strike out, or short ones hide. Telling more takes a browser."""
    sheets = [node.text() for node in tree.css("style:not([media]), style[media=screen], style[media=all]")[:20]]
    short = [sheet for sheet in sheets if len(sheet) <= _LONGEST_SHEET and _HIDES.search(sheet)]
    hiding = [
        selector.strip()
        for sheet in short
        for selectors, declarations in _RULE.findall(unconditional(sheet))
        if _HIDES.search(declarations) and "line-through" not in declarations
        for selector in selectors.split(",")
        if _ONE_NAME.fullmatch(selector.strip())
    ]
    # A name that another rule mentions may be shown by that rule.
    certain = [name for name in hiding[:_MOST_RULES] if sum(sheet.count(name) for sheet in sheets) == 1]
    for node in tree.css(", ".join(certain)) if certain else ():
        # A whole page or article is hidden only until a script has run.
        if not node.css_first("h1, article, main") and len(node.css("p")) < 3:
            node.attrs["hidden"] = ""
    for node in struck_by(tree, "".join(sheets)):
        if node.tag not in STRUCK:
            node.attrs["hidden"], node.attrs["style"] = "", "text-decoration: line-through"
