"""Searching for people, papers and experts."""

import sys

import click

from tiecast import api
from tiecast.api import finding
from tiecast.cli import show
from tiecast.cli.base import as_json, say, with_network

_limit = click.option("--limit", default=10, show_default=True, help="How many to show.")
_offset = click.option("--offset", default=0, help="How many to pass over first.")


@click.command()
@click.argument("text", nargs=-1, required=True)
@click.option("--people", is_flag=True, help="Search people, by name, id or ORCID.")
@click.option("--papers", is_flag=True, help="Search papers, by keyword, id or DOI.")
@click.option("--experts", is_flag=True, help="Rank people for the text, as `tiecast experts` does.")
@_limit
@_offset
@as_json
@with_network
def search(
    network: api.Tiecast, text: tuple[str, ...], people: bool, papers: bool, experts: bool, as_json: bool, **window: int
) -> None:
    """Find people and papers. The beginnings of words are enough. With -, TEXT is read from standard input."""
    if people + papers + experts > 1:
        raise click.UsageError("Give only one of --people, --papers and --experts.")
    asked, limit, offset = _read(text), window["limit"], window["offset"]
    if experts:
        return _experts(network.experts(asked, limit=limit, offset=offset), as_json)
    persons = None if papers else network.search_people(asked, **window)
    works = None if people else network.search_papers(asked, **window)
    if as_json:
        return show.as_json({"people": persons, "papers": works} if persons and works else persons or works)
    if persons and persons.items:
        _people(persons)
    if works and works.items:
        _papers(works)
    if not any(page and page.items for page in (persons, works)):
        say("Nothing was found.")


@click.command()
@click.argument("text", nargs=-1, required=True)
@click.option(
    "--conflicts-with",
    metavar="WHO",
    multiple=True,
    help="Leave out WHO, their recent co-authors and their colleagues.",
)
@click.option("--years", default=finding.RECENT_YEARS, show_default=True, help="How long joint work counts as recent.")
@click.option("--all", "everyone", is_flag=True, help="Rank everyone, and not only current staff.")
@_limit
@_offset
@as_json
@with_network
def experts(
    network: api.Tiecast,
    text: tuple[str, ...],
    conflicts_with: tuple[str, ...],
    everyone: bool,
    as_json: bool,
    **numbers: int,
) -> None:
    """Rank people for an abstract or a call. With -, TEXT is read from standard input."""
    _experts(network.experts(_read(text), conflicts_with=conflicts_with, everyone=everyone, **numbers), as_json)


def _read(words: tuple[str, ...]) -> str:
    if words != ("-",):
        return " ".join(words)
    return sys.stdin.buffer.read(4 * finding.LONGEST_TEXT + 4).decode("utf-8-sig", "replace")


def _people(page: api.Page[api.PersonHit]) -> None:
    _heading("People", page.total)
    for rank, one in enumerate(page.items, page.offset + 1):
        co_authors = ", ".join(other.name for other in one.co_authors)
        about = (one.department, f"papers: {one.papers:,}", ", ".join(one.topics), co_authors and f"with {co_authors}")
        _entry(rank, f"{one}  [{one.id}]", "; ".join(filter(None, about)))


def _papers(page: api.Page[api.PaperCard]) -> None:
    _heading("Papers", page.total)
    for rank, one in enumerate(page.items, page.offset + 1):
        _entry(rank, _work(one), ", ".join(author.name for author in one.authors[:6]) + " …" * (one.author_count > 6))


def _experts(found: api.Experts, as_json: bool) -> None:
    if found.staff_only:
        say("Only current staff are ranked. `tiecast experts --all` ranks everyone.")
    if found.conflicts_since is not None:
        say(f"Left out for a conflict: {found.left_out:,}. Joint work counts from {found.conflicts_since}.")
    if as_json:
        return show.as_json(found)
    for rank, one in enumerate(found.items, found.offset + 1):
        tags = one.tags and f"Tags: {', '.join(one.tags)}"
        profile = one.profile and f"Profile: {one.profile[:200]}{' …' * (len(one.profile) > 200)}"
        _entry(rank, f"{one}  [{one.id}]  {one.score:.2f}", *map(_work, one.papers), tags or None, profile)
    if not found.items:
        say("Nobody was found.")


def _heading(kind: str, total: int) -> None:
    click.secho(f"{kind}: {total:,}{' or more' * (total >= finding.MOST_HITS)}", bold=True)


def _entry(rank: int, *lines: str | None) -> None:
    click.echo(f"{rank:4}. " + "\n      ".join(filter(None, lines)))


def _work(one: api.Work) -> str:
    where = ", ".join(str(part) for part in (one.venue, one.year) if part)
    return f"{one.title}{where and f' ({where})'}  [{one.id}]"


COMMANDS = (search, experts)
