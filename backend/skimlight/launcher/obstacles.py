"""Installs that work in a terminal, but whose launcher a browser cannot run."""

import sys
from pathlib import Path

from skimlight.errors import SkimlightError
from skimlight.folders import PACKAGE, command_name, data_folder

# macOS asks whether the browser may read these, and does not always ask.
_PRIVATE_FOLDERS = ("Documents", "Desktop", "Downloads", "Library/Mobile Documents", "Library/CloudStorage")


def check_browser_access(system: str = sys.platform) -> None:
    """Raises an error that names the obstacle, if this install has one."""
    if system == "win32" and r"\windowsapps\pythonsoftwarefoundation.python." in sys.base_prefix.lower():
        raise _obstacle(
            "This Python is from the Microsoft Store, and Windows hides what it registers from browsers. "
            "In Skimlight's folder, run `uv tool install --managed-python --python 3.13 .` and `skimlight install`."
        )
    if system == "darwin":
        needed = [path.resolve() for path in (Path(sys.prefix), PACKAGE, data_folder())]
        for folder in (Path.home().resolve() / name for name in _PRIVATE_FOLDERS):
            if any(path.is_relative_to(folder) for path in needed):
                raise _obstacle(
                    f"macOS may not let a browser run Skimlight from {folder}. Move it to a folder such as "
                    f"{Path.home() / 'skimlight'}, and run `make run` there."
                )


def _obstacle(cause: str) -> SkimlightError:
    return SkimlightError("unusable-folder", f"{cause} Until then, start the backend with `{command_name()} serve`.")
