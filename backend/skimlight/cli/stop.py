"""`skimlight stop`."""

import click

from skimlight.cli.backend_options import port_option
from skimlight.cli.terminal import say
from skimlight.launcher.backend import running_version, stop
from skimlight.launcher.records import read_record


@click.command("stop")
@port_option
def command(port: int) -> None:
    """Stop a backend that runs in the background."""
    if not running_version(port):
        say(f"No backend is running on port {port}.")
        return
    stop(port, read_record(port))
    if running_version(port):
        raise click.ClickException(f"The backend on port {port} was not started by you. Stop it where it was started.")
    say(f"Stopped the backend on port {port}.")
