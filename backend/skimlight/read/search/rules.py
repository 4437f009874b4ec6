"""Reads results by an engine's own markup."""

from urllib.parse import SplitResult

from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Entry
from skimlight.read.search.advertisements import is_labelled_as_paid
from skimlight.read.search.engines import Engine
from skimlight.read.search.links import target_of
from skimlight.read.search.result import entry_of, text_of


def results_by_rule(tree: LexborHTMLParser, address: SplitResult, engine: Engine, query: str) -> list[Entry]:
    entries = []
    seen = set()
    for result in tree.css(engine.result):
        link = result.css_first(engine.link)
        # Where one result's element holds another, both begin with the same link.
        if link is None or link.mem_id in seen:
            continue
        seen.add(link.mem_id)
        target = target_of(link.attrs.get("href"), address)
        title = text_of(result.css_first(engine.title) or link)
        if target and title and not is_labelled_as_paid([result], title, target.url, query):
            snippet = text_of(result.css_first(engine.snippet)) if engine.snippet else ""
            entries.append(entry_of(target, link, title, [result], snippet))
    return entries
