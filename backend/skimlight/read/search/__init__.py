"""Search pages: the query and the organic results, by an engine's rule or else by the page's repeated blocks."""

from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Page
from skimlight.read.search.engines import engine_at, engine_behind
from skimlight.read.search.query import may_be_search, query_on_engine, query_on_site


def read_search(tree: LexborHTMLParser, url: str | None) -> Page | None:
    """The page as search results, or None if it is an ordinary page. The tree is left as it is."""
    address = urlsplit(url or "")
    listed = engine_at(address)
    query = query_on_engine(tree, address, listed) if listed else query_on_site(tree, address)
    engine = listed or (engine_behind(tree) if query or may_be_search(address) else None)
    if engine and not (query or listed):
        query = query_on_engine(tree, address, engine)
    if not query:
        return None
    from skimlight.read.search.page import results_page  # slow to import, and most pages have no query

    return results_page(tree, address, query, engine, listed)
