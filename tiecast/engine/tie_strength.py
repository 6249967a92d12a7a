"""Rates existing ties by relationship strength (Tang 3.3.3), as `strength` on their edges."""

import json
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa

from tiecast.cypher.graph import PAGE, Graph
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signals.strength import Strength, factors, fitted_weights
from tiecast.engine.snapshot import Snapshot

DECIMALS = 4
_STORED = pa.schema({"edge": pa.large_string(), "source": pa.int32(), "target": pa.int32(), "strength": pa.float64()})


def rate_new(snapshot: Snapshot, graph: Graph) -> None:
    """Rates the ties without a strength by the weights that the others got, or all if the kinds of evidence changed."""
    if (weights := _last_weights(graph)).keys() == factors(snapshot).keys():
        _rate(snapshot, graph, weights, everything=False)
    else:
        rate_all(snapshot, graph, fitted_weights(snapshot))


def rate_all(snapshot: Snapshot, graph: Graph, weights: dict[str, float]) -> None:
    _rate(snapshot, graph, weights, everything=True)
    if weights != _last_weights(graph):
        graph.write("strength/store_weights", weights=json.dumps(weights))


def _last_weights(graph: Graph) -> dict[str, float]:
    return dict(json.loads(graph.columns("strength/weights")["weights"]))


def _rate(snapshot: Snapshot, graph: Graph, weights: dict[str, float], everything: bool) -> None:
    """A tie without any evidence gets 0."""
    if not len(snapshot.ties) or (ties := _stored(snapshot, graph, everything)).empty:
        return
    work = partial(_changed, Strength(snapshot, weights), ties)
    for changed in over_blocks("Rating ties", snapshot, ties.source.unique(), work):
        for start in range(0, len(changed), PAGE):
            page = changed.iloc[start : start + PAGE]
            graph.write("strength/store", edges=page.edge.tolist(), strengths=page.strength.tolist())


def _stored(snapshot: Snapshot, graph: Graph, everything: bool) -> pd.DataFrame:
    """Sorted by `source`, which is the end with fewer paths of two steps: Jaccard reads its partners' ties."""
    pages = [pa.record_batch(page, _STORED) for page in graph.pages("strength/stored", everything=everything)]
    ties = pa.Table.from_batches(pages, _STORED).to_pandas(
        types_mapper={pa.large_string(): pd.StringDtype("pyarrow")}.get
    )
    one, other = snapshot.network.numbers(ties.source), snapshot.network.numbers(ties.target)
    known = (one >= 0) & (other >= 0)
    ties, one, other = ties[known], one[known], other[known]
    paths = snapshot.ties.matrix @ snapshot.ties.degree
    turned = paths[other] < paths[one]
    ties = ties.assign(source=np.where(turned, other, one), target=np.where(turned, one, other))
    return ties.sort_values(["source", "target"])


def _changed(signal: Strength, ties: pd.DataFrame, block: Block) -> pd.DataFrame:
    ties = ties[np.isin(ties.source, block.people, kind="table")]
    pairs = Pairs(block, np.searchsorted(block.people, ties.source), ties.target.to_numpy())
    strength = np.nan_to_num(signal.score(pairs, "ursmf")).astype(float).round(DECIMALS)
    return ties.assign(strength=strength)[strength != ties.strength]
