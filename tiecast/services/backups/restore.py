"""Puts a backup in the place of the stored network. The caller holds the lease, and has verified the file.

A mark in the graph turns all other commands away until the last transaction. The replaced network's wishes never
leave the graph, so a restore that is killed loses none.
"""

from array import array
from bisect import bisect_left
from pathlib import Path
from typing import Any, BinaryIO

from tiecast.core.errors import TiecastError
from tiecast.core.progress import bar, log
from tiecast.core.text import counted
from tiecast.cypher.graph import PAGE, Graph, Transaction
from tiecast.cypher.schema import DROPPED
from tiecast.identity.former import hand_over
from tiecast.identity.hiding import withdraw
from tiecast.identity.marks import Marks
from tiecast.services.backups.backup import batches
from tiecast.services.backups.backup_file import Edges, End, Nodes, frames
from tiecast.services.erasure import erase


def restore(graph: Graph, file: BinaryIO, end: End, replace: bool, rejected: Path) -> None:
    if not replace and graph.columns("backup/occupied")["occupied"]:
        raise TiecastError("This network has data. Nothing was changed. Give --replace to put the backup in its place.")
    if len({end.erasure_key, graph.columns("erase/state")["key"]} - {None}) > 1:
        raise TiecastError(
            "This network and the backup remember their erased people under different keys, so one side's would be "
            "forgotten. Nothing was changed. Restore into a new home or an empty database."
        )
    graph.write("backup/begin")
    for kind in ("edges", "nodes"):
        for numbers in batches(graph, f"Removing {kind}"):
            graph.write(f"backup/clear_{kind}", numbers=numbers)
    builder = _Builder(graph)
    with bar("Restoring", end.report.nodes + end.report.edges, "nodes and edges") as progress:
        for frame in frames(file):
            if isinstance(frame, Nodes):
                builder.nodes(frame)
            elif isinstance(frame, Edges):
                builder.edges(frame)
            progress.update(0 if isinstance(frame, End) else len(frame.rows))
    _erase_again(graph, rejected)
    graph.transact(_finish)


def _erase_again(graph: Graph, rejected: Path) -> None:
    """Those whose ids have a mark that the backup lacks."""
    if not (later := set(graph.columns("backup/later_erasures")["hashes"])):
        return
    hashed = graph.transact(lambda tx: Marks(tx, tx.run("erase/state")[0]["key"]).hashed)
    ids = (id for page in graph.pages("backup/scholar_ids") for id in page["ids"])
    found = [id for id in ids if hashed(("id", id)) in later]
    for id in found:
        if graph.read("people/by_id", id=id):  # else it was a former id of someone just erased
            erase(graph, id, rejected)
    log.info("Erased again, as after the backup: %s", counted(len(found), "scholar"))


def _finish(tx: Transaction) -> None:
    tx.run("backup/leftovers")
    tx.run("backup/feedback", dropped=DROPPED)
    hand_over(tx)
    withdraw(tx, tx.run("backup/hide")[0]["hidden"])
    tx.run("backup/end")


class _Builder:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._replaced = {_key(labels, id): number for number, labels, id in graph.columns("backup/replaced")["rows"]}
        self._in_file, self._in_graph = array("q"), array("q")

    def nodes(self, frame: Nodes) -> None:
        numbers: dict[int, int] = {}
        fresh, again = [], []
        for row in frame.rows:
            if (number := self._replaced.pop(_key(row[1], row[2].get("id")), None)) is None:
                fresh.append(row)
            else:
                numbers[row[0]] = number
                again.append((number, *row[1:]))
        if again:
            self._graph.write("backup/replace_nodes", rows=again)
        numbers.update(self._graph.write("backup/create_nodes", rows=fresh)[0]["numbers"])
        self._in_file.extend(row[0] for row in frame.rows)
        self._in_graph.extend(numbers[row[0]] for row in frame.rows)

    def edges(self, frame: Edges) -> None:
        rows = [(self._node(source), self._node(target), *rest) for source, target, *rest in frame.rows]
        for first in range(0, len(rows), PAGE):
            self._graph.write("backup/create_edges", rows=rows[first : first + PAGE])

    def _node(self, number: int) -> int:
        return self._in_graph[bisect_left(self._in_file, number)]


def _key(labels: list[str], id: Any) -> tuple[str, str]:
    """A node's kind and id. The kind sorts before the labels that mark a state, such as `TiecastHidden`."""
    own = (one for one in labels if one in ("Scholar", "Paper") or one.startswith("Tiecast"))
    return min(one for one in own if one != "TiecastReplaced"), repr(id)
