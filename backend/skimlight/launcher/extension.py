"""The extension's files: where they ship, where a browser should load them from, and their ids."""

import base64
import hashlib
import json
from pathlib import Path

from skimlight.folders import data_folder

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = _PACKAGE / "extension"
SHIPPED_EXTENSION = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "extension"


def extension_folder() -> Path:
    """A checkout's own folder. An installed package moves when it is upgraded, so it gives a copy."""
    return data_folder() / "extension" if SHIPPED_EXTENSION == _IN_WHEEL else SHIPPED_EXTENSION


def refresh_extension_folder() -> None:
    """Brings the copy up to date, touching only what differs, since a browser may be running it."""
    folder = extension_folder()
    if folder == SHIPPED_EXTENSION:
        return
    wanted = {folder / file.relative_to(SHIPPED_EXTENSION): file for file in _files(SHIPPED_EXTENSION)}
    for stale in _files(folder) - set(wanted):
        stale.unlink(missing_ok=True)
    for copy, original in wanted.items():
        content = original.read_bytes()
        if not copy.exists() or copy.read_bytes() != content:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)


def _files(folder: Path) -> set[Path]:
    return {path for path in folder.rglob("*") if path.is_file()}


def extension_ids() -> tuple[str, str]:
    """Chromium's, which is the hash of the manifest's key spelled in the letters a to p, and Firefox's."""
    manifest = json.loads((SHIPPED_EXTENSION / "manifest.json").read_bytes())
    digits = hashlib.sha256(base64.b64decode(manifest["key"])).hexdigest()[:32]
    chromium = "".join(chr(ord("a") + int(digit, 16)) for digit in digits)
    return chromium, manifest["browser_specific_settings"]["gecko"]["id"]
