"""Turns a file's bytes into text."""

import re

import webencodings

from skimlight.document import Notice
from skimlight.errors import UnreadableError

_CHARSET = re.compile(r"(?ai);\s*charset\s*=\s*[\"']?([\w.:-]+)")
# chardet follows other declarations itself, but gives up UTF-8 for one bad byte.
_DECLARES_UTF8 = re.compile(
    rb"(?is)\xef\xbb\xbf|\s*(?=<).*?<(meta|\?xml)\s[^<>]*(charset|encoding)\s*=\s*[\"']?utf-?8\b"
)
_SURE = 0.75
"""chardet is at least this sure of valid Unicode, and of a declaration that fits the bytes."""


def decode(data: bytes, content_type: str = "") -> tuple[str, tuple[Notice, ...]]:
    """The text, with the notice `guessed-encoding` if its letters may be wrong."""
    charset = _CHARSET.search(content_type)
    stated = (charset and webencodings.lookup(charset[1])) or (_DECLARES_UTF8.match(data[:4096]) and webencodings.UTF8)
    if stated:
        text, used = webencodings.decode(data, stated)
        non_ascii = len(text) - len(text.encode("ascii", "ignore"))
        return text, _doubt(used.name) if text.count("\ufffd") * 4 > non_ascii else ()
    import chardet

    found = chardet.detect(data, max_bytes=len(data), prefer_superset=True)
    if found["encoding"] is None:
        raise UnreadableError("unsupported-type", "Skimlight cannot read this file, which is not text.")
    return data.decode(found["encoding"], "replace"), _doubt(found["encoding"]) if found["confidence"] < _SURE else ()


def _doubt(encoding: str) -> tuple[Notice, ...]:
    message = f"The file's encoding is in doubt. It was read as {encoding.upper()}, so some letters may be wrong."
    return (Notice("guessed-encoding", message, encoding=encoding.upper()),)
