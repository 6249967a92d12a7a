"""Writes every node of the network, and every edge between two of them, to a file. The caller holds the lease."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from tiecast.core.progress import bar
from tiecast.core.results.backups import BackupReport
from tiecast.cypher.graph import PAGE, Graph
from tiecast.services.backups import backup_file
from tiecast.services.backups.backup_file import Edges, End, Nodes
from tiecast.services.files import written

_EDGES_PER_NODE = 10
"""How many edges take about the memory of one node."""


def backup(graph: Graph, path: Path) -> BackupReport:
    return written(graph, path, lambda draft: _write(graph, draft), private=True)


def batches(graph: Graph, label: str) -> Iterator[list[int]]:
    """Neo4j's rising numbers of the network's nodes, in batches that fit a transaction with their outgoing edges."""
    batch, load, last = [], 0, graph.columns("backup/last_node")["last"]
    with bar(label, last + 1, "nodes") as progress:
        for first in range(0, last + 1, PAGE):
            found = graph.columns("backup/census", first=first, size=(size := min(PAGE, last + 1 - first)))
            for number, degree in zip(found["numbers"], found["degrees"], strict=True):
                batch.append(number)
                if (load := load + _EDGES_PER_NODE + degree) >= PAGE:
                    yield batch
                    batch, load = [], 0
            progress.update(size)
    if batch:
        yield batch


def _write(graph: Graph, path: Path) -> BackupReport:
    made, labels, nodes, edges = datetime.now(UTC).isoformat(timespec="seconds"), Counter[str](), 0, 0
    with backup_file.writing(path) as add:
        for rows in _rows(graph, "nodes"):
            add(Nodes(rows))
            nodes += len(rows)
            labels.update(label for row in rows for label in row[1])
        for rows in _rows(graph, "edges"):
            add(Edges(rows))
            edges += len(rows)
        report = BackupReport(made, labels["Scholar"], labels["Paper"], nodes, edges)
        add(End(report, graph.columns("erase/state")["key"]))
    with path.open("rb") as file:
        return backup_file.verified(file).report


def _rows(graph: Graph, kind: str) -> Iterator[list[Any]]:
    for numbers in batches(graph, f"Saving {kind}"):
        # A write holds the gate. Feedback changes only one person's outgoing edges, so it is in whole or not at all.
        rows = graph.write(f"backup/{kind}", numbers=numbers)[0]["rows"]
        yield [
            (*head, dict(one for one in properties if len(one) == 2), [one for one in properties if len(one) > 2])
            for *head, properties in rows
        ]
