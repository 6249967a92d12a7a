"""The commands that record people's wishes."""

import click

from tiecast import api
from tiecast.cli.base import with_network


@click.command()
@click.argument("who")
@click.argument("other")
@with_network
def dismiss(network: api.Tiecast, who: str, other: str) -> None:
    """Take OTHER off WHO's list for good."""
    click.echo("{1} will not be suggested to {0} again.".format(*network.dismiss(who, other)))


@click.command()
@click.argument("who")
@click.argument("other")
@with_network
def accept(network: api.Tiecast, who: str, other: str) -> None:
    """Record that WHO welcomes the suggestion of OTHER."""
    click.echo("{} accepted {}.".format(*network.accept(who, other)))


@click.command()
@click.argument("who")
@click.option("--undo", is_flag=True, help="Let the next run include the person again.")
@with_network
def hide(network: api.Tiecast, who: str, undo: bool) -> None:
    """Give WHO no list, and leave them out of all lists and reasons."""
    person = network.hide(who, undo=undo)
    click.echo(f"{person}  [{person.id}] is {'no longer ' * undo}hidden.")


COMMANDS = (dismiss, accept, hide)
