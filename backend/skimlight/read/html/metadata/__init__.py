"""What a page says about itself: title, description, date, language and card."""

import re
from datetime import date
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Page
from skimlight.read.html.dom.outline import Line, Outline
from skimlight.read.html.metadata.cards import CARD_TYPES, card_of
from skimlight.read.html.metadata.claims import Claims, claims_of
from skimlight.read.html.metadata.schema import first, json_ld_of, microdata_of, plain
from skimlight.read.html.metadata.title import headline_of, title_of

_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)[-/.年]?(\d\d?)[-/.月]?(\d\d?)(?!\d)")
_DATE_IN_PATH = re.compile(r"/(?:19|20)\d\d[-/]\d\d[-/]\d\d(?!\d)")
_DATE_NAMES = ("article:published_time", "datepublished", "date", "pubdate", "publishdate", "dc.date", "dc.date.issued")
_DATE_ELEMENT = "time[itemprop=datePublished], time[pubdate], article time[datetime]"
_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{2,8}){0,3}")


class Metadata(NamedTuple):
    page: Page
    """As yet without its text. It has a card, and the kind that goes with it, where the page states one."""
    headline: Line | None
    claims: Claims


def metadata_of(tree: LexborHTMLParser, outline: Outline, url: str | None) -> Metadata:
    meta = {}
    for node in reversed(tree.css("meta[content]")):
        fields = node.attributes
        name = fields.get("property") or fields.get("name") or fields.get("itemprop") or fields.get("http-equiv")
        if name and (content := fields["content"]):
            meta[name.lower()] = content
    stated, marked = json_ld_of(tree), microdata_of(tree, CARD_TYPES)
    title = title_of(tree, outline, meta, url)
    headline = headline_of(outline, title)
    kind, card = card_of(stated, marked, [title, headline.text] if headline else [title], url) or ("article", None)
    dates = [meta[name] for name in _DATE_NAMES if name in meta]
    dates += [first(thing, key) for thing in stated + marked for key in ("datePublished", "uploadDate") if key in thing]
    day = next(filter(None, map(_iso_date, dates + _DATE_IN_PATH.findall(url or ""))), None)
    if not day and (time := tree.css_first(_DATE_ELEMENT)):
        day = _iso_date(time.attrs.get("datetime") or "")
    language = (tree.root and tree.root.attrs.get("lang")) or meta.get("content-language") or meta.get("og:locale")
    tag = _LANGUAGE.match((language or "").strip().replace("_", "-"))
    page = Page(
        title=title,
        kind=kind,
        card=card,
        format="html",
        description=plain(meta.get("description") or meta.get("og:description")),
        date=day,
        declared_language=tag[0] if tag else None,
    )
    return Metadata(page, headline, claims_of(stated + marked, meta, day, url))


def _iso_date(text: str) -> str | None:
    found = _DATE.search(text)
    try:
        return date(*map(int, found.groups())).isoformat() if found else None
    except ValueError:
        return None
