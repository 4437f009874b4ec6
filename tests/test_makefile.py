"""`make run`, with small scripts in place of Python, pip and Skimlight."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

# Like a real environment's, its scripts name the place where they were made.
PYTHON = r"""#!/bin/sh
case $1 in
  -V) echo "Python 3.99" ;;
  -m) mkdir -p .venv/bin; cp "$0" .venv/bin/python; cp "$0" .venv/bin/pip ;;
  install)
    [ -z "$NO_WHEEL" ] || exit 1
    printf '#!/bin/sh\n"%s/.venv/bin/python" "$@"\n' "$(pwd -P)" > .venv/bin/skimlight; chmod +x .venv/bin/skimlight ;;
  serve) echo "serving from $0" ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "my checkout"
    folder.mkdir()
    (folder / "pyproject.toml").touch()
    shutil.copy(Path(__file__).parents[1] / "Makefile", folder)
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o700)
    return folder


def make_run(folder, **variables):
    env = {"PATH": os.environ["PATH"], "PYTHON": str(folder.with_name("python")), **variables}
    return subprocess.run(["make", "run"], cwd=folder, env=env, capture_output=True, text=True)


def test_the_environment_is_made_anew_only_once_the_checkout_has_moved(checkout):
    assert "-m venv" in make_run(checkout).stdout
    assert "-m venv" not in make_run(checkout).stdout
    moved = checkout.rename(checkout.with_name("moved"))
    assert f"serving from {moved.resolve()}/" in make_run(moved).stdout


def test_a_python_that_a_library_lacks_a_build_for_is_named(checkout):
    ran = make_run(checkout, NO_WHEEL="1")
    assert (ran.returncode, "no build for Python 3.99" in ran.stderr, (checkout / ".venv").exists()) == (2, True, False)
