"""Word documents (.docx)."""

from itertools import groupby

from skimlight.document import Block, Page
from skimlight.read.tidy import tidy
from skimlight.read.word.body import BodyReader
from skimlight.read.word.package import open_package
from skimlight.read.word.styles import read_styles


def read_word(data: bytes) -> Page:
    with open_package(data) as package:
        body = BodyReader(read_styles(package.tree("word/styles.xml")))
        package.stream(package.main_part(), body)
        stated_title = tidy(package.tree("docProps/core.xml").findtext("{*}title") or "")
    blocks: list[Block] = []
    for role, run in groupby(body.blocks, lambda block: block.role):
        alike = list(run)
        blocks += [Block("\n".join(block.text for block in alike), role)] if role in ("table", "code") else alike
    opening = blocks[0].text if blocks and blocks[0].role == "heading" else ""
    # The title among the file's properties is often left over from a template.
    return Page(tuple(blocks), body.title or stated_title or opening, format="word")
