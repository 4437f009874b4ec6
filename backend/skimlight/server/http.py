"""Runs the application on waitress.

Waitress has no public way to word its own refusals or to free its port. The parts marked "internal" reach into it
for those, so its version is pinned, and tests/server/test_waitress.py tests each of them.
"""

import ctypes
import gc
import logging
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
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
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h


class _Refusal(ErrorTask):
    """Internal: gives a problem document for what waitress refuses itself, such as a body over the limit."""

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
    """Internal: a connection that answers with `_Refusal`."""

    error_task_class = _Refusal


@contextmanager
def serving(app: Flask, listener: socket.socket, lifetime: Lifetime) -> Iterator[None]:
    """Answers requests on other threads until the block ends. Load the libraries first."""
    _tune_memory()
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
        channel_request_lookahead=1,  # lets a job see that its client has gone
        ident="skimlight",
    )
    server.channel_class = _Channel
    lifetime.release_port = partial(_stop_listening, server)  # a request to stop may be queued already
    threading.Thread(target=server.run, daemon=True).start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown(timeout=2)  # internal: lets the reply to /v1/stop go out


def _tune_memory() -> None:
    gc.freeze()  # the collector need never walk the libraries again
    gc.set_threshold(2000)  # Python's usual one, which the command line raises for its imports
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        # By default each thread gets a heap of its own, which stays as large as its largest page.
        libc.mallopt(_M_ARENA_MAX, 1)
        # Keep enough freed memory for a usual page, rather than fault it in again for each one.
        libc.mallopt(_M_MMAP_THRESHOLD, 4 << 20)
        libc.mallopt(_M_TRIM_THRESHOLD, 16 << 20)


def _stop_listening(server: Any) -> None:
    """Internal: frees the port, and leaves the requests under way to finish."""
    closed = threading.Event()

    def close() -> None:
        server.del_channel()
        server.socket.close()
        closed.set()

    server.trigger.pull_trigger(close)  # in the server's own thread, which is waiting on that socket
    closed.wait(5)
