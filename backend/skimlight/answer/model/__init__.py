"""The optional answer model: loaded for the first question, and let go when idle."""

import threading
from typing import TYPE_CHECKING

from skimlight.answer.model import store
from skimlight.errors import SkimlightError
from skimlight.folders import command_name

if TYPE_CHECKING:
    from skimlight.answer.model.cross_encoder import CrossEncoder

IDLE_SECONDS = 600.0


class DamagedModelError(SkimlightError):
    def __init__(self, advice: str = "Install it again.") -> None:
        super().__init__("answer-model-damaged", f"The answer model is damaged, so it is not used. {advice}")


class _Loaded:
    """The one copy of the model in this process. A question under way keeps it alive after it is let go."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._encoder: CrossEncoder | None = None
        self._version: store.Version = ()
        self._timer: threading.Timer | None = None

    def get(self) -> CrossEncoder | None:
        """The model, or None if it is not installed. Raises DamagedModelError."""
        with self._lock:
            if (version := store.version()) != self._version:
                self.unload()
            if not store.is_installed():
                return None
            self._encoder, self._version = self._encoder or _load(), version
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(IDLE_SECONDS, self.unload)
            self._timer.daemon = True
            self._timer.start()
            return self._encoder

    def unload(self) -> None:
        with self._lock:
            self._encoder = None


def _load() -> CrossEncoder:
    if not store.is_intact():
        raise DamagedModelError
    try:
        from skimlight.answer.model.cross_encoder import CrossEncoder

        return CrossEncoder(store.folder())
    except (ImportError, OSError, RuntimeError, ValueError) as error:
        raise DamagedModelError("Remove it, and install it again.") from error


loaded = _Loaded()


def check() -> str:
    """A line on the model's state, for `doctor`. Raises DamagedModelError with the commands that mend it."""
    command = f"{command_name()} model"
    try:
        encoder = loaded.get()
    except DamagedModelError:
        raise DamagedModelError(f"Run `{command} remove`, and then `{command} install`.") from None
    if encoder is None:
        return f"The built-in ranker answers questions. `{command} install` adds a model that answers better."
    return f"The answer model loads from {store.folder()}"
