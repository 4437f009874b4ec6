"""PDF, read in a process of its own.

PDFium is not thread-safe, and a hostile file can make it crash, hang or fill the memory. None of that may reach
the server.
"""

import os
import subprocess
import sys

from msgspec import msgpack

from skimlight.document import Page, Record
from skimlight.errors import NothingToSummarizeError, TooLargeError, UnreadableError

SECONDS = 90
_ERRORS = {error.status: error for error in (NothingToSummarizeError, TooLargeError, UnreadableError)}


class Refusal(Record, frozen=True, tag="refusal"):
    """An error, on its way back from the worker."""

    status: int
    code: str
    detail: str


def read_pdf(data: bytes) -> Page:
    # -P keeps the working directory, which may hold anything, off the worker's import path.
    command = [sys.executable, "-P", "-m", f"{__name__}.worker"]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, env=environment, timeout=SECONDS, check=True, creationflags=hidden
        )
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        raise TooLargeError(
            "file-too-complex", "The PDF is damaged, or takes too much time or memory to read. Save a part of it."
        ) from error
    answer: Page | Refusal = msgpack.decode(done.stdout, type=Page | Refusal)
    if isinstance(answer, Refusal):
        raise _ERRORS[answer.status](answer.code, answer.detail)
    return answer
