"""The commands that score."""

import shlex
from typing import Any

import click

from tiecast import api
from tiecast.cli import show
from tiecast.cli.base import invocation, with_network
from tiecast.cli.loading import reads_files
from tiecast.cli.plan import scores

_BOLT_QUERY = """\
  MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
  RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
  ORDER BY s.rank LIMIT 10"""


@click.command()
@reads_files
@scores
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
    for words in (f"suggest {shlex.quote(report.samples[0].scholar.name)}", "serve", "db env", "db stop"):
        click.echo(f"  {invocation(words, home)}")
    click.echo("With your own data:\n  tiecast run FILE...")


@click.command()
@scores
@with_network
def score(network: api.Tiecast, **values: Any) -> None:
    """Rank everyone, and write the suggestion edges."""
    show.score(network.score(**values))


COMMANDS = (run, demo, fetch, score)
