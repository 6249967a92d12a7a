"""The nightly service, and the state of its runs."""

import dataclasses
from datetime import datetime
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import as_json, say, with_network
from tiecast.cli.plan import scores

_HEADINGS = (
    "run", "started", "seconds", "state", "records", "people", "suggestions", "new", "accuracy", "accepted", "ties",
)  # fmt: skip


@click.command()
@click.option("--cron", metavar="LINE", help="When to run, in cron's five fields.  [default: 30 2 * * *]")
@click.option("--timezone", metavar="NAME", help="Such as Europe/Berlin.  [default: the machine's]")
@click.option(
    "--watch", multiple=True, metavar="FOLDER", type=click.Path(file_okay=False), help="Its new files are loaded."
)
@click.option("--webhook", metavar="URL", help="It is told who has new suggestions.  [default: TIECAST_WEBHOOK]")
@click.option("--introductions", type=click.Path(dir_okay=False), help="An .xlsx or .html file to write each night.")
@click.option("--once", is_flag=True, help="Run one night now, and end.")
@scores
@with_network
def schedule(network: api.Tiecast, once: bool, cron: str | None, timezone: str | None, **values: Any) -> None:
    """Every night, load what is new and score."""
    if not once:
        return network.schedule(cron, timezone, **values)
    if cron or timezone:
        raise click.UsageError("--once runs now, so it takes neither --cron nor --timezone.")
    run = network.night(**values)
    click.echo("\n".join([f"Run {run.id}: {run.summary}.", *run.notes]))
    if run.problems:
        raise click.ClickException("Not all went well. See above, or `tiecast runs`.")


@click.command()
@click.option("--limit", type=click.IntRange(min=1), default=20, show_default=True, help="How many runs to show.")
@as_json
@with_network
def runs(network: api.Tiecast, limit: int, as_json: bool) -> None:
    """Show the latest runs: times, counts, accuracy and errors."""
    found = network.runs(limit)
    if as_json:
        return show.as_json(found)
    if not found:
        return say("There has been no run yet.")
    show.table([_HEADINGS, *map(_row, found)])
    for run in found:
        for line in filter(
            None, [run.error, *run.problems, *(f"{one} was still being written" for one in run.waiting)]
        ):
            click.echo(f"Run {run.id}: {line}")


def _row(run: api.RunRecord) -> list[str]:
    def number(value: float | None, form: str = ",") -> str:
        return "-" if value is None else format(value, form)

    return [
        str(run.id),
        f"{datetime.fromisoformat(run.started).astimezone():%Y-%m-%d %H:%M %Z}",
        number(run.seconds),
        "unchanged" if run.unchanged and run.state == "done" else run.state,
        number(sum(one.loaded for one in run.loads) if run.loads else None),
        *map(number, (run.served, run.suggestions, run.new)),
        number(run.accuracy, ".3f"),
        *map(number, (run.accepted, run.became_ties)),
    ]


@click.command()
@click.option("--check", is_flag=True, help="Exit with 1 if the last good run is too old.")
@click.option("--max-age", type=float, metavar="HOURS", help="What is too old. It implies --check.")
@as_json
@with_network
def status(network: api.Tiecast, check: bool, max_age: float | None, as_json: bool) -> None:
    """Count what the graph holds, and show the last run."""
    health = network.health(max_age) if check or max_age is not None else None
    found = network.status()
    if as_json:
        show.as_json(found)
    else:
        counts = [(name, f"{count:,}") for name, count in dataclasses.asdict(found).items() if name != "last_run"]
        last = "{id}, started {started}: {state}".format(**found.last_run) if found.last_run else "none"
        show.table([*counts, ("last run", last)])
    if health and not health.ok:
        raise click.ClickException(health.message)


COMMANDS = (schedule, runs, status)
