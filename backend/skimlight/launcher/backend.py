"""Finds, starts and replaces the backend's process."""

import json
import re
import secrets
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import command_name
from skimlight.launcher.records import BackendRecord, code_fingerprint, log_file, read_record, recorded_ports

IDLE_HOURS = 4
_START_SECONDS = 60  # also how long an answer may take, since a starting backend queues its requests
_CONNECT_SECONDS = 0.2  # a listener on loopback accepts at once, but Windows takes 2 seconds to refuse
_POLL_SECONDS = 0.02


class PortInUseError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = "Set another in the extension's options. If you start the backend by hand, give it the same --port."
        super().__init__("port-in-use", f"Port {port} is in use by another program. {advice}")


class AlreadyRunningError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = f"Stop that one with `{command_name()} stop --port {port}`, or choose another port."
        super().__init__("already-running", f"Port {port} is in use: Skimlight is already running there. {advice}")


class NotAnsweringError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = "It is still starting, or paused. Try again in a moment, or resume it in its terminal."
        super().__init__("not-answering", f"Skimlight does not answer on port {port}. {advice}")


def running_version(port: int) -> str | None:
    """The version of the backend on the port, or None where nothing listens. Raises if anything else does."""
    try:
        # A backend that is exiting hangs up once. A server of another protocol, such as HTTPS, always does.
        try:
            health = json.loads(_request(port, "GET", "/v1/health"))
        except ConnectionResetError:
            health = json.loads(_request(port, "GET", "/v1/health"))
    except ConnectionRefusedError:
        return None
    except TimeoutError:
        raise (NotAnsweringError if read_record(port).token else PortInUseError)(port) from None
    except OSError, HTTPException, ValueError:
        raise PortInUseError(port) from None
    if not isinstance(health, dict) or health.get("service") != "skimlight":
        raise PortInUseError(port)
    return str(health.get("version"))


def is_outdated(version: str, record: BackendRecord) -> bool:
    """Whether the backend is of an older version, or of this one with other code."""
    theirs, ours = ([int(number) for number in re.findall(r"\d+", text)] for text in (version, __version__))
    return theirs < ours or (theirs == ours and bool(record.token) and record.code != code_fingerprint())


def stop(port: int, record: BackendRecord) -> bool:
    """Asks the backend of this record to exit, and tells whether it agreed. If so, the port is free."""
    body = json.dumps({"token": record.token})
    try:
        return bool(record.token) and _request(port, "POST", "/v1/stop", body) == b"{}"
    except OSError, HTTPException:
        return False


def stop_launched(keep: int | None = None) -> list[int]:
    """Stops the backends that this user's launcher started, but for the one on port `keep`. Returns their ports."""
    records = {port: read_record(port) for port in recorded_ports() if port != keep}
    return [port for port, record in records.items() if record.launch_id and stop(port, record)]


def take_port(port: int) -> socket.socket:
    """A socket that listens on the port. An outdated backend there is stopped, and a current one is an error."""
    with suppress(OSError):
        return socket.create_server(("127.0.0.1", port))
    if current_version(port):
        raise AlreadyRunningError(port)
    try:
        return socket.create_server(("127.0.0.1", port))
    except PermissionError:
        raise SkimlightError("port-in-use", f"Port {port} is reserved. Choose another, above 1024.") from None
    except OSError:
        raise PortInUseError(port) from None


def current_version(port: int) -> str | None:
    """Stops the backend on the port if it is outdated, and returns the version of any that then runs there."""
    # Read first: if another browser replaces the backend meanwhile, this token cannot stop the new one.
    record = read_record(port)
    version = running_version(port)
    if version and is_outdated(version, record):
        stop(port, record)
        return running_version(port)
    return version


def ensure_running(port: int) -> str:
    """Starts a backend on the port unless a current one runs there, and returns its version once it answers."""
    if version := current_version(port):
        return version
    log, launch_id = log_file(), secrets.token_hex()
    process = _spawn(port, launch_id, log)
    deadline = time.monotonic() + _START_SECONDS
    # Another browser may be starting one too. Wait until ours has the port or has exited, so that none is left over.
    while process.poll() is None and read_record(port).launch_id != launch_id and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
    if version := running_version(port):
        return version
    try:
        process.wait(max(0, deadline - time.monotonic()))
    except subprocess.TimeoutExpired:
        raise NotAnsweringError(port) from None
    last_line = "".join(log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-1:])
    raise SkimlightError("start-failed", f"The backend did not start. {last_line.removeprefix('Error: ')}".strip())


def _spawn(port: int, launch_id: str, log: Path) -> subprocess.Popen[Any]:
    command = [sys.executable, "-P", "-m", "skimlight", "serve", "--no-browser", "--port", str(port)]
    command += ["--idle-hours", str(IDLE_HOURS), "--launch-id", launch_id]
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        start = partial(subprocess.Popen, command, cwd=log.parent, stdin=DEVNULL, stdout=output, stderr=output)
        if sys.platform == "win32":
            detached = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
            # Firefox ends the launcher's job, and lets a child leave it. Chrome makes no job, but may itself
            # run in one that forbids leaving, as under the Task Scheduler.
            with suppress(PermissionError):
                return start(creationflags=detached | subprocess.CREATE_BREAKAWAY_FROM_JOB)
            return start(creationflags=detached)
        return start(start_new_session=True)


def _request(port: int, method: str, path: str, body: str | None = None) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port, timeout=_CONNECT_SECONDS)) as connection:
        try:
            connection.connect()
        except TimeoutError:
            raise ConnectionRefusedError from None
        connection.sock.settimeout(_START_SECONDS)
        connection.request(method, path, body, {"Content-Type": "application/json"})
        return connection.getresponse().read(100_000)
