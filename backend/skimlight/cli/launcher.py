"""The commands that look after the launcher and its backends: `install`, `uninstall`, `stop` and `doctor`."""

import sys

import click

from skimlight.cli.backend_options import PORT
from skimlight.cli.terminal import say
from skimlight.folders import command_name, config_file
from skimlight.launcher import backend, extension, records, registration
from skimlight.launcher.doctor import check_browser_access, examine

_port_option = click.option("--port", type=PORT, metavar="PORT", help="Only this port. Default: all that you use.")


@click.command()
@click.option("--extension-id", multiple=True, metavar="ID", help="Also allow this id, such as a store gave it.")
def install(extension_id: tuple[str, ...]) -> None:
    """Let the extension start the backend by itself."""
    # After an upgrade, a running backend would load new modules among its old ones.
    for port in backend.stop_launched():
        say(f"Stopped the backend on port {port}. The next click starts it afresh.")
    extension.refresh_extension_folder()
    say(f"The extension's folder is {extension.extension_folder()}")
    place = None
    for purpose, place in registration.install(extension_id):
        say(f"{purpose}: wrote {place}")
    check_browser_access()
    if place:
        say(f"The extension now starts the backend when it needs it. `{command_name()} uninstall` undoes this.")
    else:
        say(f"No browser's settings folder was found. Start your browser once, then run `{command_name()} install`.")


@click.command()
def uninstall() -> None:
    """Remove the launcher, and the files that Skimlight has written."""
    from skimlight.answer.model import store

    for port in backend.stop_launched():
        say(f"Stopped the backend on port {port}.")
    if store.remove():
        say("Removed the answer model.")
    store.folder().with_suffix(".lock").unlink(missing_ok=True)
    if copy := extension.remove_extension_copy():
        say(f"Removed the extension's files from {copy}")
    place = None
    for place in registration.uninstall():
        say(f"Removed {place}")
    if not place:
        say("The launcher was not registered.")
    if config_file().exists():
        say(f"Kept your settings in {config_file()}")
    say("To finish, remove the extension in your browser, and delete Skimlight's folder or uninstall its package.")


@click.command()
@_port_option
def stop(port: int | None) -> None:
    """Stop your running backends."""
    ports = [port] if port else records.recorded_ports()
    if stopped := [one for one in ports if backend.stop(one, records.read_record(one))]:
        say("\n".join(f"Stopped the backend on port {one}." for one in stopped))
    elif port and backend.running_version(port):
        raise click.ClickException(f"The backend on port {port} was not started by you. Stop it where it was started.")
    else:
        say(f"No backend is running on port {port}." if port else "No backend of yours answers.")


@click.command()
@_port_option
def doctor(port: int | None) -> None:
    """Check the set-up, and say how to mend it."""
    healthy = True
    for subject, ok, detail in examine(port):
        say(f"{'ok' if ok else 'FIX':4}{subject:10} {detail}", bold=not ok)
        healthy &= ok
    sys.exit(not healthy)
