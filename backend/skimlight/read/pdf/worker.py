"""The process that reads PDFs: each file comes on standard input, and its Page or Refusal goes to standard output."""

import gc
import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from msgspec import msgpack

from skimlight.errors import SkimlightError
from skimlight.read.pdf import Refusal, receive, send
from skimlight.read.pdf.document import read_document

_MEMORY_BYTES = 1_500_000_000


def main() -> None:
    _cap_memory()
    gc.freeze()
    files: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[files], daemon=True).start()
    try:
        while True:
            send(sys.stdout.buffer, _answer(files.get()))
    finally:
        os._exit(1)


def _listen(files: SimpleQueue[bytes]) -> None:
    """Ends the process as soon as its parent has gone, even in the middle of a file."""
    try:
        while (data := receive(sys.stdin.buffer)) is not None:
            files.put(data)
            del data  # or the file would stay in memory until the next one
    finally:
        os._exit(0)


def _answer(data: bytes) -> bytes:
    try:
        return msgpack.encode(read_document(data))
    except SkimlightError as error:
        return msgpack.encode(Refusal(error.status, error.code, error.detail))


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        # Refused where a lower cap is already set, and on macOS.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))


if __name__ == "__main__":
    main()
