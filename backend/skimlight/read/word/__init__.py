"""Word documents (.docx)."""

from itertools import groupby

from skimlight.document import Block, Notice, Page
from skimlight.errors import UnreadableError
from skimlight.read.tidy import tidy
from skimlight.read.word.body import BodyReader
from skimlight.read.word.package import open_package
from skimlight.read.word.styles import read_styles

# Some exporters wrap a web page in a Word file, and leave it to Word to convert.
_EMBEDDED = Notice(
    "embedded-text", "Text that the Word file holds in another format was not read. Open it in Word and save it again."
)


def read_word(data: bytes) -> Page:
    with open_package(data) as package:
        body = BodyReader(read_styles(package.tree("word/styles.xml")))
        package.stream(package.main_part(), body)
        stated_title = tidy(package.tree("docProps/core.xml").findtext("{*}title") or "")
    if body.embeds_files and not body.blocks:
        raise UnreadableError("unsupported-type", _EMBEDDED.message)
    blocks: list[Block] = []
    for role, run in groupby(body.blocks, lambda block: block.role):
        alike = list(run)
        blocks += [Block("\n".join(block.text for block in alike), role)] if role in ("table", "code") else alike
    opening = blocks[0].text if blocks and blocks[0].role == "heading" else ""
    # The title among the file's properties is often left over from a template.
    return Page(
        tuple(blocks),
        body.title or stated_title or opening,
        format="word",
        notices=(_EMBEDDED,) if body.embeds_files else (),
    )
