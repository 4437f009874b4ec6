"""The Flask application: its routes, and how many of their jobs run at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, Response, request, send_from_directory

from skimlight import __version__
from skimlight.answer.model import store
from skimlight.cancellation import caller_has_gone, stop_if_cancelled
from skimlight.document import Record
from skimlight.folders import SHIPPED_EXTENSION
from skimlight.jobs.digest import DigestJob
from skimlight.jobs.rewrite import RewriteJob
from skimlight.jobs.single import SummaryJob, TextJob
from skimlight.rank import available_methods
from skimlight.rewriting.settings import Model
from skimlight.server.guards import add_cors_headers, add_safety_headers, refuse_web_pages, require_welcome_page
from skimlight.server.lifetime import Lifetime
from skimlight.server.model_routes import model_routes
from skimlight.server.wire import parse, problem, reply

# Python runs one thread at a time, so more jobs at once would finish no sooner, and each holds a parsed page.
_job_slots = threading.Semaphore(2)
_first_in_line = threading.Lock()
_SLOT_WAIT_SECONDS = 1


class Setup(Record, frozen=True):
    """What the welcome page tells the user about this install."""

    extension_folder: str
    command: str


class _StopRequest(Record, frozen=True):
    token: str


@contextmanager
def _job_slot() -> Iterator[None]:
    """Waits for a free slot. While long jobs hold them all, waiting ones start without one, at intervals."""
    with _first_in_line:
        has_slot = _job_slots.acquire(timeout=_SLOT_WAIT_SECONDS)
    try:
        stop_if_cancelled()
        yield
    finally:
        if has_slot:
            _job_slots.release()


def _watch_client() -> None:
    caller_has_gone.set(request.environ.get("waitress.client_disconnected", bool))


def create_app(model: Model | None, lifetime: Lifetime, setup: Setup) -> Flask:
    """The application. It leaves the limit on a request's size to the server in `http`."""
    app = Flask(__name__, static_folder=None)
    app.before_request(refuse_web_pages)
    app.before_request(_watch_client)
    app.before_request(lifetime.note_use)
    app.after_request(add_safety_headers)
    app.after_request(add_cors_headers)
    app.register_error_handler(Exception, problem)
    app.register_blueprint(model_routes)
    about = {"service": "skimlight", "version": __version__, "methods": available_methods(), "rewrite": bool(model)}
    folders = ",".join(path.name for path in SHIPPED_EXTENSION.iterdir() if path.is_dir())

    # The welcome page is made of the extension's own views, served from the same files.
    @app.get("/")
    @app.get(f"/<any({folders}):folder>/<path:name>")
    def welcome(folder: str = "ui", name: str = "welcome.html") -> Response:
        script = "text/javascript" if name.endswith(".js") else None  # the Windows registry may say text/plain
        # Nothing is cached, and making an ETag fails on a path that is not in the locale's encoding.
        return send_from_directory(SHIPPED_EXTENSION / folder, name, mimetype=script, etag=False)

    @app.get("/v1/health")
    def health() -> Response:
        return reply({**about, "answer_model": store.is_installed()})

    @app.post("/v1/setup")
    def describe_setup() -> Response:
        require_welcome_page()
        return reply(setup)

    @app.post("/v1/text")
    @_job_slot()
    def text() -> Response:
        return reply(parse(TextJob).run())

    @app.post("/v1/summary")
    @_job_slot()
    def summary() -> Response:
        return reply(parse(SummaryJob).run())

    @app.post("/v1/digest")
    @_job_slot()
    def digest() -> Response:
        return reply(parse(DigestJob).run())

    @app.post("/v1/rewrite")
    def rewrite() -> Response:
        return reply(parse(RewriteJob).run(model))

    @app.post("/v1/stop")
    def stop() -> Response:
        lifetime.stop(parse(_StopRequest).token)
        return reply({})

    return app
