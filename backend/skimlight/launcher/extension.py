"""The extension's files: where they ship, where a browser should load them from, and their ids."""

import base64
import hashlib
import json
from pathlib import Path

from skimlight.errors import SkimlightError
from skimlight.folders import HOME_VARIABLE, data_folder

_INVENTORY = ".skimlight-files"  # in the copy: the files that are ours to replace or delete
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
    inventory, present, wanted = folder / _INVENTORY, _names(folder), _names(SHIPPED_EXTENSION)
    if present and _INVENTORY not in present:
        advice = f"Move it, or set {HOME_VARIABLE} to another folder."
        raise SkimlightError("unusable-folder", f"{folder} holds files that Skimlight did not put there. {advice}")
    ours = set(inventory.read_text(encoding="utf-8").splitlines()) if present else set()
    for stale in (ours & present) - wanted:
        (folder / stale).unlink(missing_ok=True)
    if ours != wanted:
        folder.mkdir(parents=True, exist_ok=True)
        inventory.write_text("\n".join(sorted(wanted)), encoding="utf-8")
    for name in outdated_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes((SHIPPED_EXTENSION / name).read_bytes())


def outdated_files() -> list[str]:
    """What the copy lacks, or has in another form."""
    folder = extension_folder()
    return [
        name
        for name in sorted(_names(SHIPPED_EXTENSION))
        if not (folder / name).is_file() or (folder / name).read_bytes() != (SHIPPED_EXTENSION / name).read_bytes()
    ]


def _names(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def extension_ids() -> tuple[str, str]:
    """Chromium's, which is the hash of the manifest's key spelled in the letters a to p, and Firefox's."""
    manifest = json.loads((SHIPPED_EXTENSION / "manifest.json").read_bytes())
    digits = hashlib.sha256(base64.b64decode(manifest["key"])).hexdigest()[:32]
    chromium = "".join(chr(ord("a") + int(digit, 16)) for digit in digits)
    return chromium, manifest["browser_specific_settings"]["gecko"]["id"]
