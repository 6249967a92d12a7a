"""The commands that put records in."""

import dataclasses
import functools
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import Command, as_json, with_network


def _mapped_columns(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if wrong := [one for one in given if "=" not in one]:
        raise click.BadParameter(f"{wrong[0]!r} is not OURS=THEIRS, such as title=Heading")
    return {ours.strip(): theirs for ours, _, theirs in (one.partition("=") for one in given)}


def reads_files(command: Command) -> Command:
    @click.argument("files", nargs=-1, type=click.Path())
    @click.option("--staff", multiple=True, type=click.Path(dir_okay=False), help="A staff list to attach to authors.")
    @click.option("--as", "table", metavar="TABLE", help="Which table the files are, if their columns do not tell.")
    @click.option(
        "--column", "columns", multiple=True, metavar="OURS=THEIRS", callback=_mapped_columns, help="Map a column."
    )
    @click.option("--encoding", metavar="NAME", help="For text that is not Unicode, such as windows-1252.")
    @click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read 03/04/2024.")
    @click.option("--list-separator", metavar="TEXT", help="What separates a list in one cell.  [default: ;]")
    @click.option("--source", metavar="NAME", help="Where the records come from.  [default: each file's path]")
    @click.option("--skip-bad", is_flag=True, help="Load the good records, and write the rest to a file.")
    @click.option("--allow-renames", is_flag=True, help="Let a scholars table rename many known scholars.")
    @functools.wraps(command)
    def wrapped(**values: Any) -> None:
        reading = {one.name: values.pop(one.name) for one in dataclasses.fields(api.ReadOptions) if one.name in values}
        command(options=api.ReadOptions(**reading), **values)

    return wrapped


@click.command()
@reads_files
@click.option("--dry-run", is_flag=True, help="Show how each file would be read, and change nothing.")
@as_json
@with_network
def load(network: api.Tiecast, files: tuple[str, ...], dry_run: bool, as_json: bool, **values: Any) -> None:
    """Load files or folders. If one is bad, nothing changes."""
    reports = (network.dry_run if dry_run else network.load)(*files, **values)
    if as_json:
        return show.as_json(reports)
    show.loads(reports, dry_run)


COMMANDS = (load,)
