"""The flags that name the backend's port and its model. They load none of the summarizer."""

import click

from skimlight.launcher.backend import DEFAULT_PORT

port_option = click.option(
    "--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, metavar="PORT", help=f"Default: {DEFAULT_PORT}."
)
model_url_option = click.option("--model-url", metavar="URL", help="An OpenAI-compatible server on this computer.")
model_option = click.option("--model", metavar="NAME", help="The model on that server, for rewriting.")
