"""The commands that change the graph."""

import functools
import shlex
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import Command, as_json, invocation, with_network

_BOLT_QUERY = """\
  MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
  RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
  ORDER BY s.rank LIMIT 10"""


def _reads_files(command: Command) -> Command:
    @click.argument("files", nargs=-1, required=True, type=click.Path())
    @click.option("--encoding", metavar="NAME", help="For text that is not Unicode, such as windows-1252.")
    @click.option("--dates", type=click.Choice(["day-first", "month-first"]), help="How to read 03/04/2024.")
    @click.option("--list-separator", metavar="TEXT", help="What separates a list in one cell.  [default: ;]")
    @click.option("--source", metavar="NAME", help="Where the records come from.  [default: each file's path]")
    @functools.wraps(command)
    def wrapped(encoding: str | None, dates: Any, list_separator: str | None, **values: Any) -> None:
        command(options=api.ReadOptions(encoding, dates, list_separator), **values)

    return wrapped


def _scores(command: Command) -> Command:
    command = click.option("--retrain", is_flag=True, help="Learn the model again, even if it is not stale.")(command)
    command = click.option("--method", default="ranker", metavar="NAME", help="One of `tiecast methods`.")(command)
    return click.option("--top", type=int, help="Suggestions for each person.  [default: 10]")(command)


@click.command()
@_reads_files
@_scores
@with_network
def run(network: api.Tiecast, files: tuple[str, ...], **values: Any) -> None:
    """Load files, score, and show a few suggestions."""
    show.run(network.run(*files, **values))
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
@as_json
@with_network
def load(network: api.Tiecast, files: tuple[str, ...], as_json: bool, **values: Any) -> None:
    """Load files or folders. If one is bad, nothing changes."""
    (show.as_json if as_json else show.loads)(network.load(*files, **values))


@click.command()
@_scores
@with_network
def score(network: api.Tiecast, **values: Any) -> None:
    """Rank everyone, and write the suggestion edges."""
    show.score(network.score(**values))


COMMANDS = (run, demo, load, score)
