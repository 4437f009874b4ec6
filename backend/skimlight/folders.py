"""Where this install and its few files are. None of them ever holds a page's text or address."""

import filecmp
import os
import re
import shlex
import shutil
import sys
from pathlib import Path, PureWindowsPath

import platformdirs

HOME_VARIABLE = "SKIMLIGHT_HOME"
PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = not (PACKAGE / "extension").is_dir()
SHIPPED_EXTENSION = (PACKAGE.parents[1] if IS_CHECKOUT else PACKAGE) / "extension"


def config_file() -> Path:
    return _folder(platformdirs.user_config_path("skimlight", appauthor=False)) / "config.toml"


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path("skimlight", appauthor=False))


def command_name() -> str:
    """What runs this install of Skimlight from any new terminal. It may hold a path, so keep it out of the API."""
    script = Path(sys.executable).with_name("skimlight.exe" if sys.platform == "win32" else "skimlight")
    if not script.is_file():
        return f"{_for_shell(sys.executable)} -m skimlight"
    # pipx and uv put a link or a copy on PATH. The script itself is there only while its environment is activated.
    on_path = shutil.which("skimlight")
    is_linked = on_path and Path(on_path) != script and filecmp.cmp(on_path, script)
    return "skimlight" if is_linked else _for_shell(str(script))


def _for_shell(path: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(path)
    # PowerShell takes a command that starts with a quote for a string, so only the parts that need it are quoted.
    root, *names = PureWindowsPath(path).parts
    return root + "\\".join(name if re.fullmatch(r"[\w.-]+", name) else f'"{name}"' for name in names)


def _folder(usual: Path) -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or usual).absolute()
