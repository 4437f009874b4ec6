"""What each backend notes about itself while it holds a port, in a file that only its own user can read."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from skimlight.folders import config_file, data_folder


@dataclass(frozen=True)
class BackendRecord:
    token: str = ""
    """The secret that stops it. Empty where this user has no record for the port."""
    launch_id: str = ""
    """Which run of the launcher started it. Empty where it was started by hand."""
    code: str = ""
    config: str = ""


def code_fingerprint() -> str:
    """Changes with a pull or a reinstall, which the version number may not."""
    return _fingerprint(sorted(Path(__file__).parents[1].rglob("*.py")))


def config_fingerprint() -> str:
    return _fingerprint([config_file()])


def read_record(port: int) -> BackendRecord:
    try:
        return BackendRecord(**json.loads(_file(port).read_bytes()))
    except (OSError, ValueError, TypeError):
        return BackendRecord()


def recorded_ports() -> list[int]:
    numbers = (file.stem.removeprefix("backend-") for file in data_folder().glob("backend-*.json"))
    return sorted(int(number) for number in numbers if number.isdecimal())


@contextmanager
def recorded(port: int, token: str, launch_id: str) -> Iterator[None]:
    record, file = BackendRecord(token, launch_id, code_fingerprint(), config_fingerprint()), _file(port)
    with suppress(OSError):  # a read-only home folder need not stop summaries
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        file.write_text(json.dumps(asdict(record)), encoding="utf-8")
    try:
        yield
    finally:
        if read_record(port) == record:  # else the next backend has the port already
            file.unlink(missing_ok=True)


def _file(port: int) -> Path:
    return data_folder() / f"backend-{port}.json"


def _fingerprint(files: Iterable[Path]) -> str:
    content = bytearray()
    for file in files:
        with suppress(OSError):
            content += file.read_bytes()
    return hashlib.sha256(content).hexdigest() if content else ""
