"""A page's title without the site's name, and the heading that shows it."""

import re
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from skimlight.read.html.dom.outline import Box, Line, Outline
from skimlight.read.html.metadata.schema import plain
from skimlight.read.tidy import letters, tidy

_SEPARATOR = re.compile(r"( [-–—·•»«/:]{1,2} | ?[|｜] ?|(?<=[^\x00-\x7f])[_-]+|[_-]+(?=[^\x00-\u33ff]))")
_LOGO = re.compile("logo|brand|masthead|site-?(?:name|title|header)", re.I)
_LONGEST = 500


def title_of(tree: LexborHTMLParser, outline: Outline, meta: dict[str, str], url: str | None) -> str:
    """A heading that gives most of a stated title, or else the title for sharing, or else the <title>."""
    element = tree.css_first("title:not(svg > *)")
    shared, stated = plain(meta.get("og:title"))[:_LONGEST], tidy(element.text())[:_LONGEST] if element else ""
    host = (urlsplit(url or "").hostname or "").removeprefix("www.")
    site = set(map(letters, (meta.get("og:site_name", ""), "", host, *host.split("."))))
    # Some sites share every page under the site's name. Others put that name first, and the page's own last.
    if stated.endswith(shared) and len(stated) > 2 * len(shared) and letters(_SEPARATOR.split(stated)[0]) not in site:
        shared = ""
    titles = {title: _without_site(title, site) for title in (shared, stated) if letters(title) not in site}
    boxes = [box for tag in ("h1", "h2") for box in [box for box in outline.boxes if box.tag == tag][:5]]
    headings = {box: " ".join(line.text for line in outline.lines_in(box))[:_LONGEST] for box in boxes}
    for title, own in titles.items():
        whole, least, opening = letters(title), 0.8 * len(letters(own)), _SEPARATOR.split(title)[0]
        for box, heading in headings.items():
            opens = heading == opening and not (heading.isascii() and " " not in heading) and _is_top(box, outline)
            if (key := letters(heading)) not in site and key in whole and (len(key) >= least or opens):
                return heading
    # The title for sharing is whole where the other one only adds the site's name to it.
    if shared in titles and letters(stated) in {letters(shared) + name for name in site if name}:
        return shared
    tops = (heading for box, heading in headings.items() if _is_top(box, outline))
    return next(iter(titles.values()), "") or next(tops, "") or stated or next(iter(headings.values()), shared)


def headline_of(outline: Outline, title: str) -> Line | None:
    """The heading that shows the title, or else the first top heading that is no link."""
    key = letters(title)
    headings = [line for line in outline.lines if line.box.tag in ("h1", "h2", "h3")]
    titled = (line for line in headings if line.text[:4] == title[:4] and letters(line.text) == key)
    tops = [line for line in headings if line.box.tag == "h1"]
    nearly = (line for line in tops if len(title) > 15 and line.text.startswith(title))
    first = (line for line in tops if line.link_share < 1)
    return min(titled, key=lambda line: line.box.tag, default=None) or next(nearly, None) or next(first, None)


def _is_top(heading: Box, outline: Outline) -> bool:
    """Whether it is a top heading, and not the site's logo."""
    names = " ".join(f"{box.classes} {box.node.id}" for box in (heading, heading.parent) if box and box.tag != "body")
    return heading.tag == "h1" and not (outline.lines[heading.start].href or _LOGO.search(names))


def _without_site(title: str, site: set[str]) -> str:
    """Drops the parts that name the site, or else the short ones after the longest."""
    pieces = _SEPARATOR.split(title)
    parts = pieces[::2]
    if len(parts) > 1 and letters(parts[0]) in site:
        return _without_site("".join(pieces[2:]), site)
    if len(parts) > 1 and (letters(parts[-1]) in site or len(parts[-1]) < max(map(len, parts))):
        return _without_site("".join(pieces[:-2]), site)
    rest, _, last = title.rpartition("：")
    return rest if rest and letters(last) in site else title
