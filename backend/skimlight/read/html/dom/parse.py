"""Parses HTML once, in time and memory that grow in step with its size."""

import re
from collections import Counter, defaultdict

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from skimlight.errors import TooLargeError
from skimlight.read.html.dom.outline import BLOCKS

MOST_TAGS = 2_000_000
_DEEPEST = 400
_DEEPEST_SHADOW = 6
_MOST_STYLINGS = 12
_PROBE = 2000

# Comments and raw text are matched whole, so that what looks like a tag inside them is not counted.
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)|<(/?)([a-z][^\s/<>]*+)[^<>]*+>", re.I | re.S
)
_CROWDED_TAG = re.compile(r"""<[a-zA-Z][^\s<>]*+(?:\s++[^\s<>=]++(?:=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]*+))?+){2001}""")
_NEVER_NEST = re.compile("area|base|br|col|embed|h(?:ead|r)|i(?:mg|nput)|link|meta|option|p|source|t(?:body|[dhr])|wbr")
_ITEMS = frozenset({"li", "dd", "dt"})
# The parser reopens each of these in every later paragraph until it is closed.
_STYLINGS = frozenset({"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"})
_STYLING_WITH_ATTRIBUTES = re.compile(rf"<(?i:{'|'.join(sorted(_STYLINGS))})[\s/]")
_SLOT = re.compile(r'<slot\b(?:[^<>]*? name="([^"]*)")?[^<>]*>(.*?)</slot>', re.S)


def parse(html: str) -> LexborHTMLParser:
    """The page's tree, with declarative shadow roots in place. Raises TooLargeError past the limits."""
    tags = html.count("<")
    if tags > MOST_TAGS:
        raise TooLargeError("page-too-large", f"The page has more than {MOST_TAGS:,} tags. Summarize a part of it.")
    if _has_crowded_tag(html):
        raise TooLargeError("page-too-large", "The page has a tag with over 2,000 attributes. Paste its text instead.")
    # On a smaller page, even the worst nesting takes under a second.
    if tags > 15_000 or (tags > 2_500 and tags * len(_STYLING_WITH_ATTRIBUTES.findall(html)) > MOST_TAGS):
        html = _flatten(html)
    tree = LexborHTMLParser(html.removeprefix("\ufeff"), options=LexborDocumentOptions.WO_EVENTS)
    for _ in range(_DEEPEST_SHADOW):
        if not (roots := tree.css("template[shadowrootmode]")):
            break
        for root in reversed(roots):
            _attach_shadow(root)
    return tree


def _attach_shadow(root: LexborNode) -> None:
    """Gives the host the shadow root's content, with its own children in their slots."""
    host, content = root.parent, (root.html or "").partition(">")[2].removesuffix("</template>")
    root.decompose(recursive=False)
    if host:
        slotted: defaultdict[str, list[str]] = defaultdict(list)
        for child in host.iter(include_text=True):
            slotted[(child.is_element_node and child.attrs.get("slot")) or ""].append(child.html or "")
        host.inner_html = _SLOT.sub(lambda slot: "".join(slotted.pop(slot[1] or "", slot[2])), content)


def _has_crowded_tag(html: str) -> bool:
    """Parsing is quadratic in a tag's attributes. Such a tag is long, so probing the page here and there finds it."""
    place = 0
    while place < len(html):
        end = html.find("<", place) % (len(html) + 1)
        if end - place >= _PROBE and _CROWDED_TAG.match(html, max(0, html.rfind("<", 0, place))):
            # In a script, "a<b" looks like a tag too.
            return any(tag[3] and _CROWDED_TAG.match(tag[0]) for tag in _MARKUP.finditer(html))
        place = end + _PROBE
    return False


def _flatten(html: str) -> str:
    """Drops the tags, but not the text, of absurdly deep elements, on which HTML parsing is quadratic."""
    opened: list[str] = []
    counts: Counter[str] = Counter()
    dropped: Counter[str] = Counter()

    def rewrite(tag: re.Match[str]) -> str:
        name = (tag[3] or "p").lower()
        if name in ("html", "body"):
            counts[name] += 1
            return tag[0] if counts[name] == 1 else ""
        if not tag[3] or (_NEVER_NEST.fullmatch(name) and not (counts["svg"] or counts["math"])):
            return tag[0]
        if not tag[2]:
            if (name in _ITEMS and opened[-1:] == [name]) or (counts["svg"] and tag[0].endswith("/>")):
                return tag[0]
            if len(opened) >= _DEEPEST or (name in _STYLINGS and counts[name] >= _MOST_STYLINGS):
                dropped[name] += 1
                return "<p>" if name in BLOCKS else ""
            counts[name] += 1
            if name not in _STYLINGS:
                opened.append(name)
        elif dropped[name]:
            dropped[name] -= 1
            return "<p>" if name in BLOCKS else ""
        # The end of an inline element does not close a block inside it.
        elif counts[name] and (name in BLOCKS or name in _STYLINGS or opened[-1] not in BLOCKS):
            counts[name] -= 1
            while name not in _STYLINGS and (inner := opened.pop()) != name:
                counts[inner] -= 1
        return tag[0]

    return _MARKUP.sub(rewrite, html)
