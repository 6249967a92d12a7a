"""Takes a source's records out of the graph, and leaves each node as its other sources tell it.

Like `store`, it marks what `settle` has to do in the transaction that causes it.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from tiecast.core.records import Interaction, Link, Paper, Scholar, Staff, Tag, digest
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity import marks, stored
from tiecast.identity.keys import paper_key, staff_key
from tiecast.identity.stored import Said
from tiecast.identity.versions import decoded

Stays = Callable[[Any, str, str], bool]
"""Whether the record of this kind, key and JSON is to stay. An edge has no JSON."""

_NODES_AT_ONCE = 2_000
_EDGES_AT_ONCE = 10_000
_EVENTS = {"TIECAST_LINK": Link, "TIECAST_INTERACTION": Interaction, "TIECAST_TAG": Tag}


def withdraw(graph: Graph, source: str, stays: Stays) -> int:
    """The source's records of the five tables. Returns how many it took out."""
    taken = sum(withdraw_nodes(graph, source, kind, stays) for kind in (Paper, Scholar))
    for page in graph.pages("remove/held_events", size=_NODES_AT_ONCE, source=source):
        held = zip(page["type"], page["key"], page["edge"], strict=True)
        rows = [[edge, key] for type, key, edge in held if not stays(_EVENTS[type], key, "")]
        for start in range(0, len(rows), _EDGES_AT_ONCE):
            graph.write("remove/events", rows=rows[start : start + _EDGES_AT_ONCE], source=source)
        taken += len(rows)
    return taken


def withdraw_nodes(graph: Graph, source: str, kind: Any, stays: Stays) -> int:
    taken = 0
    for page in held(graph, source, kind):
        if gone := {(node, key) for node, key, text in page if not stays(kind, key, text)}:
            graph.transact(partial(_withdraw, source, kind, gone))
            taken += len(gone)
    return taken


def held(graph: Graph, source: str, kind: Any) -> Iterator[list[tuple[str, str, str]]]:
    """Pages of the source's papers, scholars or staff rows: each one's node, key and JSON."""
    for page in graph.pages(_NODES[kind].held, size=_NODES_AT_ONCE, source=source):
        nodes = stored.said(page, kind, _NODES[kind].key).items()
        yield [(node, key, text) for node, said in nodes for (by, key), text in said.items() if by == source]


def outline(paper: Paper) -> str:
    """A key that outlasts the erasure of an author, which `paper_key` need not."""
    return digest(paper_key(replace(paper, authors=[])), len(paper.authors))


def lost_author(paper: Paper) -> bool:
    return not all(one.name for one in paper.authors)


def _withdraw(source: str, kind: Any, gone: set[tuple[str, str]], tx: Transaction) -> None:
    nodes = _NODES[kind]
    before = stored.said(tx.run(nodes.read, ids=sorted({node for node, _ in gone}))[0], kind, nodes.key)
    after = {
        node: {(by, key): text for (by, key), text in said.items() if by != source or (node, key) not in gone}
        for node, said in before.items()
    }
    nodes.reduce(tx, before, after)


def reduce_papers(tx: Transaction, before: Mapping[str, Said], after: Mapping[str, Said]) -> None:
    """Leaves each node only its versions `after`. One that loses the record whose key is its id gets another id."""
    keys = {node: {key for _, key in said} for node, said in after.items() if said}
    homes = {node: node if node in kept else min(kept) for node, kept in keys.items()}
    moved = {node: home for node, home in homes.items() if node != home}
    loose = [id for id in homes if any(one.name and not one.id for one in decoded(after[id].values(), Paper).authors)]
    wishing = tx.run("remove/wishing_authors", ids=list(before), loose=loose)[0]["ids"]
    pinned = tx.run("identity/paper_nodes", ids=list(moved))[0]
    lost = ((node, text) for node, said in before.items() for at, text in said.items() if at not in after[node])

    tx.run("remove/note_withdrawn", rows=[[node, marks.withdrawn(decoded([text], Paper))] for node, text in lost])
    tx.run("load/reopen_papers", ids=list(before))
    stored.write_papers(tx, {home: after[node] for node, home in homes.items()}, ())
    tx.run("identity/move_authorships", pairs=list(moved.items()))
    pins = zip(pinned["id"], pinned["pins"], strict=True)
    tx.run("identity/set_pins", rows=[[moved[node], kept] for node, kept in pins if kept])
    tx.run("identity/remove_papers", ids=sorted(before.keys() - homes.values()))
    merged = {key: homes[node] if key in keys.get(node, ()) else key for node in before for _, key in before[node]}
    tx.run("identity/paper_homes", rows=list(merged.items()))
    tx.run("remove/keep_ids", ids=wishing)


def _reduce_scholars(tx: Transaction, _: Mapping[str, Said], after: Mapping[str, Said]) -> None:
    stored.write_scholars(tx, {id: said for id, said in after.items() if said})
    unlisted = [id for id, said in after.items() if not said]
    stored.unlist_scholars(tx, unlisted)
    tx.run("remove/keep_ids", ids=unlisted)


def _reduce_staff(tx: Transaction, _: Mapping[str, Said], after: Mapping[str, Said]) -> None:
    tx.run("load/staff", rows=[stored.versioned(id, said) for id, said in after.items()])
    tx.run("remove/staff", ids=list(after))
    tx.run("load/names_changed", by_name=True)


class _Nodes(NamedTuple):
    held: str
    read: str
    key: Callable[[Any], str]
    reduce: Callable[[Transaction, Mapping[str, Said], Mapping[str, Said]], None]


_NODES: dict[Any, _Nodes] = {
    Paper: _Nodes("remove/held_papers", "identity/paper_nodes", paper_key, reduce_papers),
    Scholar: _Nodes("remove/held_scholars", "load/stored_scholars", lambda one: one.id, _reduce_scholars),
    Staff: _Nodes("remove/held_staff", "load/stored_staff", staff_key, _reduce_staff),
}
