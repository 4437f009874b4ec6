"""The files in which each running backend, and the launcher, record what later commands need."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from skimlight.folders import PACKAGE, config_file, data_folder


class BackendRecord(NamedTuple):
    """What a backend writes down while it holds a port. Only its own user can read the file."""

    token: str = ""
    """The secret that stops it. Empty where this user has no record for the port."""
    launch_id: str = ""
    """Which run of the launcher started it. Empty where it was started by hand."""
    code: str = ""
    """The fingerprint of its code when it started."""
    config: str = ""
    """The fingerprint of the configuration file that it read."""


def code_fingerprint() -> str:
    """Changes with a pull or a reinstall, which the version number may not."""
    return _fingerprint(sorted(PACKAGE.rglob("*.py")))


def config_fingerprint() -> str:
    return _fingerprint([config_file()])


def read_record(port: int) -> BackendRecord:
    """The record of this user's backend on the port, or an empty one."""
    try:
        return BackendRecord(**json.loads(_file(port).read_bytes()))
    except OSError, ValueError, TypeError:
        return BackendRecord()


def recorded_ports() -> list[int]:
    """The ports of this user's backends, including any that were killed."""
    numbers = (file.stem.removeprefix("backend-") for file in data_folder().glob("backend-*.json"))
    return sorted(int(number) for number in numbers if number.isdecimal())


@contextmanager
def recorded(port: int, token: str, launch_id: str) -> Iterator[None]:
    """Keeps a record of this process as the port's backend until the block ends."""
    record, file = BackendRecord(token, launch_id, code_fingerprint(), config_fingerprint()), _file(port)
    with suppress(OSError):  # a read-only home folder need not stop summaries
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        file.write_text(json.dumps(record._asdict()), encoding="utf-8")
    try:
        yield
    finally:
        if read_record(port) == record:  # else the next backend has the port already
            file.unlink(missing_ok=True)


def extension_port() -> int | None:
    """The port that the extension last gave the launcher."""
    try:
        return int(port_file().read_bytes())
    except OSError, ValueError:
        return None


def log_file() -> Path:
    return data_folder() / "backend.log"


def port_file() -> Path:
    return data_folder() / "extension-port"


def _file(port: int) -> Path:
    return data_folder() / f"backend-{port}.json"


def _fingerprint(files: Iterable[Path]) -> str:
    content = bytearray()
    for file in files:
        with suppress(OSError):
            content += file.read_bytes()
    return hashlib.sha256(content).hexdigest() if content else ""
