"""Web pages."""

from msgspec.structs import replace

from skimlight.document import Page
from skimlight.read.html.main_text import main_runs
from skimlight.read.html.metadata import described, meta_of
from skimlight.read.html.parse import parse
from skimlight.read.html.roles import blocks_of
from skimlight.read.html.schema import things_of
from skimlight.read.html.walk import outline_of


def read_html(html: str, url: str | None) -> Page:
    tree = parse(html)
    if tree.body is None:
        return Page(format="html")
    outline = outline_of(tree.body)
    page = described(tree, outline, meta_of(tree), things_of(tree), url)
    return replace(page, blocks=tuple(blocks_of(main_runs(outline), outline)))
