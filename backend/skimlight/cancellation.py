"""Lets long work end early, once whoever asked for it has gone."""

from collections.abc import Callable
from contextvars import ContextVar

caller_has_gone: ContextVar[Callable[[], bool]] = ContextVar("caller_has_gone", default=lambda: False)
"""The server sets this for each request. The command line and Python leave it alone."""


class CancelledError(Exception):
    """Not a SkimlightError, so that a digest does not take it for the failure of one document."""


def stop_if_cancelled() -> None:
    """Raises CancelledError if the caller has gone. Cheap enough to call between any two steps."""
    if caller_has_gone.get()():
        raise CancelledError
