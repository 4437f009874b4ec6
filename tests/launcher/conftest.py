import shutil
from pathlib import Path

import pytest

import skimlight
from skimlight.folders import SHIPPED_EXTENSION
from tests.backend_process import free_port, run_command
from tests.launcher.browser_side import move_home


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    return move_home(tmp_path / "a user's hömé", monkeypatch)


@pytest.fixture
def port(home):
    port = free_port()
    yield port
    run_command("stop")


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy laid out as a wheel installs it, which the test's commands then run."""
    copy = shutil.copytree(Path(skimlight.__file__).parent, tmp_path / "sité/skimlight")
    shutil.copytree(SHIPPED_EXTENSION, copy / "extension")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    return copy
