"""The folder that a browser loads the extension from, and the extension's ids."""

import base64
import hashlib
import json
from contextlib import suppress
from pathlib import Path

from skimlight.errors import SkimlightError
from skimlight.folders import HOME_VARIABLE, IS_CHECKOUT, SHIPPED_EXTENSION, data_folder

_INVENTORY = ".skimlight-files"  # in the copy: the files that are ours to replace or delete


def extension_folder() -> Path:
    """A checkout's own folder. An installed package moves when it is upgraded, so it gives a copy."""
    return SHIPPED_EXTENSION if IS_CHECKOUT else data_folder() / "extension"


def refresh_extension_folder() -> None:
    """Brings the copy up to date, touching only what differs, since a browser may be running it."""
    if IS_CHECKOUT:
        return
    folder = extension_folder()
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


def remove_extension_copy() -> Path | None:
    """Deletes the files that Skimlight copied, and no others. Returns their folder, if there were any."""
    folder = data_folder() / "extension"
    if not (folder / _INVENTORY).is_file():
        return None
    for name in {*(folder / _INVENTORY).read_text(encoding="utf-8").splitlines(), _INVENTORY} & _names(folder):
        (folder / name).unlink()
    for path in sorted([folder, *folder.rglob("*")], reverse=True):
        with suppress(OSError):  # it still holds a file of the user's
            path.rmdir()
    return folder


def outdated_files() -> list[str]:
    """The names of the files that are missing from the copy, or differ from the shipped ones."""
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
