"""Loads a file, an address or standard input for the command line and Python. The server never does."""

import re
import sys
from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from skimlight import __version__
from skimlight.document import Document
from skimlight.errors import InvalidRequestError, TooLargeError
from skimlight.limits import REQUEST_BYTES

_CHUNK_BYTES = 1 << 20
_FETCH_SECONDS = 30


def load(source: str | PathLike[str]) -> Document:
    """The document at an http, https or file address, at a path, or on standard input for `-`."""
    if not isinstance(source, str):
        return load_file(Path(source))
    if source == "-":
        return Document(data=_read(sys.stdin.buffer, "Standard input") if sys.stdin else None)
    try:
        if re.match(r"(?i)https?://", source):
            return _fetch(source)
        if source.lower().startswith("file://"):
            from urllib.request import url2pathname

            source = url2pathname(urlsplit(source).path)
    except OSError, ValueError:
        detail = f"{source} is not a well-formed address. Copy it from the browser."
        raise InvalidRequestError("source-unavailable", detail) from None
    return load_file(Path(source))


def load_file(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = _read(file, str(path))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        advice = "Give the path of a file, or an address that starts with https://."
        raise InvalidRequestError("source-unavailable", f"Cannot read {path}: {cause}. {advice}") from None
    return Document(data=data, url=path.resolve().as_uri())


def _fetch(url: str) -> Document:
    import requests

    headers = {"User-Agent": f"Mozilla/5.0 (compatible; Skimlight/{__version__})"}
    try:
        with requests.get(url, headers=headers, timeout=_FETCH_SECONDS, stream=True) as response:
            response.raise_for_status()
            data = _joined(response.iter_content(_CHUNK_BYTES), url)
    except requests.RequestException as error:
        cause = "no answer" if error.response is None else f"the site answered {error.response.status_code}"
        advice = "Check the address, or open the page in the browser and use the extension."
        raise InvalidRequestError("source-unavailable", f"Cannot fetch {url}: {cause}. {advice}") from None
    return Document(data=data, content_type=response.headers.get("Content-Type"), url=response.url)


def _read(file: BinaryIO, name: str) -> bytes:
    return _joined(iter(partial(file.read, _CHUNK_BYTES), b""), name)


def _joined(chunks: Iterable[bytes], name: str) -> bytes:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > REQUEST_BYTES:
            raise TooLargeError("request-too-large", f"{name} is over {REQUEST_BYTES // 10**6} MB. Split it first.")
    return bytes(data)
