"""The process that reads PDFs: each file comes on standard input, and its Page or error goes to standard output."""

import gc
import os
import pickle
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from skimlight.errors import SkimlightError
from skimlight.read.pdf.document import read_document

_MEMORY_BYTES = 1_500_000_000


def _read_each(files: SimpleQueue[bytes]) -> None:
    while True:
        try:
            pickle.dump(read_document(files.get()), sys.stdout.buffer)
        except SkimlightError as error:
            pickle.dump(error, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _listen(files: SimpleQueue[bytes]) -> None:
    """Ends the process as soon as its parent has gone, even in the middle of a file."""
    try:
        while True:
            files.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # refused where a lower cap is already set, and on macOS
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    gc.freeze()
    queue: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[queue], daemon=True).start()
    try:
        _read_each(queue)
    finally:
        os._exit(1)
