"""Web pages."""

from msgspec.structs import replace

from skimlight.document import Page
from skimlight.read.html.main_text import main_runs
from skimlight.read.html.metadata import described, meta_of
from skimlight.read.html.parse import parse
from skimlight.read.html.roles import Blocks
from skimlight.read.html.schema import things_of, microdata_of, types_of
from skimlight.read.html.thread import read_thread, TYPES
from skimlight.read.html.walk import outline_of


def read_html(html: str, url: str | None) -> Page:
    tree = parse(html)
    if tree.body is None:
        return Page(format="html")
    outline = outline_of(tree.body)
    things = things_of(tree) + microdata_of(tree, frozenset())
    types = {t for thing in things for t in types_of(thing)}
    page = described(tree, outline, meta_of(tree), things, url)
    if posts := read_thread(outline, page.title, url, bool(types & TYPES)):
        return replace(page, kind="thread", blocks=tuple(posts))
    return replace(page, blocks=tuple(Blocks(outline).of(main_runs(outline))))
