"""The commands for the local Neo4j."""

import shlex

import click

from tiecast import api
from tiecast.cli.base import say, with_network


@click.group()
def db() -> None:
    """Start, stop or connect to the local Neo4j."""


@db.command()
@with_network
def start(network: api.Tiecast) -> None:
    """Start the server, and leave it up."""
    if not network.is_local:
        raise click.ClickException("NEO4J_URI names a server that Tiecast does not run. Unset it to use the local one.")
    click.echo(f"Neo4j is up at {network.connection().address}")


@db.command()
@with_network
def stop(network: api.Tiecast) -> None:
    """Stop the server."""
    say("Neo4j has stopped." if network.stop_server() else "This home's Neo4j is not running.")


@db.command()
@with_network
def env(network: api.Tiecast) -> None:
    """Print the address and login as shell variables. Starts the server if need be."""
    found = network.connection()
    for name in ("uri", "username", "password", "database"):
        if (value := getattr(found, name)) is not None:
            click.echo(f"NEO4J_{name.upper()}={shlex.quote(value)}")


COMMANDS = (db,)
