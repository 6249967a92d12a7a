"""Erasing a person."""

import click

from tiecast import api
from tiecast.cli.base import say, with_network


@click.command()
@click.argument("who")
@click.option("--yes", is_flag=True, help="Do it. Without this, only say what would go.")
@with_network
def erase(network: api.Tiecast, who: str, yes: bool) -> None:
    """Delete WHO for good. Loading the old files again does not bring them back."""
    report = network.erase(who, dry_run=not yes)
    click.echo(f"{'Erased' if yes else 'This would erase'} {report.person}  [{report.person.id}]\n{_counts(report)}")
    for other in report.namesakes:
        say(f"Another scholar of this name stays: {other}  [{other.id}]")
    if not yes:
        raise api.UsageError("Nothing was changed. An erasure cannot be undone; add --yes to go ahead.")


def _counts(report: api.ErasureReport) -> str:
    counts = {
        "authorships": report.authorships,
        "papers with no other author": report.papers,
        "ties": report.ties,
        "interactions": report.interactions,
        "tags": report.tags,
        "staff rows": report.staff_rows,
    }
    return "\n".join(f"  {what}: {count:,}" for what, count in counts.items())


COMMANDS = (erase,)
