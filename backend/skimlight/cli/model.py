"""`skimlight model`."""

import click

from skimlight.answer.model import store
from skimlight.cli.terminal import say

_STEPS = 100


@click.group()
def model() -> None:
    """Install or remove the model that answers questions better."""


@model.command()
def install() -> None:
    """Download the answer model from huggingface.co, or repair it."""
    from skimlight.answer.model.install import REPOSITORY, install

    state = store.status().state
    if state == "installed":
        say("The answer model is already installed.")
        return
    sizes = f"{store.DOWNLOAD_BYTES / 1e6:.0f} MB to download, {store.DISK_BYTES / 1e6:.0f} MB once installed"
    say("Waiting for another install to end." if state == "installing" else f"Installing {REPOSITORY}: {sizes}.")
    with click.progressbar(length=_STEPS, show_eta=False) as bar:
        install(lambda share: bar.update(int(share * _STEPS) - bar.pos))
    say(f"Installed the answer model in {click.format_filename(store.folder())}")


@model.command()
def remove() -> None:
    """Delete the answer model. The built-in ranker then answers questions."""
    say("Removed the answer model." if store.remove() else "The answer model is not installed.")
