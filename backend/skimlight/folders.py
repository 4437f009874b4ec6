"""Where Skimlight keeps its few files. None of them ever holds a page's text or address."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "SKIMLIGHT_HOME"


def config_file() -> Path:
    return _folder(platformdirs.user_config_path("skimlight", appauthor=False)) / "config.toml"


def data_folder() -> Path:
    return _folder(platformdirs.user_data_path("skimlight", appauthor=False))


def _folder(usual: Path) -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or usual).absolute()
