"""A real backend in a process of its own, for tests and benchmarks."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Backend:
    port: int
    process: subprocess.Popen | None = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def request(self, method, path, body=None, headers=None):
        """The status and the decoded JSON."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json", **(headers or {})})
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def post(self, route, **body):
        return self.request("POST", f"/v1/{route}", json.dumps(body).encode())

    def answers(self):
        try:
            return self.request("GET", "/v1/health")[0] == 200
        except OSError:
            return False


@contextmanager
def running_backend(*arguments, port=None, env=None):
    port = port or free_port()
    command = [sys.executable, "-m", "skimlight", "serve", "--no-browser", "--port", str(port), *arguments]
    with subprocess.Popen(command, env={**os.environ, **(env or {})}, stdout=subprocess.DEVNULL) as process:
        backend = Backend(port, process)
        try:
            deadline = time.monotonic() + 120
            while not backend.answers():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("The backend did not start.")
                time.sleep(0.05)
            yield backend
        finally:
            process.terminate()


def run_command(*arguments, stdin=None, env=None):
    """Runs `skimlight` with these arguments."""
    command = [sys.executable, "-m", "skimlight", *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", env={**os.environ, **(env or {})}
    )
