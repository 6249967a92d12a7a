"""Merging and splitting scholars. The caller holds the lease."""

from collections.abc import Sequence

from tiecast.core.errors import TiecastError
from tiecast.core.results import Person
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity import corrections
from tiecast.loaders.settle import settle, tidy
from tiecast.services import people


def merge(graph: Graph, who: str, others: Sequence[str]) -> Person:
    settle(graph)
    kept, *rest = (people.find(graph, one).id for one in (who, *others))
    if kept in rest:
        raise TiecastError(f"{who!r} and {others[rest.index(kept)]!r} are one scholar already.")
    if not graph.columns("identity/own_ids", ids=[kept])["ids"]:  # an id of our tables outranks a made-up one
        kept, *rest = dict.fromkeys([*graph.columns("identity/own_ids", ids=rest)["ids"][:1], kept, *rest])
    graph.transact(lambda tx: corrections.merge(tx, kept, rest))
    return _settled(graph, kept)


def split(graph: Graph, who: str, papers: Sequence[str], to: str | None) -> Person:
    settle(graph)
    scholar, known = people.find(graph, who).id, False
    if to and (known := not graph.read("identity/was", id=to, now=scholar)):
        to = people.find(graph, to).id

    def change(tx: Transaction) -> str:
        other = corrections.split(tx, scholar, papers, to)
        tx.run("wishes/inherit", pairs=[] if known else [[scholar, other]])
        return other

    return _settled(graph, graph.transact(change))


def _settled(graph: Graph, id: str) -> Person:
    settle(graph)
    tidy(graph)
    return people.find(graph, id)
