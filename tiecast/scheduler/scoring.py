"""The score job: read the network, choose the ranker, write the lists, and record the run."""

import contextlib
import time
from dataclasses import asdict
from datetime import UTC, datetime

from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.results import ScoreReport
from tiecast.cypher.graph import Graph
from tiecast.engine import lists, model, network, training
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.rankers import Blend, ByMethod, Learned, Ranker
from tiecast.engine.signals import RANKER, signal_of
from tiecast.engine.snapshot import Snapshot
from tiecast.loaders.settle import settle, tidy
from tiecast.scheduler.write_back import Writer


def score(graph: Graph, top: int, method: str, retrain: bool) -> ScoreReport:
    """The caller holds the lease."""
    began = time.monotonic()
    settle(graph)
    run = graph.write("runs/begin", method=method, started=_now())[0]["id"]
    try:
        log.info("Reading the network")
        whole = Snapshot(network.read(graph))
        if not whole.size:
            raise TiecastError("There is nobody to rank yet. Load some files first.")
        ranker, writer = _ranker(graph, whole, method, retrain), Writer(graph, run)
        for block in lists.everyone(whole, ranker, top):
            writer.write(block)
        writer.finish()
        tidy(graph)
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


def _ranker(graph: Graph, whole: Snapshot, method: str, retrain: bool) -> Ranker:
    if method != RANKER:
        if not (kind := signal_of(method)).applies(whole):
            raise TiecastError(f"The data holds nothing for the method {method}, so the lists stay as they are.")
        return ByMethod(kind(whole), method)
    learned = None if retrain else model.stored(graph)
    if not (learned and learned.suits(whole)):
        log.info("Learning from the network's past")
        model.store(graph, learned := training.learn(whole))
    panel = Panel(whole, applicable(whole))
    return Learned(panel, learned) if learned else Blend(panel)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
