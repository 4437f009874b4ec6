"""Checks each step from the browser's button to a summary."""

import io
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import PACKAGE, command_name, config_file, data_folder
from skimlight.launcher import DEFAULT_PORT
from skimlight.launcher.backend import is_outdated, running_version
from skimlight.launcher.browsers import Browser, present_browsers
from skimlight.launcher.extension import extension_folder, extension_ids, outdated_files
from skimlight.launcher.messages import framed, read_message
from skimlight.launcher.records import config_fingerprint, extension_port, read_record, recorded_ports
from skimlight.launcher.registration import allowed_ids, launcher_script

# macOS asks whether the browser may read these, and does not always ask.
_PRIVATE_FOLDERS = ("Documents", "Desktop", "Downloads", "Library/Mobile Documents", "Library/CloudStorage")


def examine(port: int | None) -> Iterator[tuple[str, bool, str]]:
    """Each check's subject, whether it passed, and what it found. Without a port, it looks at all that are in use."""
    ports = [port] if port else sorted(filter(None, {*recorded_ports(), extension_port()})) or [DEFAULT_PORT]
    browsers = present_browsers()
    checks: list[tuple[str, Callable[[], str]]] = [
        ("Package", _package),
        ("Extension", _extension),
        *((browser.name, partial(_registration, browser)) for browser in browsers),
        *([] if browsers else [("Browser", _no_browser)]),
        ("Launcher", _launcher),
        *(("Backend", partial(_backend, one)) for one in ports),
        ("Answers", _answer_model),
        ("Model", _model),
    ]
    for subject, check in checks:
        try:
            yield subject, True, check()
        except (SkimlightError, OSError) as fault:
            yield subject, False, str(fault)


def _fault(cause: str, remedy: str = "install") -> SkimlightError:
    return SkimlightError("broken-setup", f"{cause} Run `{command_name()} {remedy}`.")


def _package() -> str:
    try:
        from skimlight.jobs.single import warm_up

        warm_up()
    except ImportError as error:
        raise SkimlightError("broken-setup", f"A library does not load ({error}). Install Skimlight again.") from None
    return f"Version {__version__} summarizes a sample page."


def _extension() -> str:
    if outdated := outdated_files():
        raise _fault(f"{extension_folder() / outdated[0]} is missing or out of date.")
    return f"Load it from {extension_folder()}"


def _no_browser() -> str:
    raise _fault("No browser's settings folder was found. Start your browser once.")


def _registration(browser: Browser) -> str:
    if not allowed_ids(browser) & set(extension_ids()):
        raise _fault("The launcher is not registered for the extension.")
    return f"Registered in {browser.manifest}"


def _launcher() -> str:
    check_browser_access()
    script = launcher_script()
    message = framed({"check": True})
    try:
        ran = subprocess.run([script], input=message, capture_output=True, timeout=60, check=False)
    except OSError, subprocess.TimeoutExpired:
        raise _fault(f"{script} is missing or does not run.") from None
    if read_message(io.BytesIO(ran.stdout)).get("version") != __version__:
        raise _fault(f"{script} does not start this copy of Skimlight.")
    return f"{script} answers."


def _backend(port: int) -> str:
    version, record = running_version(port), read_record(port)
    if not version:
        return f"Not running. Port {port} is free for it."
    if is_outdated(version, record):
        raise _fault(f"Port {port} has an earlier copy of Skimlight (version {version}).", f"stop --port {port}")
    if record.config != config_fingerprint():
        raise _fault(f"The backend on port {port} has not read the present {config_file()}.", f"stop --port {port}")
    return f"Version {version} answers on port {port}."


def _answer_model() -> str:
    from skimlight.answer.model import check

    return check()


def _model() -> str:
    from skimlight.rewriting.chat import complete
    from skimlight.rewriting.settings import configured_model

    model = configured_model()
    if model is None:
        return "None is set up. Only Rewrite needs one."
    complete(model, "Say hello.", max_tokens=1)
    return f"{model.name} answers at {model.url}"


def check_browser_access(system: str = sys.platform) -> None:
    """Raises an error that names the cause, if this install works in a terminal but a browser cannot run it."""
    if system == "win32" and r"\windowsapps\pythonsoftwarefoundation.python." in sys.base_prefix.lower():
        raise _obstacle(
            "This Python is from the Microsoft Store, and Windows hides what it registers from browsers. "
            "In Skimlight's folder, run `uv tool install --managed-python --python 3.14 .` and `skimlight install`."
        )
    if system == "darwin":
        needed = [path.resolve() for path in (Path(sys.prefix), PACKAGE, data_folder())]
        for folder in (Path.home().resolve() / name for name in _PRIVATE_FOLDERS):
            if any(path.is_relative_to(folder) for path in needed):
                raise _obstacle(
                    f"macOS may not let a browser run Skimlight from {folder}. Move it to a folder such as "
                    f"{Path.home() / 'skimlight'}, and run `make run` there."
                )


def _obstacle(cause: str) -> SkimlightError:
    return SkimlightError("unusable-folder", f"{cause} Until then, start the backend with `{command_name()} serve`.")
