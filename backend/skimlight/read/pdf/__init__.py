"""PDF, read in a process of its own.

PDFium is not thread-safe, and a hostile file can make it crash, hang or fill the memory. None of that may reach
the server. A worker takes far longer to start than to read a usual file, so it is kept for the next one.
"""

import atexit
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import IO

from msgspec import msgpack

from skimlight.cancellation import stop_if_cancelled
from skimlight.document import Page, Record
from skimlight.errors import NothingToSummarizeError, TooLargeError, UnreadableError

SECONDS = 90
_LARGE_FILE, _LARGE_REPLY = 10_000_000, 500_000
"""After more bytes than these, a worker holds too much memory to be kept."""
_ERRORS = {error.status: error for error in (NothingToSummarizeError, TooLargeError, UnreadableError)}
_idle: list[subprocess.Popen[bytes]] = []


class Refusal(Record, frozen=True, tag="refusal"):
    """An error, on its way back from the worker."""

    status: int
    code: str
    detail: str


def read_pdf(data: bytes) -> Page:
    worker, started, reply = _take_worker(), time.monotonic(), b""
    with ThreadPoolExecutor(1) as thread:  # Windows cannot wait on a pipe with a timeout
        exchange = thread.submit(_exchange, worker, data)
        try:
            while time.monotonic() - started < SECONDS and not wait([exchange], min(SECONDS, 0.1)).done:
                stop_if_cancelled()
            reply = exchange.result() if exchange.done() else b""
        finally:
            if reply and len(reply) < _LARGE_REPLY and len(data) < _LARGE_FILE and not _idle:
                _idle.append(worker)
            else:
                _stop(worker)
    if not reply:
        raise TooLargeError(
            "file-too-complex", "The PDF is damaged, or takes too much time or memory to read. Save a part of it."
        )
    answer: Page | Refusal = msgpack.decode(reply, type=Page | Refusal)
    if isinstance(answer, Refusal):
        raise _ERRORS[answer.status](answer.code, answer.detail)
    return answer


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.writelines((len(message).to_bytes(4), message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """The next message, or None once the other process has gone."""
    head = pipe.read(4)
    message = pipe.read(int.from_bytes(head))
    return message if head and len(message) == int.from_bytes(head) else None


def _exchange(worker: subprocess.Popen[bytes], data: bytes) -> bytes:
    """The worker's reply, which is empty if it died or was stopped."""
    assert worker.stdin
    assert worker.stdout
    with suppress(OSError, ValueError):
        send(worker.stdin, data)
        return receive(worker.stdout) or b""
    return b""


def _take_worker() -> subprocess.Popen[bytes]:
    with suppress(IndexError):
        # In a forked copy of this process, poll() takes the parent's worker for dead, so the two never share one.
        while (worker := _idle.pop()).poll() is not None:
            _stop(worker)
        return worker
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__name__}.worker"],  # -P keeps the working directory off the import path
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # Each thread that NumPy starts would count towards the worker's memory.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _stop(worker: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), worker:  # closes the pipes and waits
        worker.kill()


@atexit.register
def _stop_idle_workers() -> None:
    while _idle:
        _stop(_idle.pop())
