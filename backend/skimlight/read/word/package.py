"""The zip archive of XML parts that a Word document is, opened so that no part can exhaust memory."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from skimlight.errors import NothingToSummarizeError, TooLargeError, UnreadableError

_BODY_BYTES = 200_000_000
_SIDE_PART_BYTES = 10_000_000
_PACKING = 100
"""Word's XML packs to about a twentieth. A large part that packs better than this is made to waste time."""


class Listener(Protocol):
    def start(self, tag: str, attributes: dict[str, str], /) -> object: ...
    def data(self, text: str, /) -> None: ...
    def end(self, tag: str, /) -> object: ...


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}

    def main_part(self) -> str:
        links = self.tree("_rels/.rels")
        named = (link.get("Target", "") for link in links if link.get("Type", "").endswith("/officeDocument"))
        name = next(named, "word/document.xml").lstrip("/").lower()
        if not name.startswith("word/"):
            raise _not_word()
        if name not in self._parts:
            raise _damaged() if len(links) else _not_word()
        return name

    def tree(self, name: str) -> Element:
        """A small part, whole. It is empty if the document lacks it."""
        if name not in self._parts:
            return Element("none")
        builder = TreeBuilder()
        self.stream(name, builder, _SIDE_PART_BYTES)
        return builder.close()

    def stream(self, name: str, listener: Listener, most_bytes: int = _BODY_BYTES) -> None:
        part = self._parts[name]
        # The stated size can be trusted: zipfile reads no further.
        if part.file_size > min(most_bytes, max(_SIDE_PART_BYTES, part.compress_size * _PACKING)):
            raise TooLargeError("file-too-complex", "The Word file unpacks to too much data. Save a part of it.")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _damaged()
        parser = XMLParser(target=_WithoutDoctype(listener))
        with self._archive.open(part) as file:
            while chunk := file.read(1 << 20):
                parser.feed(chunk)
        parser.close()


class _WithoutDoctype:
    """Word never writes a document type, and one could define entities that expand without end."""

    def __init__(self, listener: Listener) -> None:
        self.start, self.data, self.end = listener.start, listener.data, listener.end

    def doctype(self, *_: object) -> None:
        raise _damaged()


@contextmanager
def open_package(data: bytes) -> Iterator[Package]:
    if not data.startswith(b"PK"):
        # Both old documents and encrypted new ones are OLE files.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise NothingToSummarizeError("encrypted-file", "The file has a password. Save a copy without one.")
        raise _not_word()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield Package(archive)
    except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, ValueError, LookupError, RuntimeError) as error:
        raise _damaged() from error


def _damaged() -> UnreadableError:
    return UnreadableError("damaged-file", "The Word file is damaged. Download or save it again.")


def _not_word() -> UnreadableError:
    return UnreadableError(
        "unsupported-type", "Of office files and archives, Skimlight reads only .docx. Save it as .docx or PDF."
    )
