"""The routes that install and remove the answer model. They take no fields, so no request can name a download."""

import subprocess
import sys
import threading

from flask import Blueprint, Response

from skimlight.answer.model import loaded, store
from skimlight.document import Record
from skimlight.server.wire import parse, reply

model_routes = Blueprint("answer_model", __name__, url_prefix="/v1/answer-model")


class _NoFields(Record, frozen=True):
    pass


class _Installer:
    """Runs the install command in a process of its own, which takes the conversion's memory with it when it ends."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        with self._lock:
            if not self.is_running and store.status().state in ("absent", "damaged"):
                command = [sys.executable, "-P", "-m", "skimlight", "model", "install"]
                nothing = subprocess.DEVNULL
                self._process = subprocess.Popen(command, stdin=nothing, stdout=nothing)

    def stop(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.wait()


_installer = _Installer()


@model_routes.get("")
def status() -> Response:
    return reply(store.status(_installer.is_running))


@model_routes.post("/install")
def install() -> Response:
    parse(_NoFields)
    _installer.start()
    return status()


@model_routes.post("/remove")
def remove() -> Response:
    parse(_NoFields)
    _installer.stop()
    loaded.unload()
    store.remove()
    return status()
