"""A stand-in for a language model's server, on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, finish_reason="stop"):
    return json.dumps({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, json.dumps({"models": self.server.listed}).encode())

    def do_POST(self):
        model = self.server
        model.requests.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        model.asked.set()
        if model.body is None:
            self.rfile.read(1)
            model.hung_up.set()
        else:
            self._send(model.status, model.body)

    def _send(self, status, body):
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class FakeModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answer(completion(""))

    def answer(self, body, status=200):
        """Sets the next answers, and forgets earlier requests. A body of None never comes."""
        self.body, self.status = body, status
        self.requests, self.listed = [], []
        self.asked, self.hung_up = threading.Event(), threading.Event()


@contextmanager
def fake_model():
    with FakeModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
