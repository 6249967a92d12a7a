"""The score job: read the network, choose the ranker, write the lists, and record the run."""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import chain

from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.results import ScoreReport
from tiecast.cypher.graph import Graph
from tiecast.engine import choice, community_store, lists, model, network, tie_strength, training
from tiecast.engine.rankers import ByMethod, Ranker
from tiecast.engine.signals import RANKER
from tiecast.engine.signals.communities import Communities
from tiecast.engine.snapshot import Snapshot
from tiecast.loaders.settle import settle, tidy
from tiecast.scheduler.write_back import Writer


def score(graph: Graph, top: int, method: str, retrain: bool, discover: bool = False) -> ScoreReport:
    """The caller holds the lease."""
    began = time.monotonic()
    settle(graph)
    run = graph.write("runs/begin", method=method, started=_now())[0]["id"]
    try:
        log.info("Reading the network")
        whole = Snapshot(network.read(graph), discover=discover)
        if not whole.size:
            raise TiecastError("There is nobody to rank yet. Load some files first.")
        (ranker, afresh), writer = _ranker(graph, whole, method, retrain), Writer(graph, run)
        blocks = lists.everyone(whole, ranker, top)
        for block in _unless_all_empty(blocks, method) if isinstance(ranker, ByMethod) else blocks:
            writer.write(block)
        writer.finish()
        tidy(graph)
        if not discover:
            _describe(graph, whole, method, afresh)
    except BaseException as error:
        outcome = {"state": "failed", "error": str(error)} if isinstance(error, Exception) else {"state": "interrupted"}
        with contextlib.suppress(TiecastError):
            graph.write("runs/end", id=run, outcome=outcome | {"ended": _now()})
            tidy(graph)
        raise
    counts = whole.size, writer.served, writer.suggestions, writer.changed
    report = ScoreReport(run, method, ranker.description, *counts, round(time.monotonic() - began, 1))
    graph.write("runs/end", id=run, outcome=asdict(report) | {"run": None, "state": "done", "ended": _now()})
    return report


def _ranker(graph: Graph, whole: Snapshot, method: str, retrain: bool) -> tuple[Ranker, bool]:
    """And whether a model was learned afresh, or found to be beyond the data."""
    if method != RANKER:
        return choice.named(whole, method), False
    learned = None if retrain else model.stored(graph, whole.discover)
    if afresh := not (learned and learned.suits(whole)):
        log.info("Learning from the network's past")
        model.store(graph, whole.discover, learned := training.learn(whole))
    return choice.default(whole, learned), afresh


def _unless_all_empty(blocks: Iterator[lists.Lists], method: str) -> Iterator[lists.Lists]:
    empty = []
    for block in blocks:
        empty.append(block)
        if any(block.values()):
            return chain(empty, blocks)
    raise choice.nothing_for(method)


def _describe(graph: Graph, whole: Snapshot, method: str, afresh: bool) -> None:
    """Stores what the network says of itself: its communities, and how strong each tie is."""
    if (afresh or method == "communities") and Communities.applies(whole):
        community_store.store(whole, graph)
    if method in (RANKER, "ursmf") and len(whole.ties):
        tie_strength.rate(whole, graph, everything=afresh or method == "ursmf")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
