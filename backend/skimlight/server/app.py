"""The Flask application: routes and nothing else."""

from flask import Flask, Response, send_from_directory

from skimlight import __version__
from skimlight.jobs.single import SummaryJob, TextJob
from skimlight.limits import REQUEST_BYTES
from skimlight.rank import METHODS
from skimlight.server.extension_folder import SHIPPED_EXTENSION, extension_folder
from skimlight.server.guards import add_safety_headers, refuse_strangers
from skimlight.server.wire import parse, problem, reply


def create_app() -> Flask:
    # The welcome page is made of the extension's own views, served from the same files.
    app = Flask(__name__, static_folder=SHIPPED_EXTENSION, static_url_path="")
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    app.before_request(refuse_strangers)
    app.after_request(add_safety_headers)
    app.register_error_handler(Exception, problem)

    @app.get("/")
    def welcome() -> Response:
        return send_from_directory(SHIPPED_EXTENSION, "ui/welcome.html")

    @app.get("/v1/health")
    def health() -> Response:
        return reply({"service": "skimlight", "version": __version__, "methods": METHODS, "rewrite": False})

    @app.get("/v1/setup")
    def setup() -> Response:
        return reply({"extension_folder": str(extension_folder())})

    @app.post("/v1/text")
    def text() -> Response:
        return reply(parse(TextJob).run())

    @app.post("/v1/summary")
    def summary() -> Response:
        return reply(parse(SummaryJob).run())

    return app
