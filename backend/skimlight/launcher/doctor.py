"""Checks each link from the browser's button to a summary."""

import io
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from skimlight import __version__
from skimlight.errors import SkimlightError
from skimlight.folders import config_file
from skimlight.launcher.backend import is_outdated, running_version
from skimlight.launcher.browsers import Browser, known_browsers
from skimlight.launcher.extension import extension_folder, extension_ids, outdated_files
from skimlight.launcher.messages import framed, read_message
from skimlight.launcher.records import config_fingerprint, read_record
from skimlight.launcher.registration import allowed_ids, launcher_script

_INSTALL = "Run `skimlight install`."


class _BrokenLinkError(Exception):
    """Says what is wrong, and how to mend it."""


@dataclass(frozen=True)
class Finding:
    link: str
    ok: bool
    detail: str


def examine(port: int) -> Iterator[Finding]:
    browsers = [browser for browser in known_browsers() if browser.is_present]
    checks: dict[str, Callable[[], str]] = {
        "Package": _package,
        "Extension": _extension,
        **({browser.name: partial(_registration, browser) for browser in browsers} or {"Browser": _no_browser}),
        "Launcher": _launcher,
        "Backend": partial(_backend, port),
        "Model": _model,
    }
    for link, check in checks.items():
        try:
            yield Finding(link, True, check())
        except (_BrokenLinkError, SkimlightError, OSError) as fault:
            yield Finding(link, False, str(fault))


def _package() -> str:
    try:
        from skimlight.jobs.single import warm_up

        warm_up()
    except ImportError as error:
        raise _BrokenLinkError(f"A library does not load ({error}). Install Skimlight again.") from None
    return f"Version {__version__} summarizes a sample page."


def _extension() -> str:
    if outdated := outdated_files():
        raise _BrokenLinkError(f"{extension_folder() / outdated[0]} is missing or out of date. {_INSTALL}")
    return f"Load it from {extension_folder()}"


def _no_browser() -> str:
    raise _BrokenLinkError(f"No browser's settings folder was found. Start your browser once. {_INSTALL}")


def _registration(browser: Browser) -> str:
    if not allowed_ids(browser) & set(extension_ids()):
        raise _BrokenLinkError(f"The launcher is not registered for the extension. {_INSTALL}")
    return f"Registered in {browser.manifest}"


def _launcher() -> str:
    script = launcher_script()
    try:
        ran = subprocess.run([script], input=framed({"check": True}), capture_output=True, timeout=60, check=False)
    except (OSError, subprocess.TimeoutExpired):
        raise _BrokenLinkError(f"{script} is missing or does not run. {_INSTALL}") from None
    if read_message(io.BytesIO(ran.stdout)).get("version") != __version__:
        raise _BrokenLinkError(f"{script} does not start this copy of Skimlight. {_INSTALL}")
    return f"{script} answers."


def _backend(port: int) -> str:
    version, record = running_version(port), read_record(port)
    if not version:
        return f"Not running. Port {port} is free for it."
    advice = f"Run `skimlight stop --port {port}`, and start it again."
    if is_outdated(version, record):
        raise _BrokenLinkError(f"Port {port} has an earlier copy of Skimlight (version {version}). {advice}")
    if record.config != config_fingerprint():
        raise _BrokenLinkError(f"The backend on port {port} has not read the present {config_file()}. {advice}")
    return f"Version {version} answers on port {port}."


def _model() -> str:
    from skimlight.rewriting.chat import complete
    from skimlight.rewriting.settings import configured_model

    model = configured_model()
    if model is None:
        return "None is set up. Only Rewrite needs one."
    complete(model, "Say hello.", most_tokens=1)
    return f"{model.name} answers at {model.url}"
