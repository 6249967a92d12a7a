"""Writes lists so that a reader always sees a whole one, and no wish is overruled.

A transaction alone does not protect Neo4j's readers from edges that are deleted under them. So kept edges are
updated in place, new ones are created, and dropped ones move to the end of the list and are deleted a moment later.
"""

import time
from collections import deque
from collections.abc import Hashable
from functools import partial
from itertools import islice
from typing import Any

from tiecast.cypher.graph import Graph, Transaction
from tiecast.cypher.schema import DROPPED
from tiecast.engine.lists import Lists
from tiecast.engine.network import Network
from tiecast.scheduler.recording import Run
from tiecast.services.honouring import honoured

GRACE_SECONDS = 0.5
_LISTS_AT_ONCE = 2_100


class Writer:
    def __init__(self, graph: Graph, run: Run, network: Network) -> None:
        self._graph, self._run, self._network = graph, run, network
        self._dropped: deque[tuple[float, list[str]]] = deque()
        self.served = self.suggestions = self.changed = self.new = 0

    def write(self, lists: Lists) -> None:
        rest = iter(lists.items())
        while some := dict(islice(rest, _LISTS_AT_ONCE)):
            self._write(some)

    def _write(self, lists: Lists) -> None:
        lists, updated, new, dropped = self._graph.transact(partial(self._change, lists))
        if dropped:
            self._dropped.append((time.monotonic() + GRACE_SECONDS, dropped))
        self.served += sum(map(bool, lists.values()))
        self.suggestions += sum(map(len, lists.values()))
        self.changed += updated + new + len(dropped)
        self.new += new
        while self._dropped and self._dropped[0][0] <= time.monotonic():
            self._delete_oldest()

    def finish(self) -> None:
        while self._dropped:
            time.sleep(max(0, self._dropped[0][0] - time.monotonic()))
            self._delete_oldest()

    def _change(self, lists: Lists, tx: Transaction) -> tuple[Lists, int, int, list[str]]:
        lists, stored = honoured(lists, self._network, tx.run), tx.run("suggestions/stored", ids=list(lists))[0]
        columns = (stored[name] for name in ("source", "target", "edge", "rank", "score", "reason", "rest"))
        old: dict[Hashable, list[Any]] = {}
        for a, b, *values, rest in zip(*columns, strict=True):
            old[values[0] if (a, b) in old else (a, b)] = values + rest  # a second edge of a pair is dropped
        reranked, updated, created, places = [], [], list[list[Any]](), dict[str, int]()
        for source, items in lists.items():
            new = []
            for rank, (target, score, *rest) in enumerate(items, 1):
                if (known := old.pop((source, target), None)) is None:
                    new.append([places.setdefault(target, len(places)), rank, score, *rest])
                elif known[3:] != rest:
                    updated.append([known[0], rank, score, *rest])
                elif known[1] != rank or known[2] != score:
                    reranked.append([known[0], rank, score])
            if new:
                created.append([places.setdefault(source, len(places)), new])
        dropped = [known[0] for known in old.values()]
        tx.run("suggestions/rerank", rows=reranked, run=self._run.id)
        tx.run("suggestions/update", rows=updated, run=self._run.id)
        tx.run("suggestions/create", ids=list(places), lists=created, run=self._run.id, since=self._run.started)
        tx.run("suggestions/drop", edges=dropped, dropped=DROPPED)
        return lists, len(reranked) + len(updated), sum(len(new) for _, new in created), dropped

    def _delete_oldest(self) -> None:
        self._graph.write("suggestions/delete", edges=self._dropped.popleft()[1], dropped=DROPPED)
