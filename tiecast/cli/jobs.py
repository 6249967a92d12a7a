"""The commands that change the graph."""

import dataclasses
import functools
import shlex
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import Command, as_json, discover, invocation, with_network

_BOLT_QUERY = """\
  MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
  RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
  ORDER BY s.rank LIMIT 10"""


def _mapped_columns(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if wrong := [one for one in given if "=" not in one]:
        raise click.BadParameter(f"{wrong[0]!r} is not OURS=THEIRS, such as title=Heading")
    return {ours.strip(): theirs for ours, _, theirs in (one.partition("=") for one in given)}


def _reads_files(command: Command) -> Command:
    @click.argument("files", nargs=-1, type=click.Path())
    @click.option("--staff", multiple=True, type=click.Path(dir_okay=False), help="A staff list to attach to authors.")
    @click.option("--as", "table", metavar="TABLE", help="Which table the files are, if their columns do not tell.")
    @click.option(
        "--column", "columns", multiple=True, metavar="OURS=THEIRS", callback=_mapped_columns, help="Map a column."
    )
    @click.option("--encoding", metavar="NAME", help="For text that is not Unicode, such as windows-1252.")
    @click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read 03/04/2024.")
    @click.option("--list-separator", metavar="TEXT", help="What separates a list in one cell.  [default: ;]")
    @click.option("--source", metavar="NAME", help="Where the records come from.  [default: each file's path]")
    @click.option("--skip-bad", is_flag=True, help="Load the good records, and write the rest to a file.")
    @click.option("--allow-renames", is_flag=True, help="Let a scholars table rename many known scholars.")
    @functools.wraps(command)
    def wrapped(**values: Any) -> None:
        reading = {one.name: values.pop(one.name) for one in dataclasses.fields(api.ReadOptions) if one.name in values}
        command(options=api.ReadOptions(**reading), **values)

    return wrapped


def _scores(command: Command) -> Command:
    command = discover(command)
    command = click.option("--retrain", is_flag=True, help="Learn the model again, even if it is not stale.")(command)
    command = click.option("--method", default="ranker", metavar="NAME", help="One of `tiecast methods`.")(command)
    return click.option("--top", type=int, help="Suggestions for each person.  [default: 10]")(command)


@click.command()
@_reads_files
@_scores
@with_network
def run(network: api.Tiecast, files: tuple[str, ...], **values: Any) -> None:
    """Load files, score, and show a few suggestions."""
    _show_run(network, network.run(*files, **values))


@click.group()
def fetch() -> None:
    """Load from a service, score, and show a few suggestions."""


@fetch.command()
@click.option("--institution", "institutions", multiple=True, metavar="ROR", help="Its works are fetched.")
@click.option("--author", "authors", multiple=True, metavar="ORCID", help="Their works are fetched.")
@click.option("--full", is_flag=True, help="Fetch everything again, not only what is new.")
@with_network
def openalex(network: api.Tiecast, **values: Any) -> None:
    """Fetch works from OpenAlex, with the key in OPENALEX_API_KEY."""
    _show_run(network, network.fetch_openalex(**values))


def _show_run(network: api.Tiecast, report: api.RunReport) -> None:
    show.run(report)
    login = f" (`{invocation('db env')}` prints the login)" if network.is_local else ""
    click.echo(f"\nApps read a list over Bolt at {network.connection().address}{login}:\n{_BOLT_QUERY}")


@click.command()
def demo() -> None:
    """Run on a fictional network, in a home of its own."""
    home, report = api.demo()
    show.run(report)
    click.echo("\nThese people and papers are made up. The demo's Neo4j is stopped; to explore further:")
    for words in (f"suggest {shlex.quote(report.samples[0].scholar.name)}", "db env", "db stop"):
        click.echo(f"  {invocation(words, home)}")
    click.echo("With your own data:\n  tiecast run FILE...")


@click.command()
@_reads_files
@click.option("--dry-run", is_flag=True, help="Show how each file would be read, and change nothing.")
@as_json
@with_network
def load(network: api.Tiecast, files: tuple[str, ...], dry_run: bool, as_json: bool, **values: Any) -> None:
    """Load files or folders. If one is bad, nothing changes."""
    reports = (network.dry_run if dry_run else network.load)(*files, **values)
    if as_json:
        return show.as_json(reports)
    show.loads(reports, dry_run)


@click.command()
@_scores
@with_network
def score(network: api.Tiecast, **values: Any) -> None:
    """Rank everyone, and write the suggestion edges."""
    show.score(network.score(**values))


COMMANDS = (run, demo, load, fetch, score)
