"""How a Word document's text is formatted: by its styles, and by the properties of a paragraph or a run."""

import re
from typing import NamedTuple

from lxml.etree import _Element as Element

from skimlight.document import Role

# Built-in styles keep their English names in the file, whatever language Word speaks.
_ROLES: dict[str, Role] = {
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
# The properties of a run that matter here, each with the attribute that holds its value.
_FONT_KEYS = dict.fromkeys(("rStyle", "b", "vanish", "strike", "dstrike", "vertAlign"), "val") | {"rFonts": "ascii"}

Font = dict[str, str]
"""The properties of a run of text, by Word's names for them, such as `b` for bold and `vanish` for hidden."""


class Style(NamedTuple):
    font: Font
    role: Role = "paragraph"
    level: int = 0
    is_title: bool = False


PLAIN = Style({})


def name_of(element: Element) -> str:
    """Its tag without the namespace, since strict and transitional documents use different ones."""
    return str(element.tag).rpartition("}")[2]


def value_of(element: Element | None, name: str = "val") -> str:
    """An attribute in any namespace. Empty if it or the element is missing."""
    for key, value in () if element is None else element.items():
        if str(key).endswith(f"}}{name}"):
            return str(value)
    return ""


def font_of(holder: Element) -> Font:
    """The properties that a run or a style states itself."""
    settings = (setting for part in holder.iterchildren("{*}rPr") for setting in part if name_of(setting) in _FONT_KEYS)
    return {name_of(setting): value_of(setting, _FONT_KEYS[name_of(setting)]) for setting in settings}


def is_on(font: Font, name: str) -> bool:
    return font.get(name, "off") not in ("0", "false", "off")


def with_properties(style: Style, holder: Element) -> Style:
    """The style, changed by the numbering and outline level that a paragraph or another style states."""
    numbering, outline = holder.find("{*}pPr/{*}numPr"), value_of(holder.find("{*}pPr/{*}outlineLvl"))
    if re.fullmatch("[0-8]", outline):
        return style._replace(role="heading", level=min(int(outline) + 1, 6))
    if outline and style.role == "heading" and not style.is_title:  # level 9 is body text
        style = Style(style.font)
    is_listed = numbering is not None and value_of(numbering.find("{*}numId")) != "0"
    return style._replace(role="item") if is_listed and style.role == "paragraph" else style


def read_styles(root: Element) -> dict[str, Style]:
    """The styles in styles.xml by their ids, each with what it inherits."""
    elements = {value_of(element, "styleId"): element for element in root.iterfind("{*}style")}

    def resolve(identifier: str, depth: int) -> Style:
        element = elements.get(identifier)
        if element is None or depth > 8:
            return PLAIN
        parent = resolve(value_of(element.find("{*}basedOn")), depth + 1)
        name, font = value_of(element.find("{*}name")).lower(), parent.font | font_of(element)
        if name == "title":
            return Style(font, "heading", 1, is_title=True)
        if re.fullmatch("heading [1-9]", name):
            return Style(font, "heading", min(int(name[-1]), 6))
        if _CONTENTS.fullmatch(name):
            return Style(font | {"vanish": "on"})
        return Style(font, _ROLES[name]) if name in _ROLES else with_properties(parent._replace(font=font), element)

    return {identifier: resolve(identifier, 0) for identifier in elements}
