"""Word documents (.docx). They do not go through HTML, as converters show hidden text and drop equations."""

from itertools import groupby

from skimlight.document import Block, Notice, Page
from skimlight.errors import NothingToSummarizeError, UnreadableError
from skimlight.read.archive import Archive, open_archive
from skimlight.read.tidy import tidy
from skimlight.read.word.body import Body
from skimlight.read.word.styles import read_styles

_MOST_BYTES = 200_000_000
_OTHER_TYPE = "Of office files and archives, Skimlight reads only .docx and .epub. Save it as .docx or PDF."
# Some exporters wrap a web page in a Word file, and leave it to Word to convert.
_EMBEDDED = Notice(
    "embedded-text", "Text that the Word file holds in another format was not read. Open it in Word and save it again."
)


def read_word(data: bytes) -> Page:
    """The body's text. Any other office file or archive raises `unsupported-type`."""
    if not data.startswith(b"PK"):
        # Both old documents and encrypted new ones are OLE files.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise NothingToSummarizeError("encrypted-file", "The file has a password. Save a copy without one.")
        raise UnreadableError("unsupported-type", _OTHER_TYPE)
    with open_archive(data, _MOST_BYTES) as package:
        with package.open(_main_part(package)) as xml:
            body = Body(xml, read_styles(package.tree("word/styles.xml")))
        stated_title = tidy(package.tree("docProps/core.xml").findtext("{*}title") or "")
    if body.embeds_files and not body.blocks:
        raise UnreadableError("unsupported-type", _EMBEDDED.message)
    blocks: list[Block] = []
    for role, run in groupby(body.blocks, lambda block: block.role):
        alike = list(run)
        blocks += [Block("\n".join(block.text for block in alike), role)] if role in ("table", "code") else alike
    opening = blocks[0].text if blocks and blocks[0].role == "heading" else ""
    # The title among the file's properties is often left over from a template.
    title = body.title or stated_title or opening
    return Page(tuple(blocks), title, format="word", notices=(_EMBEDDED,) if body.embeds_files else ())


def _main_part(package: Archive) -> str:
    links = package.tree("_rels/.rels").findall("{*}Relationship")
    named = (link.get("Target", "") for link in links if link.get("Type", "").endswith("/officeDocument"))
    name = next(named, "word/document.xml").lstrip("/").lower()
    if not name.startswith("word/") or not (links or name in package):
        raise UnreadableError("unsupported-type", _OTHER_TYPE)
    return name
