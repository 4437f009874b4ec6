"""What a browser runs. It is told a port, and answers once a backend does there."""

import sys

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.launcher.backend import ensure_running
from skimlight.launcher.messages import framed, read_message


def answer(message: dict[str, object]) -> dict[str, object]:
    if message.get("check"):
        return {"ok": True, "version": __version__}
    port = message.get("port")
    if type(port) is not int or not 0 < port < 65536:
        return {"ok": False, "code": "invalid-request", "detail": "Send a `port` from 1 to 65535."}
    try:
        return {"ok": True, "version": ensure_running(port)}
    except SkimlightError as error:
        return {"ok": False, "code": error.code, "detail": error.detail}
    except OSError as error:
        return {"ok": False, "code": "start-failed", "detail": f"The backend did not start: {error}."}


sys.stdout.buffer.write(framed(answer(read_message(sys.stdin.buffer))))
