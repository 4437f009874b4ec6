"""Stands between the extension and a real backend, to see the requests, hold them up, or answer as another program."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Relay(ThreadingHTTPServer):
    def __init__(self, backend):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.backend = backend
        self.health = {}
        """Fields to put over those of the backend's own answer."""
        self.requests = []
        self._open = threading.Event()
        self._open.set()

    @contextmanager
    def holding(self):
        """No POST is answered until the block ends."""
        self._open.clear()
        try:
            yield
        finally:
            self._open.set()

    def forward(self, path, body):
        self.requests.append(json.loads(body))
        self._open.wait()
        return self.backend.request("POST", path, body)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, health = self.server.backend.request("GET", self.path)
        self._send(status, health | self.server.health)

    def do_POST(self):
        self._send(*self.server.forward(self.path, self.rfile.read(int(self.headers["Content-Length"]))))

    def _send(self, status, reply):
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@contextmanager
def relaying(backend):
    with Relay(backend) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
