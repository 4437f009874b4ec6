"""`skimlight uninstall`."""

import click

from skimlight.cli.terminal import say
from skimlight.launcher.backend import stop_launched
from skimlight.launcher.registration import uninstall


@click.command("uninstall")
def command() -> None:
    """Remove what `install` registered."""
    for port in stop_launched():
        say(f"Stopped the backend on port {port}.")
    place = None
    for place in uninstall():
        say(f"Removed {click.format_filename(place)}")
    if not place:
        say("The launcher was not registered.")
