"""Finds, starts and replaces the backend's process."""

import json
import re
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import data_folder

DEFAULT_PORT = 8471
IDLE_HOURS = 4
_ANSWER_SECONDS = 20
_START_SECONDS = 60
_POLL_SECONDS = 0.02


class PortInUseError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = "Choose another with `skimlight serve --port`, and set the same one in the extension's options."
        super().__init__("port-in-use", f"Port {port} is in use by another program. {advice}")


def stop_token_file(port: int) -> Path:
    """Holds the secret that stops the backend on this port, so that only its own user can."""
    return data_folder() / f"backend-{port}.token"


def running_version(port: int) -> str | None:
    """The version of the backend on the port, or None where nothing listens."""
    try:
        health = json.loads(_ask(port, "GET", "/v1/health"))
    except (ConnectionRefusedError, ConnectionResetError):
        return None
    except (OSError, HTTPException, ValueError):
        raise PortInUseError(port) from None
    if not isinstance(health, dict) or health.get("service") != "skimlight":
        raise PortInUseError(port)
    return str(health.get("version"))


def is_outdated(version: str) -> bool:
    theirs, ours = ([int(number) for number in re.findall(r"\d+", text)] for text in (version, __version__))
    return theirs < ours


def stop(port: int, token: str) -> None:
    """Asks the backend that holds this token to exit. It frees the port before it answers."""
    with suppress(OSError, HTTPException):
        _ask(port, "POST", "/v1/stop", json.dumps({"token": token}))


def stop_token(port: int) -> str:
    try:
        return stop_token_file(port).read_text(encoding="utf-8")
    except OSError:
        return ""


def current_version(port: int) -> str | None:
    """As running_version, once an outdated backend has been told to go."""
    # Read first: if another browser replaces the backend meanwhile, this token cannot stop the new one.
    token = stop_token(port)
    version = running_version(port)
    if version and is_outdated(version):
        stop(port, token)
        return running_version(port)
    return version


def ensure_running(port: int) -> str:
    """The version of a backend that answers. Of two started at once, the one that gets the port stays."""
    if version := current_version(port):
        return version
    log = data_folder() / "backend.log"
    process = _spawn(port, log)
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline:
        ended = process.poll() is not None
        if version := running_version(port):
            return version
        if ended:
            break
        time.sleep(_POLL_SECONDS)
    last_words = "".join(log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-1:])
    raise SkimlightError("start-failed", f"The backend did not start. Run `skimlight doctor`. {last_words}".strip())


def _spawn(port: int, log: Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", "skimlight", "serve", "--no-browser", "--port", str(port)]
    command += ["--idle-hours", str(IDLE_HOURS)]
    # The backend must outlive the launcher, whose children Firefox on Windows would otherwise end.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_BREAKAWAY_FROM_JOB | subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=log.parent,
            start_new_session=True,
            creationflags=flags,
        )


def _ask(port: int, method: str, path: str, body: str | None = None) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port, timeout=_ANSWER_SECONDS)) as connection:
        connection.request(method, path, body, {"Content-Type": "application/json"})
        return connection.getresponse().read(100_000)
