"""Where the extension's files are, and the folder that a browser should load them from."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = _PACKAGE / "extension"
SHIPPED_EXTENSION = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "extension"


def extension_folder() -> Path:
    return SHIPPED_EXTENSION
