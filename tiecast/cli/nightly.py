"""The nightly service, and the state of its runs."""

import dataclasses

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import as_json, with_network


@click.command()
@as_json
@with_network
def status(network: api.Tiecast, as_json: bool) -> None:
    """Count what the graph holds, and show the last run."""
    found = network.status()
    if as_json:
        return show.as_json(found)
    counts = [(name, f"{count:,}") for name, count in dataclasses.asdict(found).items() if name != "last_run"]
    last = "{id}, started {started}: {state}".format(**found.last_run) if found.last_run else "none"
    show.table([*counts, ("last run", last)])


COMMANDS = (status,)
