"""The remove job. The caller holds the lease, and the same call again finishes a killed one."""

from functools import partial
from pathlib import Path, PurePath
from typing import Literal

from tiecast.core.errors import NotFound, UsageError
from tiecast.core.records import Staff
from tiecast.core.results.sources import Removal
from tiecast.cypher.graph import Graph, Row
from tiecast.loaders import removal, removed_papers
from tiecast.loaders.settle import settle, tidy
from tiecast.loaders.sources import name_of
from tiecast.loaders.tables import cells

Kind = Literal["paper", "source"]
_SHOWN = 5


def remove(graph: Graph, what: str, kind: Kind | None) -> Removal:
    settle(graph)
    tidy(graph)
    papers = _papers(graph, what) if kind != "source" else []
    sources = _sources(graph, what) if kind != "paper" else []
    _check_one(what, kind, papers, [one["name"] for one in sources])
    before = graph.columns("remove/totals")
    if papers:
        graph.transact(partial(removed_papers.remove, papers[0]))
    else:
        removal.withdraw(graph, sources[0]["id"], lambda *_: False)
        removal.withdraw_nodes(graph, sources[0]["id"], Staff, lambda *_: False)
    settle(graph)
    tidy(graph)
    fewer = {name: max(before[name] - count, 0) for name, count in graph.columns("remove/totals").items()}
    if papers:
        return Removal("paper", papers[0], **fewer)
    graph.write("remove/source", id=sources[0]["id"])
    return Removal("source", sources[0]["name"], **fewer)


def undo(graph: Graph, paper: str) -> list[str]:
    if not (ids := removed_papers.known_by(graph, _spellings(paper))):
        raise NotFound(f"No removed paper has the id or DOI {paper!r}.")
    ids = [paper] if paper in ids else ids
    graph.write("remove/undo", ids=ids)
    return ids


def _spellings(paper: str) -> list[str]:
    return [paper, f"doi:{cells.doi(paper.lower()[:300])}"]


def _papers(graph: Graph, what: str) -> list[str]:
    """By its id alone, if that is one: two papers may share a DOI."""
    if found := graph.read("identity/find_papers", ids=[what]):
        return [found[0]["id"]]
    ids = _spellings(what)
    return graph.columns("remove/find_papers", ids=ids)["ids"] or removed_papers.known_by(graph, ids)[:1]


def _sources(graph: Graph, what: str) -> list[Row]:
    """By its name or its file; else by the end of its path, unless that is some other file."""
    known = graph.read("load/sources", ids=None)
    for name in (what, name_of(Path(what))):
        if found := [one for one in known if one["name"] == name]:
            return found
    end = PurePath(what).parts
    return [] if Path(what).exists() else [one for one in known if PurePath(one["name"]).parts[-len(end) :] == end]


def _check_one(what: str, kind: Kind | None, papers: list[str], sources: list[str]) -> None:
    if papers and sources:
        raise UsageError(f"{what!r} is both a paper and a source. Pass it as --paper or --source.")
    if len(found := papers or sources) > 1:
        listed = ", ".join(found[:_SHOWN]) + ", …" * (len(found) > _SHOWN)
        raise UsageError(f"{what!r} fits {len(found):,} {'papers' if papers else 'sources'}. Name one: {listed}")
    if not found:
        hint = " `tiecast sources` lists what was loaded." * (kind != "paper")
        raise NotFound(f"There is no {kind or 'paper or source'} {what!r}.{hint}")
