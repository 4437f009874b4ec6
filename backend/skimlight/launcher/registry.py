"""This user's keys in the Windows registry. On other systems there are none."""

import sys
from contextlib import suppress

if sys.platform == "win32":
    import winreg


def read_key(key: str) -> str | None:
    if sys.platform == "win32":
        with suppress(FileNotFoundError):
            return winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
    return None


def write_key(key: str, value: str) -> None:
    if sys.platform == "win32":
        winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)


def delete_key(key: str) -> None:
    if sys.platform == "win32":
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
