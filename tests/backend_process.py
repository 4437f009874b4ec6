"""A real backend in a process of its own, for tests and benchmarks."""

import atexit
import http.client
import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

import psutil

PATIENCE_SECONDS = 300


def free_port():
    """A port on which nothing listens. On Linux it stays reserved, so no other program can be given it."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # lets a server that names the port listen there
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        atexit.register(holder.close)
    else:
        holder.close()
    return port


def launcher_processes(home):
    """The launchers that run with this home folder, and the backends that they started."""
    marks = {"skimlight.launcher", "--launch-id"}
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if marks & set(process.cmdline()) and process.environ().get("HOME") == str(home):
                found.append(process)
    return found


@dataclass
class Backend:
    port: int
    process: subprocess.Popen | None = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def request(self, method, path, body=None, headers=None):
        """The status and the decoded JSON."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json", **(headers or {})})
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def post(self, route, **body):
        return self.request("POST", f"/v1/{route}", json.dumps(body).encode())

    def setup(self):
        """What the welcome page is told."""
        return self.request("POST", "/v1/setup", headers={"Origin": self.url})[1]

    def answers(self):
        try:
            return self.request("GET", "/v1/health")[0] == 200
        except OSError:
            return False


@contextmanager
def running_backend(*arguments, port=None, env=None):
    port = port or free_port()
    command = [sys.executable, "-m", "skimlight", "serve", "--no-browser", "--port", str(port), *arguments]
    with subprocess.Popen(command, env={**os.environ, **(env or {})}, stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            # Its own word, since an answer on the port could be another backend's.
            if b"is running" not in process.stdout.readline():
                raise RuntimeError("The backend did not start.")
            watchdog.cancel()
            yield Backend(port, process)
        finally:
            watchdog.cancel()
            process.kill()


def run_command(*arguments, stdin=None, env=None):
    """Runs `skimlight` with these arguments."""
    command = [sys.executable, "-m", "skimlight", *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", env={**os.environ, **(env or {})}
    )
