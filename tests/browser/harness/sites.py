"""The whole web of the test browsers: a proxy on loopback that answers for made-up sites and passes nothing on."""

import mimetypes
import ssl
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.harness.browser import find_program


@dataclass
class Visit:
    url: str
    headers: Message


class Sites(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.tls = _self_signed()
        self.pages, self.visits, self._holds = {}, [], []

    def add(self, url, body="", *, type="text/html; charset=utf-8", status=200, headers=None, hold=None):
        """Serves an http or https address, with any query unless it names one, and returns it.

        `body` is text, bytes, or a function that yields chunks. The answer waits for `hold`, a threading.Event.
        """
        self.pages[url] = (status, {"Content-Type": type, **(headers or {})}, body, hold)
        self._holds += [hold] if hold else []
        return url

    def add_folder(self, url, folder):
        """Serves the folder's files under an address that ends in a slash, which it returns."""
        for file in filter(Path.is_file, folder.rglob("*")):
            path = file.relative_to(folder).as_posix().removesuffix("index.html")
            self.add(url + path, lambda file=file: [file.read_bytes()], type=mimetypes.guess_type(file)[0] or "")
        return url

    def visits_to(self, url):
        return [visit for visit in self.visits if visit.url == url]

    def clear(self):
        for hold in self._holds:
            hold.set()
        self.pages, self.visits, self._holds = {}, [], []

    def handle_error(self, request, client_address):
        """A browser hangs up whenever it likes."""


class _Handler(BaseHTTPRequestHandler):
    origin = ""

    def do_CONNECT(self):
        self.origin = f"https://{self.path.removesuffix(':443')}"
        if not any(url.startswith(f"{self.origin}/") for url in list(self.server.pages)):
            return
        self.send_response(200)
        self.end_headers()
        with self.server.tls.wrap_socket(self.connection, server_side=True) as self.request:
            self.finish()
            self.setup()
            self.handle_one_request()
            with suppress(OSError):
                self.request.unwrap()

    def do_GET(self):
        url, pages = self.origin + self.path, self.server.pages
        page = pages.get(url) or pages.get(url.partition("?")[0])
        if not page and not any(urlsplit(known).netloc == urlsplit(url).netloc for known in list(pages)):
            return
        self.server.visits.append(Visit(url, self.headers))
        status, headers, body, hold = page or (404, {}, "", None)
        if hold:
            hold.wait()
        self.send_response(status)
        for name, value in {"Cache-Control": "no-store", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in body() if callable(body) else [body]:
            self.wfile.write(chunk.encode() if isinstance(chunk, str) else chunk)

    def log_message(self, *_):
        pass


def _self_signed():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as folder:
        key, certificate = Path(folder, "key.pem"), Path(folder, "certificate.pem")
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
        command = [find_program("openssl"), *request, "-keyout", key, "-out", certificate]
        subprocess.run(command, check=True, capture_output=True)
        context.load_cert_chain(certificate, key)
    return context


@contextmanager
def serving_sites():
    with Sites() as sites:
        threading.Thread(target=sites.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield sites
        finally:
            sites.clear()
            sites.shutdown()
