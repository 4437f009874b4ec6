"""`skimlight install`."""

import click

from skimlight.cli.terminal import say
from skimlight.folders import command_name
from skimlight.launcher.backend import stop_launched
from skimlight.launcher.extension import extension_folder, refresh_extension_folder
from skimlight.launcher.obstacles import check_browser_access
from skimlight.launcher.registration import install


@click.command("install")
@click.option("--extension-id", multiple=True, metavar="ID", help="Also allow this id, such as a store gave it.")
def command(extension_id: tuple[str, ...]) -> None:
    """Let the extension start the backend by itself."""
    # After an upgrade, a running backend would load new modules among its old ones.
    for port in stop_launched():
        say(f"Stopped the backend on port {port}. The next click starts it afresh.")
    refresh_extension_folder()
    say(f"The extension's folder is {extension_folder()}")
    place = None
    for purpose, place in install(extension_id):
        say(f"{purpose}: wrote {place}")
    check_browser_access()
    if place:
        say(f"The extension now starts the backend when it needs it. `{command_name()} uninstall` undoes this.")
    else:
        say(f"No browser's settings folder was found. Start your browser once, then run `{command_name()} install`.")
