"""Papers that a user took out. The graph keeps only their ids, so that no later load brings them back."""

from collections.abc import Sequence

import msgspec

from tiecast.core.records import Paper
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity import stored
from tiecast.identity.keys import doi_of, paper_key
from tiecast.loaders.removal import lost_author, outline, reduce_papers
from tiecast.loaders.spool import Spool


def remove(id: str, tx: Transaction) -> None:
    if not (before := stored.said(tx.run("identity/paper_nodes", ids=[id])[0], Paper, paper_key)):
        return
    versions = [msgspec.json.decode(text, type=Paper) for text in before[id].values()]
    bare = [msgspec.structs.replace(one, id=None, doi=None, source_ids=[]) for one in versions if one.title]
    ids = {id}.union(*map(_ids, versions + bare), map(outline, filter(lost_author, versions + bare)))
    tx.run("remove/remember", id=id, known_by=sorted(ids))
    reduce_papers(tx, before, {id: {}})


def known_by(graph: Graph, ids: Sequence[str]) -> list[str]:
    """The removed papers that had one of these ids."""
    return [row["id"] for row in graph.read("remove/remembered") if not set(ids).isdisjoint(row["known_by"])]


def leave_out(graph: Graph, spool: Spool) -> list[int]:
    """Takes them out of the spool, and counts them by source. A stored paper that shares a DOI with one stays."""
    keys: set[str] = set()
    if removed := {id for row in graph.read("remove/remembered") for id in row["known_by"]}:
        keys = {paper_key(one) for _, one in spool.of_kind(Paper) if removed & {outline(one), *_ids(one)}}
        keys -= {row["asked"] for row in graph.read("identity/find_papers", ids=sorted(keys))}
    return [sum(spool.discard(number, Paper, key) for key in keys) for number in range(len(spool.sources))]


def _ids(paper: Paper) -> set[str]:
    return set(filter(None, [paper_key(paper), doi_of(paper), *paper.source_ids]))
