"""The commands that write the graph to files."""

from typing import Any

import click

from tiecast import api
from tiecast.cli.base import say, with_network


@click.group()
def export() -> None:
    """Write a table to a file."""


def _table(name: Any, about: str) -> None:
    @export.command(name, help=about)
    @click.option(
        "-o", "--output", required=True, type=click.Path(dir_okay=False), help="A .csv, .xlsx or .parquet file."
    )
    @with_network
    def command(network: api.Tiecast, output: str) -> None:
        say(f"Wrote {network.export(name, output):,} rows to {output}")


_table("suggestions", "Everyone's list.")
_table("authorships", "Which scholar each author of each paper is.")
_table("matches", "Which scholar each row of the staff lists is.")

COMMANDS = (export,)
