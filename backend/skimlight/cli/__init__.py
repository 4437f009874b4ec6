"""The `skimlight` command. A subcommand's module is imported only when it is run."""

import atexit
import gc
import io
import os
import sys
from pkgutil import resolve_name

import click

from skimlight import __version__
from skimlight.cli.terminal import printable
from skimlight.errors import SkimlightError

_MODULES = {
    **{name: name for name in ("serve", "summarize", "digest", "evaluate", "model")},
    "text": "summarize",
    **dict.fromkeys(("install", "uninstall", "stop", "doctor"), "launcher"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(f"skimlight.cli.{_MODULES[cmd_name]}:{cmd_name}") if cmd_name in _MODULES else None

    def invoke(self, ctx: click.Context) -> object:
        # Our matrices are small or sparse: a pool of threads only slows numpy's start, which is still to come.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Imports make many objects and no garbage, so collecting as often as usual, or at exit, is wasted time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except SkimlightError as error:
            raise click.ClickException(printable(error.detail)) from None
        except BrokenPipeError:
            raise  # click ends quietly, as after `| head`
        except OSError as error:
            raise click.ClickException(printable(str(error))) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="skimlight")
def main() -> None:
    """Summaries of any page in its own sentences, made on this computer."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows has a legacy code page
