"""What a document's styles say about the text that has them."""

import re
from typing import NamedTuple

from lxml.etree import _Attrib
from lxml.etree import _Element as Element

from skimlight.document import Role

# Built-in styles keep their English names in the file, whatever language Word speaks.
_ROLES: dict[str, Role] = {
    "title": "heading",
    "subtitle": "byline",
    "author": "byline",
    "date": "byline",
    "caption": "caption",
    "bibliography": "caption",
    "quote": "quote",
    "intense quote": "quote",
    "html preformatted": "code",
    "source code": "code",
    "code": "code",
}
_CONTENTS = re.compile(r"toc (\d|heading)|table of figures|index \d")


class Style(NamedTuple):
    role: Role = "paragraph"
    level: int = 0
    hidden: bool = False
    is_title: bool = False
    raised: bool = False


def value_of(attributes: dict[str, str] | _Attrib, name: str = "val") -> str:
    """An attribute in any namespace, since strict and transitional documents use different ones."""
    return next((str(value) for key, value in attributes.items() if str(key).endswith(f"}}{name}")), "")


def is_on(attributes: dict[str, str] | _Attrib) -> bool:
    return value_of(attributes) not in ("0", "false", "off")


def with_outline_level(style: Style, level: str) -> Style:
    """Levels count from 0, and 9 means body text."""
    if re.fullmatch("[0-8]", level):
        return style._replace(role="heading", level=min(int(level) + 1, 6))
    return style._replace(role="paragraph", level=0) if style.role == "heading" and not style.is_title else style


def read_styles(root: Element) -> dict[str, Style]:
    elements = {value_of(element.attrib, "styleId"): element for element in root.iterfind("{*}style")}

    def resolve(identifier: str, depth: int) -> Style:
        element = elements.get(identifier)
        if element is None or depth > 8:
            return Style()
        parent = element.find("{*}basedOn")
        return _refined(Style() if parent is None else resolve(value_of(parent.attrib), depth + 1), element)

    return {identifier: resolve(identifier, 0) for identifier in elements}


def _refined(style: Style, element: Element) -> Style:
    named = element.find("{*}name")
    name = "" if named is None else value_of(named.attrib).lower()
    if element.find("{*}pPr/{*}numPr") is not None and style.role == "paragraph":
        style = style._replace(role="item")
    if (outline := element.find("{*}pPr/{*}outlineLvl")) is not None:
        style = with_outline_level(style, value_of(outline.attrib))
    if (vanish := element.find("{*}rPr/{*}vanish")) is not None:
        style = style._replace(hidden=is_on(vanish.attrib))
    if (alignment := element.find("{*}rPr/{*}vertAlign")) is not None:
        style = style._replace(raised=value_of(alignment.attrib) == "superscript")
    if re.fullmatch("heading [1-9]", name):
        return with_outline_level(style, str(int(name[-1]) - 1))._replace(is_title=False)
    if name in _ROLES:
        return Style(_ROLES[name], int(name == "title"), style.hidden, is_title=name == "title")
    return style._replace(hidden=True) if _CONTENTS.fullmatch(name) else style
