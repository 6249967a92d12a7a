"""Gets a run its ranker. Fitting leaves Neo4j and a core idle, so strengths and communities are stored meanwhile."""

import gc
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from itertools import chain

from tiecast.core.plan import Plan
from tiecast.core.progress import log
from tiecast.cypher.graph import Graph
from tiecast.engine import choice, community_store, model, splits, tie_strength, training
from tiecast.engine.model import Model
from tiecast.engine.rankers import Ranker
from tiecast.engine.runtime import release_memory
from tiecast.engine.signals import RANKER
from tiecast.engine.signals.strength import fitted_weights
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.workers import meanwhile


@dataclass(frozen=True)
class Prepared:
    ranker: Ranker
    model: Model | None = None
    afresh: bool = False
    """Whether learning was tried."""
    notes: list[str] = field(default_factory=list)


def prepared(graph: Graph, whole: Snapshot, plan: Plan) -> Prepared:
    if plan.method != RANKER:
        return Prepared(choice.named(whole, plan.method))
    last = model.stored(graph, whole.discover)
    if last and last.suits(whole) and not plan.retrain:
        with _beside(whole, lambda: tie_strength.rate_new(whole, graph)):
            return Prepared(choice.default(whole, last), last)
    learned, kept = _learned(graph, whole, last)
    gc.collect()  # the earlier snapshots and their signals refer to each other, and are as large as what comes next
    release_memory()
    notes = ["The new model was clearly worse, so the last one stays."] * kept
    with _beside(whole, lambda: community_store.store(whole, graph)):
        return Prepared(choice.default(whole, learned), learned, True, notes)


def _learned(graph: Graph, whole: Snapshot, last: Model | None) -> tuple[Model | None, bool]:
    log.info("Learning from the network's past")
    latest = next(past := splits.splits(whole, training.SPLITS))
    with _beside(whole, lambda: tie_strength.rate_all(whole, graph, fitted_weights(whole, latest))):
        return training.renewed(whole, chain([latest], past), last)


def _beside(whole: Snapshot, describe: Callable[[], None]) -> AbstractContextManager[None]:
    """A run that discovers leaves the network's description as it is."""
    return nullcontext() if whole.discover else meanwhile(describe)
