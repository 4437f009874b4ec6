"""What a page says about itself: title, description, date, language and card."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Page
from skimlight.read.html.dom.outline import HEADINGS, Box, Line, Outline
from skimlight.read.html.metadata.cards import CARD_TYPES, card_of
from skimlight.read.html.metadata.claims import Claims, claims_of
from skimlight.read.html.metadata.schema import Thing, listed, microdata_of, plain, things_of
from skimlight.read.tidy import tidy

_SEPARATOR = re.compile(r"( [-–—·•»«/:]{1,2} | ?[|｜] ?|(?<=[^\x00-\x7f])[_-]+|[_-]+(?=[\u3400-\u9fff]))")
_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)[-/.年]?(\d\d?)[-/.月]?(\d\d?)(?!\d)")
_DATE_IN_PATH = re.compile(r"/(?:19|20)\d\d[-/]\d\d[-/]\d\d(?!\d)")
_DATE_NAMES = ("article:published_time", "datepublished", "date", "pubdate", "publishdate", "dc.date", "dc.date.issued")
_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{2,8}){0,3}")
_LOGO = re.compile("logo|brand|masthead|site-?(?:name|title|header)", re.I)
_LONGEST_TITLE = 500


class Metadata(NamedTuple):
    page: Page
    """As yet without its text. It has a card, and the kind that goes with it, where the page states one."""
    headline: Line | None
    claims: Claims


def metadata_of(tree: LexborHTMLParser, outline: Outline, url: str | None) -> Metadata:
    meta = _meta_contents(tree)
    stated, marked = things_of(tree), microdata_of(tree, CARD_TYPES)
    title = _title(tree, outline, meta, url)
    headline = _headline(outline, title)
    kind, card = card_of(stated, marked, [title, headline.text] if headline else [title], url) or ("article", None)
    language = (tree.root and tree.root.attrs.get("lang")) or meta.get("content-language") or meta.get("og:locale")
    tag = _LANGUAGE.match((language or "").strip().replace("_", "-"))
    page = Page(
        title=title,
        kind=kind,
        card=card,
        format="html",
        description=plain(meta.get("description") or meta.get("og:description")),
        date=next(filter(None, map(_iso_date, _stated_dates(tree, meta, stated + marked, url))), None),
        declared_language=tag[0] if tag else None,
    )
    return Metadata(page, headline, claims_of(stated + marked, meta, page.date, url))


def _meta_contents(tree: LexborHTMLParser) -> dict[str, str]:
    """The contents of the meta elements, by their names in lower case."""
    meta = {}
    for node in reversed(tree.tags("meta")):
        fields = node.attributes
        name = fields.get("property") or fields.get("name") or fields.get("itemprop") or fields.get("http-equiv")
        if name and (content := fields.get("content")):
            meta[name.lower()] = content
    return meta


def _headline(outline: Outline, title: str) -> Line | None:
    """The heading that shows the title."""
    key = letters(title)
    headings = [line for line in outline.lines if HEADINGS.get(line.box.tag, 6) <= 3]
    titled = (
        line for line in headings if line.text == title or (line.text[:4] == title[:4] and letters(line.text) == key)
    )
    tops = [line for line in headings if line.box.tag == "h1"]
    nearly = (line for line in tops if len(title) > 15 and line.text.startswith(title))
    first = (line for line in tops if line.link_share < 1)
    return min(titled, key=lambda line: line.box.tag, default=None) or next(nearly, None) or next(first, None)


def letters(text: str) -> str:
    """The text without what may differ between two statements of it."""
    return re.sub(r"[\W_]+", "", text).casefold()


def _title(tree: LexborHTMLParser, outline: Outline, meta: dict[str, str], url: str | None) -> str:
    element = next((node for node in tree.tags("title") if node.parent and node.parent.tag != "svg"), None)
    stated = [plain(meta.get("og:title")), tidy(element.text()) if element else ""]
    titles = [title[:_LONGEST_TITLE] for title in stated if title]
    address = urlsplit(url or "")
    host = (address.hostname or "").removeprefix("www.")
    site = set(map(letters, (meta.get("og:site_name", ""), host, *host.split("."))))
    front = bool(host) and not address.path.strip("/") and not address.query
    if len(titles) == 2 and not front and _is_sites_name(titles[0], titles[1], site):
        del titles[0]
    headings = [box for box in outline.boxes if box.tag == "h1"][:5] + [b for b in outline.boxes if b.tag == "h2"][:5]
    headlines = [" ".join(line.text for line in outline.lines_in(box))[:_LONGEST_TITLE] for box in headings]
    for title in titles:
        own = _without_site(title, site)
        for headline in headlines:
            key = letters(headline)
            if key not in site and key in letters(title) and len(key) >= 0.8 * len(letters(own)):
                return headline
    if not titles:
        return next(iter(headlines), "")
    # No part is known as the site's name, or all are. Then a top heading that is no logo tells what the page is.
    tops = [
        headline
        for box, headline in zip(headings, headlines, strict=True)
        if box.tag == "h1" and letters(headline) not in site and not _is_logo(box, outline)
    ]
    own, parts = _without_site(titles[0], site), _SEPARATOR.split(titles[0])
    if len(tops) == 1 and letters(own) in site and not front:
        return tops[0]
    if len(tops) == 1 and tops[0] == parts[0] and (" " in parts[0] or not parts[0].isascii()):
        return tops[0]
    # The title for sharing is whole where the other one only adds the site's name to it.
    if len(titles) == 2 and letters(titles[1]) in {letters(titles[0]) + name for name in site if name}:
        return titles[0]
    return own


def _is_logo(heading: Box, outline: Outline) -> bool:
    names = " ".join(f"{box.classes} {box.node.id}" for box in (heading, heading.parent) if box and box.tag != "body")
    return bool(outline.lines[heading.start].href or _LOGO.search(names))


def _is_sites_name(shared: str, title: str, site: set[str]) -> bool:
    """Some sites share every page under the site's name. Others put that name first, and the page's own last."""
    ends_title = title.endswith(shared) and len(title) > 2 * len(shared)
    return letters(shared) in site or (ends_title and letters(_SEPARATOR.split(title)[0]) not in site)


def _without_site(title: str, site: set[str]) -> str:
    """Drops the parts that name the site, or else the short ones after the longest."""
    rest, colon, last = title.rpartition("：")
    if colon and rest and letters(last) in site:
        return rest
    pieces = _SEPARATOR.split(title)
    parts = pieces[::2]
    if len(parts) > 1 and letters(parts[0]) in site:
        return _without_site("".join(pieces[2:]), site)
    if len(parts) > 1 and (letters(parts[-1]) in site or len(parts[-1]) < max(map(len, parts))):
        return _without_site("".join(pieces[:-2]), site)
    return title


def _stated_dates(tree: LexborHTMLParser, meta: dict[str, str], things: list[Thing], url: str | None) -> Iterator[str]:
    yield from (meta[name] for name in _DATE_NAMES if name in meta)
    for thing in things:
        yield from map(plain, listed(thing.get("datePublished") or thing.get("uploadDate")))
    yield from _DATE_IN_PATH.findall(url or "")
    if time := tree.css_first("time[itemprop=datePublished], time[pubdate], article time[datetime]"):
        yield time.attrs.get("datetime") or ""


def _iso_date(text: str) -> str | None:
    found = _DATE.search(text)
    try:
        return date(*map(int, found.groups())).isoformat() if found else None
    except ValueError:
        return None
