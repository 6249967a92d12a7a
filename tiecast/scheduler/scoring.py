"""The score job: read the network, choose the ranker, and write the lists. The caller holds the lease."""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import asdict
from importlib.metadata import version
from importlib.util import find_spec
from itertools import chain

import msgspec

from tiecast.core.errors import TiecastError
from tiecast.core.plan import Plan
from tiecast.core.progress import log
from tiecast.core.records import digest
from tiecast.core.results import ScoreReport
from tiecast.cypher.graph import Graph
from tiecast.engine import choice, community_store, lists, model, network, tie_strength
from tiecast.engine.limits import Limits
from tiecast.engine.network import Network
from tiecast.engine.rankers import ByMethod
from tiecast.engine.runtime import tuned
from tiecast.engine.signals.strength import Strength
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.workers import Threads, Workers
from tiecast.loaders.settle import settle, tidy
from tiecast.scheduler.preparing import prepared
from tiecast.scheduler.recording import Run
from tiecast.scheduler.write_back import Writer


def score(graph: Graph, run: Run, plan: Plan) -> ScoreReport:
    began = time.monotonic()
    with tuned(), _workers(graph, plan.cluster) as workers:
        return _scored(graph, run, plan, _read(graph, plan), workers, began)


def score_if_changed(graph: Graph, run: Run, plan: Plan) -> ScoreReport | None:
    """None if the data, the wishes and the plan are those of the last such call, and nothing has scored since."""
    began, stored = time.monotonic(), _read(graph, plan)
    grounds = digest(stored.fingerprint(), stored.wishes, plan, version("tiecast"), model.EDITION)
    if graph.columns("runs/scored_on", grounds=grounds)["same"]:
        tidy(graph)
        return None
    with tuned(), _workers(graph, plan.cluster) as workers:
        report = _scored(graph, run, plan, stored, workers, began)
    graph.write("runs/store_grounds", grounds=grounds)
    return report


def _workers(graph: Graph, address: str | None) -> contextlib.AbstractContextManager[Workers]:
    if not address:
        return contextlib.nullcontext(Threads())
    if not find_spec("distributed"):
        raise TiecastError("--cluster needs Dask, here and on the workers: pip install 'tiecast[cluster]'")
    from tiecast.engine.cluster import Cluster

    return contextlib.closing(Cluster(address, f"tiecast-{digest(graph.connection.uri, graph.connection.database)}"))


def _read(graph: Graph, plan: Plan) -> Network:
    graph.write("settle/tie_kinds", kinds=sorted({kind.lower() for kind in plan.rules.tie_kinds}))
    settle(graph)
    log.info("Reading the network")
    if not (stored := network.read(graph)).size:
        raise TiecastError("There is nobody to rank yet. Load some files first.")
    return stored


def _scored(graph: Graph, run: Run, plan: Plan, stored: Network, workers: Workers, began: float) -> ScoreReport:
    writer = Writer(graph, run, stored)
    try:
        limits = Limits(stored, plan.rules)
        whole = Snapshot(stored, discover=plan.discover, limits=limits)
        graph.write("runs/store_grounds", grounds=None)
        ranker = (ready := prepared(graph, whole, plan)).ranker
        blocks = lists.everyone(whole, ranker, plan.top, workers)
        for block in _unless_all_empty(blocks, plan.method) if isinstance(ranker, ByMethod) else blocks:
            writer.write(block)
        writer.finish()
    except BaseException:
        with contextlib.suppress(TiecastError):
            writer.finish()
            tidy(graph)
        raise
    tidy(graph)
    if not plan.discover:
        _describe(graph, whole, plan.method)
    if ready.afresh:  # last, so that a killed run leaves the next one all of the work that comes with a new model
        model.store(graph, plan.discover, ready.model)
    graph.write("runs/store_plan", plan=msgspec.json.encode(plan).decode(), run=run.id)
    counts = whole.size, writer.served, writer.suggestions, writer.changed, writer.new
    seconds, accuracy = round(time.monotonic() - began, 1), ready.model.accuracy if ready.model else None
    report = ScoreReport(
        run.id, plan.method, ranker.description, *counts, seconds, accuracy, limits.notes + ready.notes
    )
    run.facts.update(asdict(report) | {"run": None})
    return report


def _unless_all_empty(blocks: Iterator[lists.Lists], method: str) -> Iterator[lists.Lists]:
    empty = []
    for block in blocks:
        empty.append(block)
        if any(block.values()):
            return chain(empty, blocks)
    raise choice.nothing_for(method)


def _describe(graph: Graph, whole: Snapshot, method: str) -> None:
    """Stores what a method found out about the network itself."""
    if method == "communities":
        community_store.store(whole, graph)
    if method == "ursmf":
        tie_strength.rate_all(whole, graph, whole.shared(Strength).weights)
