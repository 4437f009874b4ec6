"""PDF, read in a process of its own.

PDFium is not thread-safe, and a hostile file can make it crash, hang or fill the memory. None of that may reach
the server. A worker takes far longer to start than to read a usual file, so it is kept for the next one.
"""

import atexit
import os
import pickle
import subprocess
import sys
from contextlib import suppress

from skimlight.cancellation import time_limit
from skimlight.document import Page
from skimlight.errors import SkimlightError, TooLargeError

SECONDS = 90
_LARGE_FILE, _MANY_BLOCKS = 10_000_000, 2_000
"""After more than these, a worker holds too much memory to be kept."""
_idle: list[subprocess.Popen[bytes]] = []


def read_pdf(data: bytes) -> Page:
    """The file's page. A file that crashes the worker, or takes too long, raises `file-too-complex`."""
    worker, is_reusable = _take_worker(), False
    assert worker.stdin
    assert worker.stdout
    try:
        with time_limit(SECONDS, worker.kill):
            pickle.dump(data, worker.stdin)
            worker.stdin.flush()
            answer: Page | SkimlightError = pickle.load(worker.stdout)
        is_reusable = isinstance(answer, Page) and len(answer.blocks) < _MANY_BLOCKS and len(data) < _LARGE_FILE
    except OSError, EOFError, pickle.UnpicklingError:
        detail = "The PDF is damaged, or takes too much time or memory to read. Save a part of it."
        raise TooLargeError("file-too-complex", detail) from None
    finally:
        if is_reusable and not _idle:
            _idle.append(worker)
        else:
            _stop(worker)
    if isinstance(answer, SkimlightError):
        raise answer
    return answer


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
