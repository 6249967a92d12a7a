"""Writes lists so that a reader always sees a whole one, and no wish is overruled.

A transaction alone does not protect Neo4j's readers from edges that are deleted under them. So kept edges are
updated in place, new ones are created, and dropped ones move to the end of the list and are deleted a moment later.
"""

import time
from collections import deque
from functools import partial
from itertools import compress, islice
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
        edges, ranks, scores, reasons, rests = (stored[name] for name in ("edge", "rank", "score", "reason", "rest"))
        old = dict(zip(zip(stored["source"], stored["target"], strict=True), range(len(edges)), strict=True))
        unwanted = [True] * len(edges)  # and so stays a second edge of a pair
        reranked, updated, created, places = [], [], list[list[Any]](), dict[str, int]()
        for source, items in lists.items():
            new = []
            for rank, one in enumerate(items, 1):
                rest = [one.named, one.expected_duration, one.chance_of_lasting]
                if (at := old.get((source, one.target))) is None:
                    new.append([places.setdefault(one.target, len(places)), rank, one.score, one.reason, *rest])
                    continue
                unwanted[at] = False
                if reasons[at] != one.reason or rests[at] != rest:
                    updated.append([edges[at], rank, one.score, one.reason, *rest])
                elif ranks[at] != rank or scores[at] != one.score:
                    reranked.append([edges[at], rank, one.score])
            if new:
                created.append([places.setdefault(source, len(places)), new])
        if reranked:
            tx.run("suggestions/rerank", rows=reranked, run=self._run.id)
        if updated:
            tx.run("suggestions/update", rows=updated, run=self._run.id)
        if created:
            tx.run("suggestions/create", ids=list(places), lists=created, run=self._run.id, since=self._run.started)
        if dropped := list(compress(edges, unwanted)):
            tx.run("suggestions/drop", edges=dropped, dropped=DROPPED)
        return lists, len(reranked) + len(updated), sum(len(new) for _, new in created), dropped

    def _delete_oldest(self) -> None:
        self._graph.write("suggestions/delete", edges=self._dropped.popleft()[1], dropped=DROPPED)
