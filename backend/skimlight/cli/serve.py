"""`skimlight serve`."""

import threading
import webbrowser
from contextlib import suppress

import click

from skimlight.cli.backend_options import PORT, PositiveNumber, model_option, model_url_option
from skimlight.cli.terminal import printable, say
from skimlight.folders import command_name
from skimlight.launcher import DEFAULT_PORT
from skimlight.launcher.backend import AlreadyRunningError, take_port
from skimlight.launcher.extension import extension_folder, refresh_extension_folder
from skimlight.launcher.records import recorded
from skimlight.rewriting.settings import configured_model
from skimlight.server.lifetime import Lifetime


@click.command()
@click.option("--port", type=PORT, default=DEFAULT_PORT, metavar="PORT", help=f"Default: {DEFAULT_PORT}.")
@click.option("--no-browser", is_flag=True, help="Do not open the welcome page.")
@model_url_option
@model_option
@click.option("--idle-hours", type=PositiveNumber(), metavar="N", help="Exit after so long unused.")
@click.option("--launch-id", default="", hidden=True)
def serve(
    port: int, no_browser: bool, model_url: str | None, model: str | None, idle_hours: float | None, launch_id: str
) -> None:
    """Run the backend for the browser extension."""
    welcome = f"http://127.0.0.1:{port}/"
    rewriter, lifetime = configured_model(model_url, model), Lifetime()
    try:
        listener = take_port(port)
    except AlreadyRunningError:
        if not no_browser:
            webbrowser.open(welcome)
        raise
    with suppress(KeyboardInterrupt), listener, recorded(port, lifetime.token, launch_id):
        with suppress(OSError):  # a read-only home folder need not stop summaries
            refresh_extension_folder()
        folder = printable(str(extension_folder().resolve()))  # the Microsoft Store's Python redirects this folder
        # These slow imports come after the port is taken, so that early requests queue and a second backend exits.
        from skimlight.jobs.single import warm_up
        from skimlight.server.app import Setup, create_app
        from skimlight.server.http import serving

        app = create_app(rewriter, lifetime, Setup(folder, printable(command_name())))
        warm_up()
        with serving(app, listener, lifetime):
            say(f"Skimlight is running at {welcome} (Ctrl+C stops it).", bold=True)
            say(f"Load the extension from {folder}")
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(welcome,), daemon=True).start()
            lifetime.wait(idle_hours)
