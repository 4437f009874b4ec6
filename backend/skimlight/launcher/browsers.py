"""Where each browser keeps its settings and looks for native-messaging hosts, on each system."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from skimlight.folders import data_folder

HOST_NAME = "skimlight"
_MANIFEST = f"{HOST_NAME}.json"

# The settings folder on Linux, macOS and Windows.
_CHROMIUM_FAMILY = {
    "Chrome": ("google-chrome", "Google/Chrome", "Google/Chrome"),
    "Chrome Beta": ("google-chrome-beta", "Google/Chrome Beta", "Google/Chrome Beta"),
    "Chrome Dev": ("google-chrome-unstable", "Google/Chrome Dev", "Google/Chrome Dev"),
    "Chrome Canary": ("google-chrome-canary", "Google/Chrome Canary", "Google/Chrome SxS"),
    "Chromium": ("chromium", "Chromium", "Chromium"),
    "Edge": ("microsoft-edge", "Microsoft Edge", "Microsoft/Edge"),
    "Brave": ("BraveSoftware/Brave-Browser",) * 3,
    "Vivaldi": ("vivaldi", "Vivaldi", "Vivaldi"),
    "Opera": ("opera", "com.operasoftware.Opera", "Opera Software"),
}
# These look where Chrome does, on the systems named.
_BORROWS_FROM_CHROME = {"linux": ("Opera",), "darwin": ("Brave", "Opera")}
_OWN_REGISTRY_KEYS = {"Chromium": "Chromium", "Edge": r"Microsoft\Edge", "Firefox": "Mozilla"}


class Browser(NamedTuple):
    name: str
    settings_folders: tuple[Path, ...]
    manifest: Path
    registry_key: str | None = None
    """On Windows, the key under HKEY_CURRENT_USER that points to the manifest."""

    @property
    def is_firefox(self) -> bool:
        return self.name == "Firefox"


def present_browsers() -> list[Browser]:
    """Those whose settings folder exists. Unlike Path.is_dir, isdir does not raise where it may not look."""
    return [browser for browser in known_browsers() if any(map(os.path.isdir, browser.settings_folders))]


def known_browsers(system: str = sys.platform) -> list[Browser]:
    """Every supported browser, installed or not."""
    if system == "win32":
        return _on_windows()
    home = Path.home()
    if system == "darwin":
        base, column = home / "Library/Application Support", 1
        firefox = Browser("Firefox", (base / "Firefox",), base / "Mozilla/NativeMessagingHosts" / _MANIFEST)
    else:
        base, column = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config"), 0
        settings = (home / ".mozilla", base / "mozilla/firefox", home / "snap/firefox/common/.mozilla")
        firefox = Browser("Firefox", settings, home / ".mozilla/native-messaging-hosts" / _MANIFEST)
    folders = {name: base / places[column] for name, places in _CHROMIUM_FAMILY.items()}
    lookups = folders | dict.fromkeys(_BORROWS_FROM_CHROME.get(system, ()), folders["Chrome"])
    family = [Browser(name, (folders[name],), lookups[name] / "NativeMessagingHosts" / _MANIFEST) for name in folders]
    return [*family, firefox]


def _on_windows() -> list[Browser]:
    local = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
    folders = {name: local / places[2] for name, places in _CHROMIUM_FAMILY.items()}
    folders["Firefox"] = roaming / "Mozilla/Firefox"
    browsers = []
    for name, folder in folders.items():
        vendor = _OWN_REGISTRY_KEYS.get(name, r"Google\Chrome")
        manifest = data_folder() / ("firefox-host.json" if name == "Firefox" else "chromium-host.json")
        browsers.append(Browser(name, (folder,), manifest, rf"Software\{vendor}\NativeMessagingHosts\{HOST_NAME}"))
    return browsers
