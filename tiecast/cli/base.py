"""What all commands share: the home, messages, and exit statuses."""

import atexit
import functools
import gc
import logging
import shlex
import signal
import sys
from collections.abc import Callable
from typing import Any

import click

from tiecast import api

Command = Callable[..., None]


class _Main(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except api.UsageError as error:
            raise click.UsageError(str(error)) from error
        except api.TiecastError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'The system'}: {error.strerror or error}") from error


def _remember_home(ctx: click.Context, _: click.Parameter, home: str | None) -> None:
    if home:
        ctx.meta["home"] = home


_home = click.option(
    "--home",
    type=click.Path(file_okay=False),
    callback=_remember_home,
    expose_value=False,
    help="The folder of one network's database and tiecast.toml.  [default: TIECAST_HOME, or the user's data folder]",
)
discover = click.option("--discover", is_flag=True, help="Suggest only people with no tie in common.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group(cls=_Main, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120})
@click.version_option(package_name="tiecast")
@_home
def main() -> None:
    """Tiecast tells each scholar whom to work with next, and why.

    Try `tiecast demo`, then `tiecast run FILE...` on your own data.
    """
    log = logging.getLogger("tiecast")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    logging.getLogger("neo4j").handlers = [logging.NullHandler()]  # its retries end in a result or in our own error
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the lease is released
    atexit.register(gc.freeze)  # or Python's last collection walks all of pandas, which the driver imports
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]


def with_network(command: Command) -> Command:
    """Passes the command its network first, and afterwards says how to stop a server that it started."""

    @_home
    @functools.wraps(command)
    def wrapped(**values: Any) -> None:
        with api.Tiecast(click.get_current_context().meta.get("home")) as network:
            try:
                command(network, **values)
            finally:
                if network.started_server:
                    say(f"Neo4j stays up for your apps. Stop it with: {invocation('db stop')}")

    return wrapped


def invocation(words: str, home: object = None) -> str:
    """A command that the user can paste, for the same home."""
    home = home or click.get_current_context().meta.get("home")
    return f"tiecast --home {shlex.quote(str(home))} {words}" if home else f"tiecast {words}"


def say(message: str) -> None:
    click.echo(message, err=True)
