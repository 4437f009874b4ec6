"""`skimlight doctor`."""

import sys

import click

from skimlight.cli.backend_options import port_option
from skimlight.cli.terminal import say
from skimlight.launcher.doctor import examine


@click.command("doctor")
@port_option
def command(port: int | None) -> None:
    """Check the set-up, and say how to mend it."""
    healthy = True
    for finding in examine(port):
        say(f"{'ok' if finding.ok else 'FIX':4}{finding.subject:10} {finding.detail}", bold=not finding.ok)
        healthy &= finding.ok
    sys.exit(not healthy)
