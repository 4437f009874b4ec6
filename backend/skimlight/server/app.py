"""The Flask application: routes and nothing else."""

from click import format_filename
from flask import Flask, Response, request, send_from_directory

from skimlight import __version__
from skimlight.document import Record
from skimlight.jobs.digest import DigestJob
from skimlight.jobs.rewrite import RewriteJob
from skimlight.jobs.single import SummaryJob, TextJob
from skimlight.launcher.extension import SHIPPED_EXTENSION, extension_folder
from skimlight.limits import REQUEST_BYTES
from skimlight.rank import available_methods
from skimlight.rewriting.settings import Model
from skimlight.server.guards import add_safety_headers, admit_extensions, refuse_strangers
from skimlight.server.lifetime import Lifetime
from skimlight.server.wire import parse, problem, reply


class _StopRequest(Record, frozen=True):
    token: str


def create_app(model: Model | None, lifetime: Lifetime) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    app.before_request(refuse_strangers)
    app.before_request(lifetime.note_use)
    app.after_request(add_safety_headers)
    app.after_request(admit_extensions)
    app.register_error_handler(Exception, problem)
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
        return reply(about)

    @app.route("/v1/setup", methods=["GET", "POST"])
    def setup() -> Response:
        return reply({"extension_folder": format_filename(extension_folder()), "command": "skimlight"})

    @app.post("/v1/text")
    def text() -> Response:
        return reply(parse(TextJob).run())

    @app.post("/v1/summary")
    def summary() -> Response:
        return reply(parse(SummaryJob).run())

    @app.post("/v1/digest")
    def digest() -> Response:
        return reply(parse(DigestJob).run())

    @app.post("/v1/rewrite")
    def rewrite() -> Response:
        return reply(parse(RewriteJob).run(model, request.environ.get("waitress.client_disconnected", bool)))

    @app.post("/v1/stop")
    def stop() -> Response:
        lifetime.stop(parse(_StopRequest).token)
        return reply({})

    return app
