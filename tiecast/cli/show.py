"""Results as text."""

import dataclasses
import json
from collections.abc import Iterable, Sequence
from typing import Any

import click

from tiecast import api


def as_json(result: object) -> None:
    click.echo(json.dumps(result, default=dataclasses.asdict, indent=2))


def table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def loads(reports: Iterable[api.LoadReport], dry_run: bool = False) -> None:
    for one in reports:
        verb = "would load" if dry_run else "loaded"
        click.echo(f"{one.file}: {verb} {one.loaded:,} of {one.records:,} records ({one.format})")
        for note in one.read_as if dry_run or not one.records else ():
            click.echo(f"  {note}")
        for reason, count in one.skipped.items():
            click.echo(f"  skipped {count:,}: {reason}")


def score(report: api.ScoreReport) -> None:
    click.echo(
        f"Run {report.run}: {report.suggestions:,} suggestions for {report.served:,} of {report.scholars:,} people "
        f"in {report.seconds} s; {report.changed:,} edges changed.\nRanked by {report.ranked_by}."
    )
    for note in report.notes:
        click.echo(note)


def suggestions(found: api.SuggestionList, most: int | None = None) -> None:
    click.secho(f"{found.scholar}  [{found.scholar.id}]", bold=True)
    for item in found.items[:most]:
        person = api.Person(item.id, item.name, item.affiliation)
        click.echo(f"{item.rank:4}. {person}  [{item.id}]  {item.score:.3g}\n      {item.reason}")
    if not found.items:
        click.echo("  No suggestions yet. `tiecast score` makes them.")


def explanation(found: api.Explanation) -> None:
    click.secho(f"{found.one} and {found.other}", bold=True)
    place = f", number {found.rank} on the list" if found.rank else ""
    click.echo("They are tied already." if found.tied else f"Score {found.score or 0:.3g}{place}. {found.reason or ''}")
    table([(f"{one.share:6.0%}", one.signal, one.evidence or one.about) for one in found.shares])
    for work in found.joint_papers:
        click.echo(f"Together: {work.title}")
    if found.connector_count:
        click.echo(f"Ties in common: {found.connector_count:,}")
    for one in found.connectors:
        click.echo(f"  {one.person}")
        for person, paper in ((found.one, one.with_one), (found.other, one.with_other)):
            if paper:
                click.echo(f"    with {person.name}: {paper.title}" + (f" ({paper.year})" if paper.year else ""))
    if found.topics:
        click.echo(f"Shared topics: {', '.join(found.topics)}")
    if found.expected_duration:
        click.echo(f"Their paths are expected to cross for {found.expected_duration:.1f} more years.")


def items(found: Sequence[Any]) -> None:
    for rank, item in enumerate(found, 1):
        click.echo(f"{rank:4}. {item.title or item.id}  [{item.id}]  {item.score:.3g}\n      {item.reason}")
    if not found:
        click.echo("Nothing was found.")


def run(report: api.RunReport) -> None:
    loads(report.loads)
    score(report.score)
    for sample in report.samples:
        click.echo()
        suggestions(sample, 3)
