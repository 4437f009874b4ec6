"""When the backend ends: on its own user's request, or after lying idle."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from skimlight.errors import ForbiddenError


@dataclass
class Lifetime:
    token: str = field(default_factory=secrets.token_hex)
    release_port: Callable[[], None] = field(default=lambda: None)
    _last_use: float = field(default_factory=time.time)
    _stopped: threading.Event = field(default_factory=threading.Event)

    def note_use(self) -> None:
        self._last_use = time.time()

    def stop(self, token: str) -> None:
        if not secrets.compare_digest(token.encode(), self.token.encode()):
            raise ForbiddenError("wrong-token", "Only the user who started the backend can stop it.")
        self.release_port()
        self._stopped.set()

    def wait(self, idle_hours: float | None) -> None:
        """Blocks until the backend is stopped, or has had no request for so long."""
        # Short waits, since on Windows Ctrl+C cannot interrupt one.
        while not self._stopped.wait(1):
            if idle_hours and time.time() - self._last_use > idle_hours * 3600:
                return
