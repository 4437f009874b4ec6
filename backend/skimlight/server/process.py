"""The backend's process, from taking its port to giving it up."""

import gc
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from skimlight.errors import SkimlightError
from skimlight.launcher.backend import PortInUseError, current_version
from skimlight.launcher.extension import refresh_extension_folder
from skimlight.launcher.records import recorded
from skimlight.rewriting.settings import Model
from skimlight.server.lifetime import Lifetime


class AlreadyRunningError(SkimlightError):
    def __init__(self, port: int) -> None:
        advice = f"Stop that one with `skimlight stop --port {port}`, or choose another port."
        super().__init__("already-running", f"Port {port} is in use: Skimlight is already running there. {advice}")


@contextmanager
def running(port: int, model: Model | None, launch_id: str) -> Iterator[Lifetime]:
    """Serves on 127.0.0.1 until the block ends."""
    lifetime = Lifetime()
    # The port is taken before the slow imports, so that early requests queue and a second backend gives way.
    with _listen(port) as listener, recorded(port, lifetime.token, launch_id):
        from skimlight.jobs.single import warm_up
        from skimlight.server.app import create_app
        from skimlight.server.http import serve_in_background

        with suppress(OSError):  # a read-only home folder need not stop summaries
            refresh_extension_folder()
        app = create_app(model, lifetime)
        warm_up()
        gc.freeze()  # the collector need never walk the libraries again
        server = serve_in_background(app, listener, lifetime)
        try:
            yield lifetime
        finally:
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
