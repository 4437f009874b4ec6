"""The launcher as a browser sees it."""

import io
import json
import subprocess
import sys
from unittest.mock import ANY

import skimlight
from skimlight.launcher.browsers import known_browsers
from skimlight.launcher.messages import framed, read_message

STARTED = {"ok": True, "version": skimlight.__version__, "command": ANY}


def move_home(home, monkeypatch):
    """Makes a home folder in which Chromium and Firefox have run."""
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("SKIMLIGHT_HOME", str(home / "skimlight"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    for name in ("Chromium", "Firefox"):
        browser(name).settings_folders[0].mkdir(parents=True)
    return home


def browser(name, system=sys.platform):
    return next(known for known in known_browsers(system) if known.name == name)


def host_manifest(name):
    return json.loads(browser(name).manifest.read_bytes())


def launch(port):
    ran = subprocess.run([host_manifest("Chromium")["path"]], input=framed({"port": port}), capture_output=True)
    return read_message(io.BytesIO(ran.stdout))
