import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import skimlight
from tests.backend_process import run_command, running_backend
from tests.samples import HTML, TITLE

ROOT = Path(__file__).parents[1]


def test_the_wheel_runs_outside_the_checkout_and_its_extension_outlasts_it(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    env = {"PYTHONPATH": str(tmp_path / "site"), "SKIMLIGHT_HOME": str(tmp_path / "home")}
    stale = tmp_path / "home/extension/from-an-older-release.js"
    stale.parent.mkdir(parents=True)
    stale.touch()
    stale.with_name(".skimlight-files").write_text(stale.name)
    with running_backend(env=env) as backend:
        assert backend.post("summary", document={"html": HTML})[1]["title"] == TITLE
        folder = Path(backend.setup()["extension_folder"])
    assert "evaluate" in run_command("--help", env=env).stdout
    shutil.rmtree(tmp_path / "site")
    assert (folder, stale.exists()) == (stale.parent, False)
    assert json.loads((folder / "manifest.json").read_bytes())["version"] == skimlight.__version__


def test_each_store_gets_only_its_own_manifest_keys(tmp_path):
    subprocess.run([sys.executable, ROOT / "backend/tools/build_archives.py", tmp_path], check=True)
    chromium, firefox = (
        json.loads(zipfile.Path(file, "manifest.json").read_bytes()) for file in sorted(tmp_path.iterdir())
    )
    assert "key" not in chromium | firefox
    assert ("side_panel" in chromium, "sidebar_action" in chromium, "scripts" in chromium["background"]) == (
        True,
        False,
        False,
    )
    assert ("side_panel" in firefox, "sidebar_action" in firefox, "scripts" in firefox["background"]) == (
        False,
        True,
        True,
    )
