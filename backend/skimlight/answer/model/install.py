"""Downloads the answer model from its makers, checks it and converts it. Nothing else in this package goes online."""

import errno
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tqdm import tqdm

from skimlight.answer.model import store
from skimlight.answer.model.store import Problem, Progress
from skimlight.errors import SkimlightError

REPOSITORY = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
REVISION = "1427fd652930e4ba29e8149678df786c240d8825"
FILES = {
    "sentencepiece.bpe.model": "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
    "model.safetensors": "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
}
"""With their SHA-256."""
_NEEDED_BYTES = store.DOWNLOAD_BYTES + store.DISK_BYTES
_DOWNLOAD_SHARE = 0.95  # of the progress; the rest is converting
_LONGEST_WAIT = 86_400
"""In seconds. An environment may ask for years, to mean no limit, and the HTTP client overflows on that."""


def install(show: Callable[[float], None] = lambda share: None) -> None:
    """Installs or repairs the model, calling `show` with the share that is done. Waits for any other install."""
    work = store.work_folder()

    def report(share: float) -> None:
        if (work / store.CANCEL).exists():
            raise SkimlightError("install-cancelled", "The answer model was removed while it was being installed.")
        _write(Progress(round(share, 3)))
        show(share)

    with store.lock():
        store.delete(work)
        if store.is_intact():
            return
        try:
            work.mkdir()
            _build(work, report)
        except Exception as error:
            problem = _problem(error)
            store.delete(work)
            with suppress(OSError):
                work.mkdir()
                _write(Progress(error=problem))
            raise SkimlightError(problem.code, problem.detail) from error
        except KeyboardInterrupt:
            store.delete(work)
            raise
        store.delete(work)


def _build(work: Path, report: Callable[[float], None]) -> None:
    from skimlight.answer.model.convert import convert

    report(0)
    if shutil.disk_usage(work).free < _NEEDED_BYTES:
        raise OSError(errno.ENOSPC, "No space")
    downloads, built = work / "downloads", work / "model"
    _download(downloads, report)
    built.mkdir()
    convert(downloads, built)
    sums = {path.name: store.checksum(path) for path in built.iterdir()}
    (built / store.CHECKSUMS).write_bytes(msgspec.json.encode(sums))
    report(1)
    store.delete(store.folder())
    built.rename(store.folder())


def _download(downloads: Path, report: Callable[[float], None]) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"  # which would keep files of its own outside the data folder
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT)
    folders: dict[str, Any] = {"local_dir": downloads, "cache_dir": downloads}  # the user's own cache is left alone
    received = 0

    class Counter(tqdm):  # type: ignore[misc]
        """Takes the place of the library's progress bar."""

        def __init__(self, **_: Any) -> None:
            super().__init__(disable=True)

        def update(self, count: int = 1) -> None:
            nonlocal received
            received += count
            report(_DOWNLOAD_SHARE * min(1, received / store.DOWNLOAD_BYTES))

    for name, expected in FILES.items():
        try:
            hf_hub_download(REPOSITORY, name, revision=REVISION, token=False, tqdm_class=Counter, **folders)
        except Exception as error:  # the library passes on those of its HTTP client, which changes between versions
            if isinstance(error, SkimlightError) or _is_disk_full(error):
                raise
            advice = "Check the connection to huggingface.co, and try again."
            raise SkimlightError("download-failed", f"The answer model could not be downloaded. {advice}") from error
        if store.checksum(downloads / name) != expected:
            raise SkimlightError("wrong-checksum", "The download is not the model that was expected. Try again later.")


def _write(progress: Progress) -> None:
    written = store.work_folder() / "progress.new"
    written.write_bytes(msgspec.json.encode(progress))
    with suppress(PermissionError):  # on Windows, while another process reads it
        written.replace(store.work_folder() / store.PROGRESS)


def _is_disk_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def _problem(error: Exception) -> Problem:
    if isinstance(error, SkimlightError):
        return Problem(error.code, error.detail)
    if _is_disk_full(error):
        return Problem("disk-full", f"Installing needs {_NEEDED_BYTES / 1e6:.0f} MB of disk. Make room, and try again.")
    reason = error.strerror if isinstance(error, OSError) else type(error).__name__
    return Problem("install-failed", f"The answer model could not be installed ({reason}). Try again.")
