"""Runs an application on waitress, with pages kept in memory and refusals given as problem documents."""

import ctypes
import logging
import socket
import sys
import threading
import time
from functools import partial
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from skimlight.limits import REQUEST_BYTES
from skimlight.server.lifetime import Lifetime
from skimlight.server.wire import PROBLEM_TYPE, http_problem

_THREADS = 24  # requests beyond this wait, and a rewrite holds its thread for a long time
_LINGER_SECONDS = 10
_M_ARENA_MAX = -8


class _Refusal(ErrorTask):
    """What waitress refuses before Flask sees it, such as a body over the limit."""

    request: Any
    channel: Any

    def execute(self) -> None:
        error = self.request.error
        body = http_problem(error.code, "Send a well-formed HTTP request.")
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", PROBLEM_TYPE), ("Connection", "close")]
        self.close_on_finish, self.content_length = True, len(body)
        self.write(body)
        # Closing on a client that is still sending would reset the connection and lose the answer.
        deadline = time.time() + _LINGER_SECONDS
        while self.channel.connected and time.time() < min(deadline, self.channel.last_activity + 1):
            time.sleep(0.05)


class _Channel(HTTPChannel):
    error_task_class = _Refusal

    def received(self, data: bytes) -> bool:
        refused = any(request.error for request in self.requests[:1])
        return False if refused else super().received(data)


def serve_in_background(app: Flask, listener: socket.socket, lifetime: Lifetime) -> Any:
    """The running waitress server."""
    _share_one_heap()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server: Any = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=REQUEST_BYTES + 1,
        # Past these sizes waitress would write a page to a temporary file.
        inbuf_overflow=sys.maxsize,
        outbuf_overflow=sys.maxsize,
        recv_bytes=1 << 18,
        channel_request_lookahead=1,  # lets a rewrite see that its client has gone
        ident="skimlight",
    )
    server.channel_class = _Channel
    lifetime.release_port = partial(_stop_listening, server)  # a request to stop may be queued already
    threading.Thread(target=server.run, daemon=True).start()
    return server


def _share_one_heap() -> None:
    """glibc would give each thread a heap of its own, and each would stay as large as its largest page."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)


def _stop_listening(server: Any) -> None:
    """Frees the port, and leaves the requests under way to finish."""
    closed = threading.Event()

    def close() -> None:
        server.del_channel()
        server.socket.close()
        closed.set()

    server.trigger.pull_trigger(close)  # in the server's own thread, which is waiting on that socket
    closed.wait(5)
