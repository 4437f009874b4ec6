"""Installing and removing the real answer model, over HTTP and on the command line."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from skimlight.answer.model import store
from skimlight.answer.model.install import install
from skimlight.errors import SkimlightError
from tests import samples
from tests.backend_process import PATIENCE_SECONDS, run_command, running_backend

ENGLISH_ON_GERMAN = {
    "document": {
        "text": "Die Fähre verlässt den Hafen jeden Morgen. An Bord gibt es Kaffee und Kuchen. "
        "Hunde dürfen an der Leine mitfahren. Bei Sturm bleibt das Schiff am Kai."
    },
    "query": "may I bring my dog?",
    "length": "headline",
}

INSTALL_UNTIL_FULL = """
import builtins, errno, io, sys
from skimlight.answer.model.install import install

class Filling(io.FileIO):
    def write(self, data):
        if self.tell() > 10_000_000:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)

def open_filling(file, mode="r", *others, usual=open, **named):
    fills = str(file).endswith(sys.argv[1]) and mode in ("wb", "ab")
    return Filling(file, mode) if fills else usual(file, mode, *others, **named)

io.open = builtins.open = open_filling
install()
"""


@pytest.fixture
def env(model_hub, tmp_path, monkeypatch):
    monkeypatch.setenv("SKIMLIGHT_HOME", str(tmp_path))
    return model_hub.env


def status_when(backend, is_reached):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_reached(status := backend.request("GET", "/v1/answer-model")[1]):
        assert time.monotonic() < deadline, status
        time.sleep(0.05)
    return status


def has_ended(status):
    return status["state"] != "installing"


def is_under_way(status):
    return has_ended(status) or status["progress"] > 0.05


def left_in(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def test_two_installs_and_a_cut_connection_give_one_working_model(env, model_hub, tmp_path):
    model_hub.flowing.clear()
    model_hub.cuts = 1
    with running_backend(env=env) as backend, ThreadPoolExecutor() as pool:
        assert backend.request("GET", "/v1/health")[1]["answer_model"] is False
        backend.post("summary", **ENGLISH_ON_GERMAN)
        assert model_hub.downloads == []

        assert [backend.post("answer-model/install")[1]["state"] for _ in range(2)] == ["installing"] * 2
        assert 0 < status_when(backend, is_under_way)["progress"] < 0.5
        command = pool.submit(run_command, "model", "install", env=env)
        model_hub.flowing.set()
        status = status_when(backend, has_ended)
        assert (status["state"], command.result().returncode) == ("installed", 0)
        assert model_hub.downloads.count("sentencepiece.bpe.model") == 1
        assert left_in(tmp_path / "answer-model") == pytest.approx(status["disk_bytes"], rel=0.01)
        assert not store.work_folder().exists()

        assert backend.request("GET", "/v1/health")[1]["answer_model"] is True
        assert backend.post("summary", **ENGLISH_ON_GERMAN)[1]["sentences"][0]["text"].startswith("Hunde")
        built_in = backend.post("summary", **ENGLISH_ON_GERMAN, answer_model=False)[1]
        assert [notice["code"] for notice in built_in["notices"]] == ["no-match"]

        assert backend.post("answer-model/remove")[1]["state"] == "absent"
        assert backend.post("summary", **ENGLISH_ON_GERMAN)[1] == built_in


def test_a_timeout_of_years_in_the_environment_does_not_fail_the_download(env):
    assert run_command("model", "install", env={**env, "HF_HUB_ETAG_TIMEOUT": str(10**9)}).returncode == 0


def test_removing_cancels_an_install_whoever_started_it(env, model_hub):
    model_hub.flowing.clear()
    with running_backend(env=env) as backend, ThreadPoolExecutor() as pool:
        backend.post("answer-model/install")
        status_when(backend, is_under_way)
        assert backend.post("answer-model/remove")[1]["state"] == "absent"
        assert not store.work_folder().exists()

        command = pool.submit(run_command, "model", "install", env=env)
        status_when(backend, lambda status: status["state"] != "absent" and is_under_way(status))
        removal = pool.submit(store.remove)
        status_when(backend, lambda _: (store.work_folder() / store.CANCEL).exists())
        model_hub.flowing.set()
        assert removal.result()
        assert "was removed" in command.result().stderr
        assert not store.folder().exists()
        assert not store.work_folder().exists()


def test_a_failed_download_says_why_and_leaves_nothing(env, model_hub, tmp_path):
    with running_backend(env=env) as backend:
        model_hub.files["sentencepiece.bpe.model"] = other = tmp_path / "other"
        other.write_text(samples.TEXT)
        backend.post("answer-model/install")
        assert status_when(backend, has_ended)["error"]["code"] == "wrong-checksum"

        model_hub.files.clear()
        backend.post("answer-model/install")
        status = status_when(backend, has_ended)
        assert (status["state"], status["error"]["code"]) == ("absent", "download-failed")
        assert left_in(store.work_folder()) < 1000


def test_a_full_disk_is_refused_before_the_download(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIMLIGHT_HOME", str(tmp_path))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=store.DOWNLOAD_BYTES))
    with pytest.raises(SkimlightError, match="604 MB"):
        install()
    assert store.status().error.code == "disk-full"


@pytest.mark.parametrize("ending", [".incomplete", "model.bin"], ids=["download", "conversion"])
def test_a_disk_that_fills_midway_is_named_and_gets_its_room_back(env, tmp_path, ending):
    subprocess.run([sys.executable, "-c", INSTALL_UNTIL_FULL, ending], env=os.environ | env, check=False)
    status = store.status()
    assert (status.state, status.error.code) == ("absent", "disk-full")
    assert left_in(tmp_path) < 1000


@pytest.mark.parametrize("route", ["install", "remove"])
def test_no_request_names_a_model(backend, route):
    status, problem = backend.post(f"answer-model/{route}", repository="another/model")
    assert (status, problem["code"]) == (400, "invalid-request")
