"""The real answer model for tests: downloaded and converted at most once a run. tests/conftest.py shares these."""

import shutil
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from skimlight.answer.model.install import FILES, REPOSITORY, REVISION
from tests.backend_process import run_command


class Hub(ThreadingHTTPServer):
    """Stands in for huggingface.co, and serves the model's real files from this computer."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Download)
        self.files = dict(files)
        self.env = {"HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}", "NO_PROXY": "127.0.0.1"}
        """Give this to a backend or a command, so that it installs from here."""
        self.downloads = []
        self.flowing = threading.Event()
        """Clear this to hold the download of the weights a tenth of the way in, and set it to let it go on."""
        self.flowing.set()
        self.cuts = 0
        """So many downloads of the weights lose their connection at that point."""


class _Download(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._begin()

    def do_GET(self):
        if not (file := self._begin()):
            return
        hub = self.server
        hub.downloads.append(file.name)
        with file.open("rb") as source, suppress(ConnectionError):
            source.seek(self._start)
            self.wfile.write(source.read(file.stat().st_size // 10))
            if file.name == "model.safetensors":
                hub.flowing.wait()
                if hub.cuts:
                    hub.cuts -= 1
                    return
            shutil.copyfileobj(source, self.wfile, 1 << 20)

    @property
    def _start(self):
        return int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")[0])

    def _begin(self):
        name = self.path.removeprefix(f"/{REPOSITORY}/resolve/{REVISION}/")
        if name not in self.server.files:
            return self.send_error(404)
        file = self.server.files[name]
        size = file.stat().st_size
        self.send_response(206 if self._start else 200)
        if self._start:
            self.send_header("Content-Range", f"bytes {self._start}-{size - 1}/{size}")
        for header, value in {
            "Content-Length": size - self._start,
            "ETag": FILES[name],
            "X-Repo-Commit": REVISION,
        }.items():
            self.send_header(header, value)
        self.end_headers()
        return file

    def log_message(self, *_):
        pass


@contextmanager
def _serving(files):
    with Hub(files) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.flowing.set()
            hub.shutdown()


@pytest.fixture(scope="session")
def published_model():
    """The makers' files, kept between runs in the usual cache of huggingface_hub."""
    from huggingface_hub import hf_hub_download

    return {name: Path(hf_hub_download(REPOSITORY, name, revision=REVISION)) for name in FILES}


@pytest.fixture
def model_hub(published_model):
    """A Hub. Installing from it takes a few seconds."""
    with _serving(published_model) as hub:
        yield hub


@pytest.fixture(scope="session")
def home_with_model(published_model, tmp_path_factory):
    """A SKIMLIGHT_HOME in which the model is installed. Tests share it, so copy it before changing it."""
    home = tmp_path_factory.mktemp("home-with-model")
    with _serving(published_model) as hub:
        installed = run_command("model", "install", env={**hub.env, "SKIMLIGHT_HOME": str(home)})
    assert installed.returncode == 0, installed.stderr
    return home
