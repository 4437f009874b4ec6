"""`skimlight stop`."""

import click

from skimlight.cli.backend_options import port_option
from skimlight.cli.terminal import say
from skimlight.launcher.backend import running_version, stop
from skimlight.launcher.records import read_record, recorded_ports


@click.command("stop")
@port_option
def command(port: int | None) -> None:
    """Stop your running backends."""
    stopped = [one for one in ([port] if port else recorded_ports()) if stop(one, read_record(one))]
    for one in stopped:
        say(f"Stopped the backend on port {one}.")
    if stopped:
        return
    if port and running_version(port):
        raise click.ClickException(f"The backend on port {port} was not started by you. Stop it where it was started.")
    say(f"No backend is running on port {port}." if port else "No backend of yours answers.")
