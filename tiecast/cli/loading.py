"""The commands that put records in, and take them out."""

import dataclasses
import functools
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import Command, as_json, say, with_network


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
    @click.option(
        "--full-dump/--no-full-dump",
        default=None,
        help="Remove what the source held before and now lacks.  [default: as at its last load]",
    )
    @click.option("--allow-shrink", is_flag=True, help="Accept a full dump or staff list that shrank by over a fifth.")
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


@click.command()
@as_json
@with_network
def sources(network: api.Tiecast, as_json: bool) -> None:
    """List what has been loaded, and what each last load skipped."""
    found = network.sources()
    if as_json:
        return show.as_json(found)
    for one in found:
        format = one.format + ", full dump" * one.full_dump
        show.loads([api.LoadReport(one.name, format, one.records, one.loaded, one.skipped)])
        for note in one.notes:
            click.echo(f"  {note}")
    if not found:
        click.echo("Nothing has been loaded yet.")


@click.command()
@click.argument("what", required=False)
@click.option("--paper", metavar="ID_OR_DOI", help="The paper to take out. Later loads skip it.")
@click.option("--source", metavar="FILE_OR_NAME", help="The source to take out. Its file need not exist.")
@click.option("--undo", is_flag=True, help="Let later loads bring a removed paper again.")
@as_json
@with_network
def remove(
    network: api.Tiecast, what: str | None, paper: str | None, source: str | None, undo: bool, as_json: bool
) -> None:
    """Take out a paper, or all that only one source brought. WHAT may be either."""
    if undo:
        if source or bool(what) == bool(paper):
            raise click.UsageError("--undo takes one paper. To bring a source back, load it again.")
        ids = network.undo_removal(what or paper or "")
        return show.as_json(ids) if as_json else click.echo(f"Load its file again to bring back {', '.join(ids)}.")
    done = network.remove(what, paper=paper, source=source)
    if as_json:
        return show.as_json(done)
    counts = [f"{name}: {count:,}" for name, count in vars(done).items() if isinstance(count, int) and count]
    click.echo(f"Removed the {done.kind} {done.name}" + (f" ({', '.join(counts)})." if counts else "."))
    say("The next `tiecast score` brings the lists and their reasons up to date.")


COMMANDS = (load, sources, remove)
