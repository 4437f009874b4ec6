import click
import waitress

from skimlight.server.app import create_app


@click.command("serve")
@click.option("--port", type=click.IntRange(1, 65535), default=8471, show_default=True)
@click.option("--no-browser", is_flag=True, help="Do not open the welcome page.")
def command(port: int, no_browser: bool) -> None:
    """Run the backend for the browser extension."""
    waitress.serve(create_app(), host="127.0.0.1", port=port)
