"""The commands that write the graph to files."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Any

import click

from tiecast import api
from tiecast.api.exporting import RDF_BASE
from tiecast.api.units import KINDS
from tiecast.cli.base import Command, say, with_network


@click.group()
def export() -> None:
    """Write a table or the graph to a file."""


def _output(about: str) -> Callable[[Command], Command]:
    return click.option("-o", "--output", required=True, type=click.Path(dir_okay=False), help=about)


def _table(name: Any, about: str) -> None:
    @export.command(name, help=about)
    @_output("A .csv, .xlsx or .parquet file.")
    @with_network
    def command(network: api.Tiecast, output: str) -> None:
        say(f"Wrote {network.export(name, output):,} rows to {output}")


_table("suggestions", "Everyone's list.")
_table("authorships", "Which scholar each author of each paper is. It includes hidden people.")
_table("matches", "Which scholar each row of the staff lists is. It includes hidden people.")


@export.command()
@_output("A .ttl (Turtle), .nt (N-Triples) or .rdf (RDF/XML) file.")
@click.option("--base", default=RDF_BASE, show_default=True, help="How the IRIs of people, papers and venues start.")
@with_network
def rdf(network: api.Tiecast, output: str, base: str) -> None:
    """People, papers, venues, institutions, citations and suggestions, as linked data."""
    say(f"Wrote {network.export_rdf(output, base=base):,} statements to {output}")


@export.command()
@_output("A .graphml file.")
@with_network
def graphml(network: api.Tiecast, output: str) -> None:
    """Scholars, ties and suggestions, for Gephi."""
    say(f"Wrote {network.export_graphml(output):,} nodes and edges to {output}")


@export.command()
@click.option("--by", type=click.Choice(KINDS), default="department", show_default=True, help="How to group the pairs.")
@click.option(
    "--new-since",
    type=click.DateTime(["%Y-%m-%d", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%dT%H:%M:%S%z"]),
    metavar="DATE",
    help="Only pairs first suggested on or after this day, such as 2030-01-31.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False),
    help="A .xlsx or .html file.  [default: introductions-BY-TODAY.xlsx]",
)
@with_network
def introductions(network: api.Tiecast, by: api.UnitKind, new_since: datetime | None, output: str | None) -> None:
    """Each suggested pair once, with departments, e-mails and the reason."""
    output = output or f"introductions-{by}-{date.today()}.xlsx"
    say(f"Wrote {network.introductions(output, by, new_since):,} pairs to {output}")


COMMANDS = (export,)
