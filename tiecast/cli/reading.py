"""The commands that only read."""

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import as_json, say, with_network


@click.command()
@click.argument("who")
@click.option("--items", is_flag=True, help="List papers or resources that similar people chose.")
@as_json
@with_network
def suggest(network: api.Tiecast, who: str, items: bool, as_json: bool) -> None:
    """Show one person's list. WHO is an id, an ORCID or a name."""
    if items:
        (show.as_json if as_json else show.items)(network.reading_list(who))
    else:
        (show.as_json if as_json else show.suggestions)(network.suggest(who))


@click.command()
@as_json
@with_network
def communities(network: api.Tiecast, as_json: bool) -> None:
    """List the topic communities, with their top words."""
    found = network.communities()
    if as_json:
        return show.as_json(found)
    for one in found:
        members = ", ".join(member.name for member in one.members)
        click.echo(f"{one.id:3}. {', '.join(one.words) or '(no text)'}\n     {one.size:,} people, such as {members}")
    if not found:
        say("There are no communities yet. `tiecast score` finds them.")


@click.command()
def methods() -> None:
    """List the names that --method takes."""
    show.table(list(api.methods().items()))


COMMANDS = (suggest, communities, methods)
