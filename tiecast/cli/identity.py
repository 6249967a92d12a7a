"""The commands that correct who is who."""

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import as_json, with_network


@click.command()
@click.argument("who")
@as_json
@with_network
def papers(network: api.Tiecast, who: str, as_json: bool) -> None:
    """List one person's papers, with the ids that `split` takes."""
    found = network.papers(who)
    if as_json:
        return show.as_json(found)
    show.table([(one.paper, one.year or "", one.name, one.title) for one in found])


@click.command()
@click.argument("who")
@click.argument("others", nargs=-1, required=True)
@with_network
def merge(network: api.Tiecast, who: str, others: tuple[str, ...]) -> None:
    """Make one scholar of several. Their old ids keep working."""
    person = network.merge(who, *others)
    click.echo(f"They are now {person}  [{person.id}]")


@click.command()
@click.argument("who")
@click.argument("papers", nargs=-1, required=True)
@click.option("--to", metavar="WHO", help="Whose papers they are.  [default: a new scholar's]")
@with_network
def split(network: api.Tiecast, who: str, papers: tuple[str, ...], to: str | None) -> None:
    """Take papers, by id or DOI, from a scholar who did not write them."""
    person = network.split(who, *papers, to=to)
    click.echo(f"Those papers now belong to {person}  [{person.id}]")


COMMANDS = (papers, merge, split)
