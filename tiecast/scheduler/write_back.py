"""Writes lists so that a reader always sees a whole one.

A transaction alone does not protect Neo4j's readers from edges that are deleted under them. So kept edges are
updated in place, new ones are created, and dropped ones move to the end of the list and are deleted a moment later.
"""

import time
from collections import deque
from typing import Any

from tiecast.cypher.graph import Graph, Transaction
from tiecast.cypher.schema import DROPPED
from tiecast.engine.lists import Lists

GRACE_SECONDS = 0.5


class Writer:
    def __init__(self, graph: Graph, run: int) -> None:
        self._graph, self._run = graph, run
        self._dropped: deque[tuple[float, list[str]]] = deque()
        self.served = self.suggestions = self.changed = 0

    def write(self, lists: Lists) -> None:
        stored = self._graph.columns("suggestions/stored", ids=list(lists))
        columns = (stored[name] for name in ("source", "target", "edge", "rank", "score", "reason", "numbers"))
        old: dict[tuple[str, str], list[Any]] = {
            (a, b): values + numbers for a, b, *values, numbers in zip(*columns, strict=True)
        }
        updated, created, kept = [], [], set()
        for source, items in lists.items():
            new = []
            for rank, (target, *values) in enumerate(items, 1):
                if (known := old.get((source, target))) is None:
                    new.append([target, rank, *values])
                    continue
                kept.add(known[0])
                if known[1:] != [rank, *values]:
                    updated.append([known[0], rank, *values])
            if new:
                created.append([source, new])
        dropped = [edge for edge in stored["edge"] if edge not in kept]

        def change(tx: Transaction) -> None:
            tx.run("suggestions/update", rows=updated, run=self._run)
            tx.run("suggestions/create", lists=created, run=self._run)
            tx.run("suggestions/drop", edges=dropped, dropped=DROPPED)

        if updated or created or dropped:
            self._graph.transact(change)
        if dropped:
            self._dropped.append((time.monotonic() + GRACE_SECONDS, dropped))
        self.served += sum(map(bool, lists.values()))
        self.suggestions += sum(map(len, lists.values()))
        self.changed += len(updated) + len(dropped) + sum(len(new) for _, new in created)
        while self._dropped and self._dropped[0][0] <= time.monotonic():
            self._delete_oldest()

    def finish(self) -> None:
        while self._dropped:
            time.sleep(max(0, self._dropped[0][0] - time.monotonic()))
            self._delete_oldest()

    def _delete_oldest(self) -> None:
        self._graph.write("suggestions/delete", edges=self._dropped.popleft()[1], dropped=DROPPED)
