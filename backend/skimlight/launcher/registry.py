"""The Windows registry's keys for this user."""

import sys

if sys.platform == "win32":
    import winreg


def read_key(key: str) -> str | None:
    if sys.platform == "win32":
        try:
            return winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
        except FileNotFoundError:
            pass
    return None


def write_key(key: str, value: str) -> None:
    if sys.platform == "win32":
        winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)


def delete_key(key: str) -> None:
    if sys.platform == "win32":
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
