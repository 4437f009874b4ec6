"""`skimlight uninstall`."""

import click

from skimlight.answer.model import store
from skimlight.cli.terminal import say
from skimlight.folders import config_file
from skimlight.launcher.backend import stop_launched
from skimlight.launcher.extension import remove_extension_copy
from skimlight.launcher.registration import uninstall


@click.command("uninstall")
def command() -> None:
    """Remove the launcher, and the files that Skimlight has written."""
    for port in stop_launched():
        say(f"Stopped the backend on port {port}.")
    if store.remove():
        say("Removed the answer model.")
    store.folder().with_suffix(".lock").unlink(missing_ok=True)
    if copy := remove_extension_copy():
        say(f"Removed the extension's files from {copy}")
    place = None
    for place in uninstall():
        say(f"Removed {place}")
    if not place:
        say("The launcher was not registered.")
    if config_file().exists():
        say(f"Kept your settings in {config_file()}")
    say("To finish, remove the extension in your browser, and delete Skimlight's folder or uninstall its package.")
