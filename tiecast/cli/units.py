"""Institutions and departments."""

import click

from tiecast import api
from tiecast.api.units import KINDS
from tiecast.cli import show
from tiecast.cli.base import as_json, say, with_network


@click.command()
@click.option("--by", type=click.Choice(KINDS), default="institution", show_default=True, help="The kind of unit.")
@click.option("--limit", type=click.IntRange(1), default=100, show_default=True, help="How many to list.")
@as_json
@with_network
def units(network: api.Tiecast, by: api.UnitKind, limit: int, as_json: bool) -> None:
    """List the institutions or departments, by the names that rules take."""
    found = network.units(by, limit)
    if as_json:
        return show.as_json(found)
    show.table([(f"{one.size:7,}", one.name, one.institution or "") for one in found.items])
    if not found.total:
        say(f"The data names no {by}s.")
    elif found.total > limit:
        say(f"These are the largest {limit:,} of {found.total:,}. --limit shows more.")


COMMANDS = (units,)
