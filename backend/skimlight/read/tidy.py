"""Text and addresses as every reader hands them on."""

import re
from urllib.parse import urljoin, urlsplit

# Controls, lone surrogates, soft hyphens and byte-order marks. Joiners stay: Persian spells with them.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\ud800-\udfff\ufeff]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")


def tidy(text: str) -> str:
    """The text on one line, without extra spaces or characters that show nothing."""
    text = text.strip()
    if text.isprintable() and "  " not in text:
        return text
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(_INVISIBLE.sub("", text).split())


def letters(text: str) -> str:
    """The text without what may differ between two statements of it: spaces, punctuation and letter case."""
    return _NOT_LETTERS.sub("", text).casefold()


def raised(text: str) -> str:
    """A number that was set as a superscript, kept so, lest 10⁵ become 105."""
    return text.translate(_RAISED)


def safe_url(url: str | None, base: str | None = None, schemes: tuple[str, ...] = ("http", "https")) -> str | None:
    """The absolute address, or None unless it is well formed and of one of the schemes."""
    if not url:
        return None
    try:
        absolute = urljoin(base or "", tidy(url).replace(" ", "%20"))
        parts = urlsplit(absolute)
    except ValueError:
        return None
    return absolute if parts.scheme in schemes and (parts.hostname or parts.scheme == "file") else None
