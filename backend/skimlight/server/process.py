"""The backend's process, from taking its port to giving it up."""

import gc
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from skimlight.errors import SkimlightError
from skimlight.launcher.backend import PortInUseError, current_version, stop_token, stop_token_file
from skimlight.launcher.extension import refresh_extension_folder
from skimlight.rewriting.settings import Model
from skimlight.server.lifetime import Lifetime


class AlreadyRunningError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = f"Stop that one with `skimlight stop --port {port}`, or choose another port."
        super().__init__("already-running", f"Port {port} is in use: Skimlight is already running there. {advice}")


@contextmanager
def running(port: int, model: Model | None) -> Iterator[Lifetime]:
    """Serves on 127.0.0.1 until the block ends."""
    # The port is taken before the slow imports, so that early requests queue and a second backend gives way.
    with _listen(port) as listener:
        from skimlight.jobs.single import warm_up
        from skimlight.server.app import create_app
        from skimlight.server.http import serve_in_background, stop_listening

        lifetime = Lifetime()
        with suppress(OSError):  # a read-only home folder need not stop summaries
            _share_token(port, lifetime.token)
            refresh_extension_folder()
        app = create_app(model, lifetime)
        warm_up()
        gc.freeze()  # the collector need never walk the libraries again
        server = serve_in_background(app, listener)
        lifetime.release_port = partial(stop_listening, server)
        try:
            yield lifetime
        finally:
            if stop_token(port) == lifetime.token:
                stop_token_file(port).unlink(missing_ok=True)
            server.task_dispatcher.shutdown(timeout=2)


def _listen(port: int) -> socket.socket:
    with suppress(OSError):
        return socket.create_server(("127.0.0.1", port))
    if current_version(port):
        raise AlreadyRunningError(port)
    try:
        return socket.create_server(("127.0.0.1", port))
    except PermissionError:
        raise SkimlightError("port-in-use", f"Port {port} is reserved. Choose one above 1024 with --port.") from None
    except OSError:
        raise PortInUseError(port) from None


def _share_token(port: int, token: str) -> None:
    file = stop_token_file(port)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)
    file.write_text(token, encoding="utf-8")
