"""The Page of a search: its results, if it has any."""

from urllib.parse import SplitResult

from selectolax.lexbor import LexborHTMLParser

from skimlight.document import Block, Entry, Page, Search
from skimlight.read.search.engines import Engine
from skimlight.read.search.query import evidence_of
from skimlight.read.search.recognition import answer_the_query, is_article
from skimlight.read.search.repeats import repeated_results
from skimlight.read.search.rules import results_by_rule

_NEVER_RESULTS = (
    "script, style, noscript, template, svg, select, button, nav, aside, dialog, body > header, body > footer, "
    "[role=navigation], [role=complementary], [role=contentinfo], [role=menu], [role=dialog], "
    ".sr-only, .visually-hidden, .screen-reader-text"
)
_HIDDEN = "[hidden], [style*='display:none'], [style*='display: none']"


def results_page(
    tree: LexborHTMLParser, address: SplitResult, query: str, engine: Engine | None, listed: Engine | None
) -> Page | None:
    """`engine` is the one whose markup the page has, and `listed` the one whose address it has."""
    shown = _shown(tree, engine)
    results = results_by_rule(shown, address, engine, query) if engine else []
    if not results:
        reading = repeated_results(shown, address, query)
        if reading is None:
            return None
        results, evidence = reading.results, evidence_of(tree, address, query, listed)
        if is_article(shown, results, evidence) or not answer_the_query(results, reading.first, query, evidence):
            return None
    results = _each_once(results)
    name = engine.name if engine else (address.hostname or "").removeprefix("www.")
    search = Search(name, query, tuple(results), listed=listed is not None and address.scheme == "https")
    blocks = (block for r in results for block in (Block(r.title, "heading", 2), Block(r.snippet, "item")))
    return Page(tuple(block for block in blocks if block.text), query, kind="results", format="html", search=search)


def _each_once(results: list[Entry]) -> list[Entry]:
    """The first result for each address. Where scripts open the results, most share one, which tells nothing."""
    is_placeholder = 2 * len({result.url for result in results}) <= len({result.title for result in results})
    firsts: dict[object, Entry] = {}
    for result in results:
        firsts.setdefault(result if is_placeholder else result.url, result)
    return list(firsts.values())


def _shown(tree: LexborHTMLParser, engine: Engine | None) -> LexborHTMLParser:
    """A copy with only what may be results."""
    shown = tree.clone()
    unwanted = shown.css(f"{_NEVER_RESULTS}, {engine.skip}" if engine and engine.skip else _NEVER_RESULTS)
    # Some pages hide all of their results until a script has run.
    unwanted += [node for node in shown.css(_HIDDEN) if len(node.css("h2 a, h3 a, a h2, a h3")) < 5]
    for node in {node.mem_id: node for node in unwanted if node.tag not in ("html", "body")}.values():
        node.decompose(recursive=False)
    return shown
