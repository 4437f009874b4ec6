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
  -c) [ ! -e "$0.old" ] ;;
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
    for name in ("Makefile", ".python-version"):
        shutil.copy(Path(__file__).parents[1] / name, folder)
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


def test_an_environment_of_too_old_a_python_is_made_anew(checkout):
    make_run(checkout)
    (checkout / ".venv/bin/python.old").touch()
    assert "-m venv" in make_run(checkout).stdout


def test_too_old_a_python_is_refused_with_the_version_to_install(checkout):
    checkout.with_name("python.old").touch()
    ran = make_run(checkout)
    assert (ran.returncode, "Install Python 3.14" in ran.stderr) == (2, True)


def test_a_python_that_a_library_lacks_a_build_for_is_named(checkout):
    ran = make_run(checkout, NO_WHEEL="1")
    assert (ran.returncode, "no build for Python 3.99" in ran.stderr, (checkout / ".venv").exists()) == (2, True, False)
