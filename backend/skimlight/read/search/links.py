"""Where a result's link leads, once the engine's redirect is taken off."""

import base64
import re
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from skimlight.read.search.query import is_search_segment, query_name
from skimlight.read.tidy import safe_url

_REDIRECT = re.compile(r"/(url|goto|link|l|r|ck/a|redir(ect)?|out|away|jump|click|clck/\w+)(\.\w+)?/?|.*/RU=.*")
_ADVERTISEMENT = re.compile(
    r"https?://(([\w.-]+\.)?(googleadservices\.com|doubleclick\.net)/|yabs\.yandex\.|[^/]+/"
    r"(aclk|aclick|y\.js|baidu\.php|pagead/\w+|sspa/click|bill_cpc)\b)"
)


class Target(NamedTuple):
    url: str
    opaque: bool = False


def target_of(href: str | None, page: SplitResult) -> Target | None:
    """None for a link that is no result: an advertisement, another search, or nothing that can be opened."""
    url = safe_url(href, page.geturl())
    if url is None or (href or "").startswith("#"):
        return None
    link = urlsplit(url)
    if _is_on_site(link, page) and _REDIRECT.fullmatch(link.path):
        url = _unwrapped(link) or url
        if urlsplit(url) == link:
            return Target(url, opaque=bool(link.query))
    elif (link.hostname, link.path) == (page.hostname, page.path) and _is_another_search(link, page):
        return None
    return None if _ADVERTISEMENT.match(url) else Target(url.partition("#:~:")[0])


def _is_on_site(link: SplitResult, page: SplitResult) -> bool:
    site = re.sub(r"^((\w+\.)?search|www|html|lite|cn|m)\.", "", page.hostname or "")
    return f".{link.hostname}".endswith(f".{site}")


def _is_another_search(link: SplitResult, page: SplitResult) -> bool:
    """Some sites serve everything from one path, as in `/?s=tides` and `/?p=12`. The query's parameter tells which."""
    own, linked = dict(parse_qsl(page.query)), dict(parse_qsl(link.query))
    if is_search_segment(page.path.rstrip("/").rpartition("/")[2]) or linked.items() <= own.items():
        return True
    asked_by = query_name(own)
    return asked_by in linked if asked_by else bool(query_name(linked))


def _unwrapped(link: SplitResult) -> str | None:
    values = [unquote(segment[3:]) for segment in link.path.split("/") if segment.startswith("RU=")]
    values += [_from_base64(value[2:]) if value.startswith("a1") else value for _, value in parse_qsl(link.query)]
    return next(filter(None, map(safe_url, values)), None)


def _from_base64(text: str) -> str:
    try:
        return base64.urlsafe_b64decode(text + "==").decode()
    except ValueError:
        return ""
