"""The zip archive that a Word document or an EPUB is, opened so that its parts cannot exhaust memory."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from html.entities import name2codepoint
from typing import IO

from lxml import etree

from skimlight.errors import TooLargeError, UnreadableError

# Books often use the entities of HTML, such as &nbsp;, which XML lacks.
_ENTITIES = {f"&{name};".encode(): b"&#%d;" % code for name, code in name2codepoint.items()}
_SMALL_BYTES = 10_000_000
_PACKING = 100
"""XML packs to about a twentieth. A large archive that packs better than this is made to waste time."""


class Archive:
    """`most_bytes` limits what all the parts that are read may unpack to, together."""

    def __init__(self, file: zipfile.ZipFile, most_bytes: int) -> None:
        self._file, self._most_bytes = file, most_bytes
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in file.infolist()}
        self._packed = self._unpacked = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def open(self, name: str, *, is_small: bool = False) -> IO[bytes]:
        part = self._parts[name.lower()]
        # The stated size can be trusted: zipfile reads no further.
        self._packed += part.compress_size
        self._unpacked += part.file_size
        allowed = min(self._most_bytes, max(_SMALL_BYTES, self._packed * _PACKING))
        if self._unpacked > allowed or (is_small and part.file_size > _SMALL_BYTES):
            raise TooLargeError("file-too-complex", "The file unpacks to too much data. Save a part of it.")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged()
        return self._file.open(part)

    def tree(self, name: str) -> etree._Element:
        """A small XML part, whole. It is empty if the archive lacks it."""
        if name not in self:
            return etree.Element("none")
        with self.open(name, is_small=True) as part:
            xml = re.sub(rb"&\w+;", lambda entity: _ENTITIES.get(entity[0], entity[0]), part.read())
        return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


@contextmanager
def open_archive(data: bytes, most_bytes: int) -> Iterator[Archive]:
    """Within it, a missing part, a broken one and malformed XML all raise `damaged-file`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as file:
            yield Archive(file, most_bytes)
    except (zipfile.BadZipFile, zlib.error, SyntaxError, EOFError, ValueError, LookupError, RuntimeError) as error:
        raise damaged() from error


def damaged() -> UnreadableError:
    return UnreadableError("damaged-file", "The file is damaged. Download or save it again.")
