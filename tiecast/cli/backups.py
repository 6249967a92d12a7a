"""Backing a network up, and restoring it."""

import click

from tiecast import api
from tiecast.cli.base import say, with_network


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False))
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="Another way to give FILE.")
@with_network
def backup(network: api.Tiecast, file: str | None, output: str | None) -> None:
    """Write the whole network to FILE, with its wishes, corrections and model."""
    if not (path := file or output) or (file and output):
        raise click.UsageError("Name one file to write.")
    say(f"Wrote {_contents(network.backup(path))} to {path}")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--replace", is_flag=True, help="Delete the data that this network has. People's wishes stay.")
@with_network
def restore(network: api.Tiecast, file: str, replace: bool) -> None:
    """Make this network the one in the backup FILE."""
    report = network.restore(file, replace=replace)
    say(f"Restored {_contents(report)}, as of {report.made}")


def _contents(report: api.BackupReport) -> str:
    return f"{report.scholars:,} scholars, {report.papers:,} papers and {report.edges:,} edges"


COMMANDS = (backup, restore)
