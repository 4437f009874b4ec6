"""Lets long work end early, once whoever asked for it has gone."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

caller_has_gone: ContextVar[Callable[[], bool]] = ContextVar("caller_has_gone", default=lambda: False)
"""The server sets this for each request. The command line and Python leave it alone."""


class CancelledError(Exception):
    """Not a SkimlightError, so that a digest does not take it for the failure of one document."""


def stop_if_cancelled() -> None:
    """Raises CancelledError if the caller has gone. Cheap enough to call between any two steps."""
    if caller_has_gone.get()():
        raise CancelledError


@contextmanager
def time_limit(seconds: float, interrupt: Callable[[], object]) -> Iterator[None]:
    """Raises TimeoutError or CancelledError for a block that waits too long, or for a caller that has gone.

    `interrupt` is called from another thread, and must end the wait, as closing a connection does.
    """
    deadline, has_gone, finished = time.monotonic() + seconds, caller_has_gone.get(), threading.Event()

    def watch() -> None:
        while not finished.wait(0.1):
            if has_gone() or time.monotonic() > deadline:
                with suppress(OSError):
                    interrupt()

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        stop_if_cancelled()
        if time.monotonic() > deadline:
            raise TimeoutError
