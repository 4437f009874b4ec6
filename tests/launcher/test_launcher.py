import io
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import skimlight
from skimlight.launcher.browsers import known_browsers
from skimlight.launcher.extension import SHIPPED_EXTENSION, extension_ids
from skimlight.launcher.messages import framed, read_message
from tests.backend_process import Backend, free_port, run_command, running_backend
from tests.fake_model import fake_model

STORE_ID = "p" * 32
STARTED = {"ok": True, "version": skimlight.__version__}


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "a user's hömé"
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("SKIMLIGHT_HOME", str(home / "skimlight"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    for name in ("Chromium", "Firefox"):
        browser(name).settings_folders[0].mkdir(parents=True)
    return home


@pytest.fixture
def port(home):
    port = free_port()
    yield port
    run_command("stop", "--port", port)


def browser(name, system=sys.platform):
    return next(known for known in known_browsers(system) if known.name == name)


def host_manifest(name):
    return json.loads(browser(name).manifest.read_bytes())


def launch(port):
    """Does what a browser does."""
    ran = subprocess.run([host_manifest("Chromium")["path"]], input=framed({"port": port}), capture_output=True)
    return read_message(io.BytesIO(ran.stdout))


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_install_says_what_it_wrote_and_uninstall_removes_it(home):
    said = run_command("install").stdout
    assert len(files(home)) == 3
    assert all(str(path) in said for path in files(home))
    assert host_manifest("Chromium")["allowed_origins"] == [f"chrome-extension://{extension_ids()[0]}/"]
    assert host_manifest("Firefox")["allowed_extensions"] == [extension_ids()[1]]
    run_command("uninstall")
    assert files(home) == set()


def test_a_store_id_stays_allowed(home):
    run_command("install", "--extension-id", STORE_ID)
    run_command("install")
    assert f"chrome-extension://{STORE_ID}/" in host_manifest("Chromium")["allowed_origins"]
    assert "not an extension's id" in run_command("install", "--extension-id", "*").stderr


def test_the_places_on_other_systems(home):
    assert browser("Firefox", "darwin").manifest.is_relative_to(home / "Library/Application Support/Mozilla")
    assert browser("Edge", "win32").registry_key == r"Software\Microsoft\Edge\NativeMessagingHosts\skimlight"


def test_browsers_starting_at_once_get_one_backend(port):
    run_command("install")
    with ThreadPoolExecutor(3) as browsers:
        assert list(browsers.map(launch, [port] * 3)) == [STARTED] * 3
    assert "Stopped" in run_command("stop", "--port", port).stdout
    assert not Backend(port).answers()


def test_a_killed_backend_comes_back(port):
    run_command("install")
    with running_backend(port=port) as first:
        first.process.kill()
    assert launch(port) == STARTED


def test_an_older_backend_is_replaced(port, tmp_path):
    run_command("install")
    old = shutil.copytree(Path(skimlight.__file__).parent, tmp_path / "old/skimlight")
    shutil.copytree(SHIPPED_EXTENSION, old / "extension")
    (old / "__init__.py").write_text('__version__ = "0.0.9"')
    with running_backend(port=port, env={"PYTHONPATH": str(old.parent)}) as older:
        assert older.request("GET", "/v1/health")[1]["version"] == "0.0.9"
        assert launch(port) == STARTED
        assert older.process.wait(60) == 0


def test_an_idle_backend_exits():
    with running_backend("--idle-hours", "0.0002") as idle:
        assert idle.process.wait(60) == 0


def test_the_launcher_honours_the_configuration_file(port):
    run_command("install")
    config = Path(os.environ["SKIMLIGHT_HOME"], "config.toml")
    config.write_text("model = oops")
    assert "config.toml" in launch(port)["detail"]
    config.write_text(f'model = "small"\nmodel_url = "http://127.0.0.1:{free_port()}/v1"')
    assert launch(port) == STARTED
    assert Backend(port).request("GET", "/v1/health")[1]["rewrite"] is True


def test_another_program_on_the_port_is_named(home):
    run_command("install")
    with fake_model() as other:
        assert launch(other.server_port)["code"] == "port-in-use"
        assert "in use by another program" in run_command("serve", "--no-browser", "--port", other.server_port).stderr


def test_a_second_backend_on_the_port_says_so(backend):
    ran = run_command("serve", "--no-browser", "--port", backend.port)
    assert (ran.returncode, "already running" in ran.stderr) == (1, True)


def test_doctor_finds_the_broken_link(port):
    def faults():
        ran = run_command("doctor", "--port", port)
        found = [line for line in ran.stdout.splitlines() if line.startswith("FIX")]
        assert ran.returncode == bool(found)
        assert all("skimlight install" in line for line in found)
        return [line.split()[1] for line in found]

    assert faults() == ["Chromium", "Firefox", "Launcher"]
    run_command("install")
    assert faults() == []
    browser("Firefox").manifest.write_text("{")
    assert faults() == ["Firefox"]
