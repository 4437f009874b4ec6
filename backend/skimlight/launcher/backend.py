"""Finds, starts and replaces the backend's process."""

import json
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import data_folder
from skimlight.launcher.records import BackendRecord, code_fingerprint, read_record, recorded_ports

DEFAULT_PORT = 8471
IDLE_HOURS = 4
_START_SECONDS = 60  # also how long an answer may take, since a starting backend queues its requests
_POLL_SECONDS = 0.02


class PortInUseError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = "Choose another with `skimlight serve --port`, and set the same one in the extension's options."
        super().__init__("port-in-use", f"Port {port} is in use by another program. {advice}")


class NotAnsweringError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = "It is still starting, or paused. Try again in a moment, or resume it in its terminal."
        super().__init__("not-answering", f"Skimlight does not answer on port {port}. {advice}")


def running_version(port: int) -> str | None:
    """The version of the backend on the port, or None where nothing listens."""
    try:
        health = json.loads(_ask(port, "GET", "/v1/health"))
    except (ConnectionRefusedError, ConnectionResetError):
        return None
    except TimeoutError:
        raise (NotAnsweringError if read_record(port).token else PortInUseError)(port) from None
    except (OSError, HTTPException, ValueError):
        raise PortInUseError(port) from None
    if not isinstance(health, dict) or health.get("service") != "skimlight":
        raise PortInUseError(port)
    return str(health.get("version"))


def is_outdated(version: str, record: BackendRecord) -> bool:
    """Whether the backend is of an older version, or of this one with other code."""
    theirs, ours = ([int(number) for number in re.findall(r"\d+", text)] for text in (version, __version__))
    return theirs < ours or (theirs == ours and bool(record.token) and record.code != code_fingerprint())


def stop(port: int, record: BackendRecord) -> bool:
    """Whether the backend of this record has agreed to exit. It frees the port before it answers."""
    try:
        return bool(record.token) and _ask(port, "POST", "/v1/stop", json.dumps({"token": record.token})) == b"{}"
    except (OSError, HTTPException):
        return False


def stop_launched() -> Iterator[int]:
    """Stops the backends that this user's launcher started, and yields their ports."""
    for port in recorded_ports():
        record = read_record(port)
        if record.launch_id and stop(port, record):
            yield port


def current_version(port: int) -> str | None:
    """As running_version, once an outdated backend has been told to go."""
    # Read first: if another browser replaces the backend meanwhile, this token cannot stop the new one.
    record = read_record(port)
    version = running_version(port)
    if version and is_outdated(version, record):
        stop(port, record)
        return running_version(port)
    return version


def ensure_running(port: int) -> str:
    """The version of a backend that answers. Of two started at once, the one that gets the port stays."""
    if version := current_version(port):
        return version
    log, launch_id = data_folder() / "backend.log", secrets.token_hex()
    process = _spawn(port, launch_id, log)
    deadline = time.monotonic() + _START_SECONDS
    # Ours must win or give way before we answer, or it could take the port after the winner is stopped.
    while process.poll() is None and read_record(port).launch_id != launch_id and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    if version := running_version(port):
        return version
    try:
        process.wait(max(0, deadline - time.monotonic()))
    except subprocess.TimeoutExpired:
        raise NotAnsweringError(port) from None
    last_words = "".join(log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-1:])
    raise SkimlightError("start-failed", f"The backend did not start. Run `skimlight doctor`. {last_words}".strip())


def _spawn(port: int, launch_id: str, log: Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", "skimlight", "serve", "--no-browser", "--port", str(port)]
    command += ["--idle-hours", str(IDLE_HOURS), "--launch-id", launch_id]
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:

        def start(creationflags: int = 0) -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=log.parent,
                start_new_session=True,
                creationflags=creationflags,
            )

        if sys.platform == "win32":
            detached = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
            # Firefox ends the launcher's job, and lets a child leave it. Chrome makes no job, but may itself
            # run in one that forbids leaving, as under the Task Scheduler.
            with suppress(PermissionError):
                return start(creationflags=detached | subprocess.CREATE_BREAKAWAY_FROM_JOB)
            return start(creationflags=detached)
        return start()


def _ask(port: int, method: str, path: str, body: str | None = None) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port, timeout=_START_SECONDS)) as connection:
        connection.request(method, path, body, {"Content-Type": "application/json"})
        return connection.getresponse().read(100_000)
