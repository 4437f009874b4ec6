"""The answer model's files: where they are, what state they are in, and removing them."""

import hashlib
import shutil
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec

from skimlight.document import Record
from skimlight.errors import SkimlightError
from skimlight.folders import data_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

DOWNLOAD_BYTES = 475_661_749
DISK_BYTES = 128_000_000
CHECKSUMS, PROGRESS, CANCEL = "checksums.json", "progress.json", "cancel"
_CANCEL_SECONDS = 60

Version = tuple[tuple[str, int, int], ...]
"""Each file's path, size and time of change."""


class Problem(Record, frozen=True):
    code: str
    detail: str


class Progress(Record, frozen=True):
    """What an install writes for other processes to read."""

    share: float = 0.0
    error: Problem | None = None


class Status(Record, frozen=True):
    state: Literal["absent", "installing", "installed", "damaged"]
    download_bytes: int
    disk_bytes: int
    progress: float | None = None
    error: Problem | None = None
    """Why the last install failed."""


def folder() -> Path:
    return data_folder() / "answer-model"


def work_folder() -> Path:
    """Where an install works. The model moves out of it only when it is whole."""
    return data_folder() / "answer-model.partial"


def lock() -> BaseFileLock:
    """Held by whichever process is changing the model. The system frees it if that process dies."""
    from filelock import FileLock

    return FileLock(data_folder() / "answer-model.lock")


def is_installed() -> bool:
    """Quick, and true of a damaged model too."""
    return folder().is_dir()


def version() -> Version:
    """Changes whenever the files do. Empty if there are none."""
    try:
        return tuple((str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(folder().iterdir()))
    except OSError:
        return ()


def is_intact() -> bool:
    """Whether the files are as the install left them. They are read again only after a change."""
    return _is_intact(version())


@lru_cache(maxsize=1)
def _is_intact(_: Version) -> bool:
    try:
        sums = msgspec.json.decode((folder() / CHECKSUMS).read_bytes(), type=dict[str, str])
        return bool(sums) and all(checksum(folder() / name) == expected for name, expected in sums.items())
    except OSError, ValueError:
        return False


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def status(is_starting: bool = False) -> Status:
    """`is_starting` says that an install was started, though it may not hold the lock yet."""
    is_installing = is_starting or _is_locked()
    progress = Progress()
    with suppress(OSError, ValueError):
        progress = msgspec.json.decode((work_folder() / PROGRESS).read_bytes(), type=Progress)
    if is_intact():
        return Status("installed", DOWNLOAD_BYTES, DISK_BYTES)
    if is_installing:
        return Status("installing", DOWNLOAD_BYTES, DISK_BYTES, progress.share)
    return Status("damaged" if is_installed() else "absent", DOWNLOAD_BYTES, DISK_BYTES, error=progress.error)


def _is_locked() -> bool:
    if not work_folder().is_dir():
        return False
    try:
        with lock().acquire(timeout=0.1):  # long enough to outwait another look like this one
            return False
    except TimeoutError:
        return True


def remove() -> bool:
    """Cancels any install, and deletes all of the model. Returns whether there was anything to delete."""
    if not (folder().exists() or work_folder().exists()):
        return False
    deadline = time.monotonic() + _CANCEL_SECONDS
    while time.monotonic() < deadline:
        with suppress(TimeoutError), lock().acquire(timeout=0.2):
            delete(folder())
            delete(work_folder())
            return True
        with suppress(FileNotFoundError):
            (work_folder() / CANCEL).touch()
    raise SkimlightError("install-running", "An install of the answer model does not stop. Try again in a minute.")


def delete(path: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(path)
