"""Stands between the extension and a real backend, to see the requests, hold them up, or change the answers."""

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
        self.paths = []
        """Of the POST requests."""
        self.edit = lambda request, reply: reply
        """Changes the backend's answer to a POST."""
        self.answers = {}
        """By path, what to answer in the backend's place."""
        self._held = lambda request: True
        self._open = threading.Event()
        self._open.set()

    @contextmanager
    def holding(self, only=lambda request: True):
        """No POST is answered until the block ends."""
        self._held = only
        self._open.clear()
        try:
            yield
        finally:
            self._open.set()

    def forward(self, path, body):
        request = json.loads(body)
        self.paths.append(path)
        self.requests.append(request)
        if self._held(request):
            self._open.wait()
        if path in self.answers:
            return 200, self.answers[path]
        status, reply = self.backend.request("POST", path, body)
        return status, self.edit(request, reply) if status == 200 else reply


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path in self.server.answers:
            return self._send(200, self.server.answers[self.path])
        status, reply = self.server.backend.request("GET", self.path)
        return self._send(status, reply | self.server.health if self.path == "/v1/health" else reply)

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
