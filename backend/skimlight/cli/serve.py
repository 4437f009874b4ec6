"""`skimlight serve`."""

import threading
import webbrowser
from contextlib import suppress

import click

from skimlight.cli.backend_options import model_option, model_url_option, port_option
from skimlight.cli.terminal import say
from skimlight.launcher.extension import extension_folder
from skimlight.rewriting.settings import configured_model
from skimlight.server.process import AlreadyRunningError, running


@click.command("serve")
@port_option
@click.option("--no-browser", is_flag=True, help="Do not open the welcome page.")
@model_url_option
@model_option
@click.option("--idle-hours", type=click.FloatRange(0, min_open=True), metavar="N", help="Exit after so long unused.")
@click.option("--launch-id", default="", hidden=True)
def command(
    port: int, no_browser: bool, model_url: str | None, model: str | None, idle_hours: float | None, launch_id: str
) -> None:
    """Run the backend for the browser extension."""
    welcome = f"http://127.0.0.1:{port}/"
    try:
        with suppress(KeyboardInterrupt), running(port, configured_model(model_url, model), launch_id) as lifetime:
            say(f"Skimlight is running at {welcome} (Ctrl+C stops it).", bold=True)
            say(f"Load the extension from {click.format_filename(extension_folder())}")
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(welcome,), daemon=True).start()
            lifetime.wait(idle_hours)
    except AlreadyRunningError:
        if not no_browser:
            webbrowser.open(welcome)
        raise
