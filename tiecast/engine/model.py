"""The learned model, as the graph stores it: a sieve that shortlists the candidates, and a ranker for the shortlist."""

import msgspec
import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.cypher.graph import Graph
from tiecast.engine.calibration import Calibration
from tiecast.engine.linear import Linear
from tiecast.engine.pairs import Pairs
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.signal import Features, subset
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.trees import Trees

EDITION = 4
"""Raise it whenever a feature changes its meaning: a stored model of another edition is learned again."""
SHORTLIST = 50
STALE_CHANGE = 0.1


class Scorer(msgspec.Struct):
    linear: Linear
    trees: Trees

    def predict(self, features: Features, rows: int) -> Array:
        return np.asarray(self.linear.predict(features, rows) + self.trees.predict(features, rows))

    def contributions(self, features: Features, rows: int) -> list[tuple[str, Array]]:
        return self.linear.contributions(features) + self.trees.contributions(features, rows)


class Model(msgspec.Struct):
    edition: int
    signals: list[str]
    ties: int
    description: str
    sieve: Linear
    scorer: Scorer
    calibration: Calibration
    accuracy: float | None
    """NDCG@10 on the latest split, for people whose ties in it the model did not learn from."""

    def same_signals(self, snapshot: Snapshot) -> bool:
        return self.signals == [kind.name for kind in applicable(snapshot)]

    def suits(self, snapshot: Snapshot) -> bool:
        return self.same_signals(snapshot) and abs(len(snapshot.ties) - self.ties) <= STALE_CHANGE * self.ties


class _Edition(msgspec.Struct):
    edition: int


def stored(graph: Graph, discover: bool) -> Model | None:
    data = graph.columns("runs/model", id=_node(discover))["model"]
    if data is None or msgspec.msgpack.decode(data, type=_Edition).edition != EDITION:
        return None
    return msgspec.msgpack.decode(data, type=Model)


def store(graph: Graph, discover: bool, model: Model | None) -> None:
    graph.write("runs/store_model", id=_node(discover), model=model and msgspec.msgpack.encode(model))


def _node(discover: bool) -> str:
    return "discovery model" if discover else "model"


def shortlist(
    panel: Panel, sieve: Linear, pairs: Pairs, quick: Features, top: int = 0, also: Pairs | None = None
) -> tuple[Pairs, Features]:
    """The candidates that the sieve likes best, with all their features."""
    scores = sieve.predict(quick, len(pairs))
    kept = np.sort(pairs.ranking(scores, max(top, round(SHORTLIST * panel.snapshot.effort))))
    if also is not None:
        kept = np.union1d(kept, np.flatnonzero(pairs.among(also)))
    first = sparse.matrix(
        pairs.row, pairs.target, np.exp(scores.clip(-60, 60)), (len(pairs.block), panel.snapshot.size)
    )
    return (best := pairs[kept]), panel.features(best, subset(quick, kept), sparse.shares(first))
