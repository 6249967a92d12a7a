"""Institutions and departments."""

from datetime import date, datetime

import click

from tiecast import api
from tiecast.api.units import KINDS, UnitKind
from tiecast.cli import show
from tiecast.cli.base import as_json, say, with_network
from tiecast.cli.exporting import export


@click.command()
@click.option("--by", type=click.Choice(KINDS), default="institution", show_default=True, help="The kind of unit.")
@click.option("--limit", type=click.IntRange(1), default=100, show_default=True, help="How many to list.")
@as_json
@with_network
def units(network: api.Tiecast, by: UnitKind, limit: int, as_json: bool) -> None:
    """List the institutions or departments, by the names that rules take."""
    found = network.units(by, limit)
    if as_json:
        return show.as_json(found)
    show.table([(f"{one.size:7,}", one.name, one.institution or "") for one in found.items])
    if not found.total:
        say(f"The data names no {by}s.")
    elif found.total > limit:
        say(f"These are the largest {limit:,} of {found.total:,}. --limit shows more.")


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
def introductions(network: api.Tiecast, by: UnitKind, new_since: datetime | None, output: str | None) -> None:
    """Each suggested pair once, with departments, e-mails and the reason."""
    output = output or f"introductions-{by}-{date.today()}.xlsx"
    say(f"Wrote {network.introductions(output, by, new_since):,} pairs to {output}")


COMMANDS = (units,)
