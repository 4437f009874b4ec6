import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock
from urllib.request import ProxyHandler, build_opener

import pytest

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import command_name
from skimlight.launcher import registration
from skimlight.launcher.browsers import Browser
from skimlight.launcher.doctor import check_browser_access
from skimlight.launcher.extension import extension_ids
from skimlight.launcher.registration import launcher_script
from tests.backend_process import Backend, run_command
from tests.launcher.browser_side import STARTED, browser, host_manifest, launch

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
NOT_UTF8 = os.fsdecode(b"j\xf6rg")
STORE_ID = "p" * 32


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


def test_uninstall_leaves_only_the_users_own_files(home, package, port):
    run_command("install")
    launch(port)
    own = {home / "skimlight/config.toml", home / "skimlight/extension/notes.txt"}
    for file in own:
        file.touch()
    (home / "skimlight/answer-model").mkdir()
    (home / "skimlight/answer-model/weights").touch()
    said = run_command("uninstall").stdout
    assert files(home) - {home / f"skimlight/backend-{port}.json"} == own  # the backend removes that as it exits
    assert all(name in said for name in ("backend.log", "answer model", "extension's files", "config.toml"))


def test_the_offered_command_works_without_skimlight_on_path(port):
    offered = run_command("install").stdout.split("`")[1].removesuffix(" uninstall")
    assert launch(port)["command"] == Backend(port).setup()["command"] == offered
    ran = subprocess.run(f"{offered} --version", shell=True, env={**os.environ, "PATH": ""}, capture_output=True)
    assert __version__.encode() in ran.stdout


def test_the_offered_command_is_short_only_where_this_install_is_linked_on_path(tmp_path, monkeypatch):
    script, link = tmp_path / "my env/skimlight", tmp_path / "bin/skimlight"
    for file in (script, link):
        file.parent.mkdir()
        file.write_text(str(file))
        file.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(script.with_name("python")))
    monkeypatch.setenv("PATH", str(link.parent))
    assert command_name() == f"'{script}'"
    link.unlink()
    link.symlink_to(script)
    assert command_name() == "skimlight"


def test_the_offered_command_suits_both_shells_of_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "executable", "C:/Users/Ann Lee/python.exe")
    assert command_name() == r'C:\Users\"Ann Lee"\python.exe -m skimlight'


def test_the_microsoft_stores_python_is_named(monkeypatch):
    check_browser_access("win32")
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_x64")
    with pytest.raises(SkimlightError, match="Microsoft Store"):
        check_browser_access("win32")


@pytest.mark.parametrize("folder", ["Documents", "Desktop", "Downloads"])
def test_a_folder_that_macos_keeps_from_browsers_is_named(folder, monkeypatch):
    check_browser_access("darwin")
    monkeypatch.setattr(sys, "prefix", str(Path.home() / folder / "skimlight/.venv"))
    check_browser_access("linux")
    with pytest.raises(SkimlightError, match=folder):
        check_browser_access("darwin")


def test_a_store_id_stays_allowed(home):
    run_command("install", "--extension-id", STORE_ID)
    run_command("install")
    assert f"chrome-extension://{STORE_ID}/" in host_manifest("Chromium")["allowed_origins"]
    assert "not an extension's id" in run_command("install", "--extension-id", "*").stderr


def test_the_places_on_other_systems(home):
    assert browser("Firefox", "darwin").manifest.is_relative_to(home / "Library/Application Support/Mozilla")
    assert browser("Edge", "win32").registry_key == r"Software\Microsoft\Edge\NativeMessagingHosts\skimlight"


def test_a_relative_folder_means_the_same_to_the_launcher(home, port, monkeypatch):
    monkeypatch.chdir(home)
    run_command("install", env={"SKIMLIGHT_HOME": "skimlight"})
    (home / "skimlight/config.toml").write_text("model = oops")
    assert str(home / "skimlight/config.toml") in launch(port)["detail"]


def test_an_unusable_browser_folder_is_named_and_the_others_are_served(home):
    browser("Chromium").manifest.parent.symlink_to(home / "gone")
    ran = run_command("install")
    assert (ran.returncode, "Chromium is not registered" in ran.stderr) == (1, True)
    assert str(browser("Firefox").manifest) in ran.stdout
    assert host_manifest("Firefox")["path"] == str(launcher_script())

    browser("Chromium").manifest.parent.unlink()
    browser("Chromium").manifest.mkdir(parents=True)
    assert f"Cannot remove {browser('Chromium').manifest}" in run_command("uninstall").stderr
    assert files(home) == set()


def test_a_non_ascii_home_works_in_an_ascii_locale(home, package, port, monkeypatch):
    for name, value in ASCII_LOCALE.items():
        monkeypatch.setenv(name, value)
    assert str(launcher_script()) in run_command("install").stdout
    assert launch(port) == STARTED
    assert Backend(port).setup()["extension_folder"] == str(home / "skimlight/extension")
    with build_opener(ProxyHandler({})).open(Backend(port).url) as welcome:
        assert welcome.status == 200
    ran = run_command("doctor", "--port", port)
    assert (ran.returncode, str(launcher_script()) in ran.stdout) == (0, True)


def test_the_script_keeps_a_path_that_is_not_utf8(home):
    assert run_command("install", env={"XDG_DATA_HOME": str(home / NOT_UTF8)}).returncode == 0
    assert os.fsencode(NOT_UTF8) in launcher_script().read_bytes()


def test_a_script_that_browsers_cannot_name_is_refused_and_nothing_changes(home):
    run_command("install")
    before = {file: file.read_bytes() for file in files(home)}
    assert "not in UTF-8" in run_command("install", env={"SKIMLIGHT_HOME": str(home / NOT_UTF8)}).stderr
    assert {file: file.read_bytes() for file in files(home)} == before


def test_an_extension_folder_of_the_users_own_is_left_alone(home, package, port):
    theirs = home / "skimlight/extension/manifest.json"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    for command in (["install"], ["serve", "--no-browser", "--idle-hours", "0.0001", "--port", port]):
        assert "did not put there" in run_command(*command).stderr
        assert (files(home), theirs.read_text()) == ({theirs}, "mine")


def test_an_upgrade_deletes_only_the_files_of_the_earlier_release(home, package):
    copy = home / "skimlight/extension"
    (package / "extension/earlier.js").touch()
    run_command("install")
    (copy / "notes.txt").touch()
    (package / "extension/earlier.js").rename(package / "extension/later.js")
    run_command("install")
    assert [(copy / name).exists() for name in ("earlier.js", "later.js", "notes.txt")] == [False, True, True]


def test_on_windows_a_registry_key_points_to_the_manifest_until_uninstall(home, monkeypatch):
    keys = {}

    def query(_, key):
        if key not in keys:
            raise FileNotFoundError
        return keys[key]

    winreg = MagicMock(QueryValue=query, DeleteKey=lambda _, key: keys.pop(key))
    winreg.SetValue = lambda _, key, kind, value: keys.update({key: value})
    edge = Browser("Edge", (home,), home / "host.json", r"Software\Edge")
    monkeypatch.setattr(registration, "winreg", winreg)
    for name in ("known_browsers", "present_browsers"):
        monkeypatch.setattr(registration, name, lambda: [edge])
    list(registration.install())
    assert (keys, registration.allowed_ids(edge)) == ({edge.registry_key: str(edge.manifest)}, {extension_ids()[0]})
    list(registration.uninstall())
    assert (keys, registration.allowed_ids(edge)) == ({}, set())
