"""The commands that only read."""

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import as_json, say, with_network


@click.command()
@click.argument("who")
@click.option("--items", is_flag=True, help="List papers or resources that similar people chose.")
@click.option("--live", is_flag=True, help="Rank the person afresh, and store nothing.")
@as_json
@with_network
def suggest(network: api.Tiecast, who: str, items: bool, live: bool, as_json: bool) -> None:
    """Show one person's list. WHO is an id, an ORCID or a name."""
    if items:
        (show.as_json if as_json else show.items)(network.reading_list(who))
    else:
        (show.as_json if as_json else show.suggestions)(network.suggest(who, live=live))


@click.command()
@click.argument("who")
@click.argument("other")
@as_json
@with_network
def explain(network: api.Tiecast, who: str, other: str, as_json: bool) -> None:
    """Say why two people might work together."""
    (show.as_json if as_json else show.explanation)(network.explain(who, other))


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


COMMANDS = (suggest, explain, communities, methods)
