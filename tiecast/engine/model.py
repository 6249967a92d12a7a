"""The learned model, as the graph stores it: small trees that shortlist the candidates, and larger ones that rank."""

import msgspec
import numpy as np

from tiecast.core.sparse import Array
from tiecast.cypher.graph import Graph
from tiecast.engine.pairs import Pairs
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.signal import Features
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.trees import Trees

EDITION = 1
"""Raise it whenever a feature changes its meaning: a stored model of another edition is learned again."""
SHORTLIST = 40
STALE_CHANGE = 0.1
PRIOR = -4.0


class Model(msgspec.Struct):
    edition: int
    signals: list[str]
    ties: int
    description: str
    sieve: Trees
    ranker: Trees

    def suits(self, snapshot: Snapshot) -> bool:
        same_signals = self.signals == [kind.name for kind in applicable(snapshot)]
        return same_signals and abs(len(snapshot.ties) - self.ties) <= STALE_CHANGE * self.ties


class _Edition(msgspec.Struct):
    edition: int


def stored(graph: Graph) -> Model | None:
    data = graph.columns("runs/model")["model"]
    if data is None or msgspec.msgpack.decode(data, type=_Edition).edition != EDITION:
        return None
    return msgspec.msgpack.decode(data, type=Model)


def store(graph: Graph, model: Model | None) -> None:
    graph.write("runs/store_model", model=model and msgspec.msgpack.encode(model))


def shortlist(panel: Panel, sieve: Trees, pairs: Pairs, quick: Features, count: int) -> tuple[Pairs, Features, Array]:
    """The candidates that the sieve likes best, with all their features and the sieve's scores."""
    scores = sieve.predict(quick, np.full(len(pairs), PRIOR, np.float32))
    kept = np.sort(pairs.ranking(scores, count)[0])
    return pairs[kept], subset(quick, kept) | panel.features(pairs[kept]), scores[kept]


def subset(features: Features, which: Array) -> Features:
    return {name: values[which] for name, values in features.items()}
