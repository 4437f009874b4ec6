"""What a browser runs. It is told a port, and answers once a backend listens there."""

import sys
from contextlib import suppress

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import command_name
from skimlight.launcher.backend import ensure_running, stop_launched
from skimlight.launcher.messages import framed, read_message
from skimlight.launcher.records import port_file


def answer(message: dict[str, object]) -> dict[str, object]:
    """The reply to `{"port": n}`, or to `{"check": true}`, which starts nothing."""
    if message.get("check"):
        return {"ok": True, "version": __version__}
    port = message.get("port")
    if type(port) is not int or not 0 < port < 65536:
        return {"ok": False, "code": "invalid-request", "detail": "Send a `port` from 1 to 65535."}
    with suppress(OSError):
        port_file().write_text(str(port), encoding="utf-8")
    try:
        return {"ok": True, "version": ensure_running(port)}
    except SkimlightError as error:
        return {"ok": False, "code": error.code, "detail": error.detail}
    except OSError as error:
        return {"ok": False, "code": "start-failed", "detail": f"The backend did not start: {error}."}
    finally:
        # Last, so that of several launchers told different ports at once, the later sees the others' backends.
        stop_launched(keep=port)


reply = answer(read_message(sys.stdin.buffer))
sys.stdout.buffer.write(framed({**reply, "command": command_name()}))
