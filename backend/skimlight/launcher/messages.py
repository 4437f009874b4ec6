"""The browsers' native-messaging format: four bytes of length, then JSON."""

import json
import sys
from typing import BinaryIO

_LONGEST_MESSAGE = 100_000


def framed(message: dict[str, object]) -> bytes:
    encoded = json.dumps(message).encode()
    return len(encoded).to_bytes(4, sys.byteorder) + encoded


def read_message(stream: BinaryIO) -> dict[str, object]:
    """The next message, or an empty one where the stream holds anything else."""
    size = int.from_bytes(stream.read(4), sys.byteorder)
    try:
        message = json.loads(stream.read(min(size, _LONGEST_MESSAGE)))
    except ValueError:
        return {}
    return message if isinstance(message, dict) else {}
