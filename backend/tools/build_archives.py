"""Builds the extension's archive for each browser's store: build_archives.py OUTPUT_FOLDER."""

import json
import sys
import zipfile
from pathlib import Path
from typing import Any

from skimlight.folders import SHIPPED_EXTENSION

# What each browser would warn about in the shared manifest. Chrome's store assigns its own key.
_FOREIGN_KEYS = {
    "chromium": ("key", "browser_specific_settings", "sidebar_action", "background.scripts", "action.default_area"),
    "firefox": ("key", "minimum_chrome_version", "side_panel", "background.service_worker"),
}
_FOREIGN_PERMISSIONS = {"chromium": ("menus",), "firefox": ("sidePanel",)}


def manifest_for(browser: str) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((SHIPPED_EXTENSION / "manifest.json").read_bytes())
    for path in _FOREIGN_KEYS[browser]:
        section, _, key = path.rpartition(".")
        (manifest[section] if section else manifest).pop(key, None)
    manifest["permissions"] = [name for name in manifest["permissions"] if name not in _FOREIGN_PERMISSIONS[browser]]
    return manifest


def build_archive(browser: str, folder: Path) -> Path:
    manifest = manifest_for(browser)
    files = {
        path.relative_to(SHIPPED_EXTENSION).as_posix(): path.read_bytes()
        for path in SHIPPED_EXTENSION.rglob("*")
        if path.is_file() and not path.name.startswith(".") and path.suffix != ".ts"
    }
    files["manifest.json"] = json.dumps(manifest, indent=2).encode()
    folder.mkdir(parents=True, exist_ok=True)
    archive = folder / f"skimlight-{manifest['version']}-{browser}.zip"
    with zipfile.ZipFile(archive, "w") as output:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # undated, so that the same source gives the same archive
            entry.external_attr = 0o644 << 16
            output.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return archive


if __name__ == "__main__":
    for name in _FOREIGN_KEYS:
        print(build_archive(name, Path(sys.argv[1])))
