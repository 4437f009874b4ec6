"""Registers the launcher with this user's browsers, and takes that back."""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from skimlight.errors import InvalidRequestError, SkimlightError
from skimlight.folders import HOME_VARIABLE, command_name, data_folder
from skimlight.launcher.browsers import HOST_NAME, Browser, known_browsers, present_browsers
from skimlight.launcher.extension import extension_ids
from skimlight.launcher.records import log_file, port_file

winreg: Any = import_module("winreg") if sys.platform == "win32" else None  # no other system has registry keys
_CHROMIUM_ID = re.compile(r"[a-p]{32}")
_FIREFOX_ID = re.compile(r"[\w.-]*@[\w.-]+|\{[0-9a-fA-F-]{36}\}")


def launcher_script() -> Path:
    return data_folder() / ("launcher.bat" if sys.platform == "win32" else "launcher.sh")


def install(further_ids: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """Writes the script and each browser's manifest, yielding a name and a place for each. Earlier ids stay allowed."""
    ids = {*further_ids}
    if wrong := [name for name in ids if not (_CHROMIUM_ID.fullmatch(name) or _FIREFOX_ID.fullmatch(name))]:
        advice = "Copy the ID that the browser's extensions page shows for Skimlight."
        raise InvalidRequestError("invalid-extension-id", f"{wrong[0]!r} is not an extension's id. {advice}")
    if not (browsers := present_browsers()):
        return
    ids |= {*extension_ids(), *(name for browser in browsers for name in allowed_ids(browser))}
    manifests = {browser: _host_manifest(browser, sorted(ids)) for browser in browsers}
    _write(launcher_script(), os.fsencode(_script_text().replace("\n", os.linesep)), 0o700)
    yield "Launcher", str(launcher_script())
    faults = []
    for browser, manifest in manifests.items():
        try:
            _write(browser.manifest, json.dumps(manifest, indent=2).encode() + b"\n", 0o644)
            yield browser.name, str(browser.manifest)
            if browser.registry_key:
                winreg.SetValue(winreg.HKEY_CURRENT_USER, browser.registry_key, winreg.REG_SZ, str(browser.manifest))
                yield browser.name, rf"HKEY_CURRENT_USER\{browser.registry_key}"
        except OSError as error:
            faults.append(f"{browser.name} is not registered: cannot write {browser.manifest} ({error.strerror}).")
    _raise_if_any(faults, "install")


def uninstall() -> Iterator[str]:
    """Removes the registrations and the launcher's files, yielding the place of each."""
    for browser in known_browsers():
        if browser.registry_key and _registry_value(browser.registry_key) is not None:
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, browser.registry_key)
            yield rf"HKEY_CURRENT_USER\{browser.registry_key}"
    faults = []
    manifests = [browser.manifest for browser in known_browsers()]
    for file in filter(os.path.lexists, [*manifests, log_file(), port_file(), launcher_script()]):
        try:
            file.unlink()
            yield str(file)
        except OSError as error:
            faults.append(f"Cannot remove {file} ({error.strerror}).")
        with suppress(OSError):
            file.parent.rmdir()
    _raise_if_any(faults, "uninstall")


def allowed_ids(browser: Browser) -> set[str]:
    """The extensions that may start this launcher from the browser; none where it is not registered."""
    try:
        manifest = json.loads(browser.manifest.read_bytes())
        listed = manifest["allowed_extensions" if browser.is_firefox else "allowed_origins"]
        found = manifest["path"] == _script_path_in_utf8()
    except OSError, ValueError, LookupError, TypeError:
        return set()
    if not found or (browser.registry_key and _registry_value(browser.registry_key) != str(browser.manifest)):
        return set()
    return {str(name).removeprefix("chrome-extension://").rstrip("/") for name in listed}


def _registry_value(key: str) -> str | None:
    with suppress(FileNotFoundError):
        return str(winreg.QueryValue(winreg.HKEY_CURRENT_USER, key))
    return None


def _host_manifest(browser: Browser, ids: list[str]) -> dict[str, object]:
    allowed = (
        {"allowed_extensions": [name for name in ids if _FIREFOX_ID.fullmatch(name)]}
        if browser.is_firefox
        else {"allowed_origins": [f"chrome-extension://{name}/" for name in ids if _CHROMIUM_ID.fullmatch(name)]}
    )
    about = {"name": HOST_NAME, "description": "Starts Skimlight's backend"}
    return {**about, "path": _script_path_in_utf8(), "type": "stdio", **allowed}


def _script_path_in_utf8() -> str:
    """Browsers take the path as UTF-8, whatever the locale."""
    try:
        return os.fsencode(launcher_script()).decode()
    except UnicodeDecodeError:
        advice = f"Set {HOME_VARIABLE} to a folder whose path is, and run `{command_name()} install`."
        detail = f"Browsers cannot run {launcher_script()}, since its path is not in UTF-8. {advice}"
        raise SkimlightError("unusable-folder", detail) from None


def _script_text() -> str:
    """A browser has neither the shell's PATH nor its variables, so the script names all that it needs."""
    names = (HOME_VARIABLE, "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    kept = {name: str(Path(os.environ[name]).absolute()) for name in names if os.environ.get(name)}
    if sys.platform == "win32":
        lines = [f'set "{name}={value}"' for name, value in kept.items()]
        lines.append(f'"{sys.executable}" -P -m skimlight.launcher')
        # The code page is switched so that a user name in any script survives.
        return "\n".join(["@echo off", "chcp 65001 >nul <nul", *lines, ""]).replace("%", "%%")
    lines = [f"export {name}={shlex.quote(value)}" for name, value in kept.items()]
    return "\n".join(["#!/bin/sh", *lines, f"exec {shlex.quote(sys.executable)} -P -m skimlight.launcher", ""])


def _write(file: Path, content: bytes, mode: int) -> None:
    """Replaces the file in one step, so that a failure leaves it as it was."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{file.name}.{os.getpid()}.new")
    try:
        draft.write_bytes(content)
        draft.chmod(mode)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _raise_if_any(faults: list[str], command: str) -> None:
    if faults:
        advice = f"Check that the folder is there and is yours to change, then run `{command_name()} {command}` again."
        raise SkimlightError("unusable-folder", "\n".join([*faults, advice]))
