"""Keeps the topic communities in the graph, numbered from 1 for the largest."""

import numpy as np

from tiecast.cypher.graph import Graph
from tiecast.engine.signals.communities import Communities
from tiecast.engine.snapshot import Snapshot


def store(snapshot: Snapshot, graph: Graph) -> None:
    """Writes only to the scholars whose community changed."""
    found = snapshot.shared(Communities)
    sizes = np.bincount(found.home[found.home >= 0])
    order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)].tolist()
    ids = {column: id for id, column in enumerate(order, 1)}
    wanted = dict(zip(snapshot.network.people.id.tolist(), map(ids.get, found.home.tolist()), strict=True))

    rows = [{"id": id, "words": found.words[column], "size": int(sizes[column])} for column, id in ids.items()]
    graph.write("communities/replace", rows=rows)
    for page in graph.pages("communities/stored"):
        stored = zip(page["id"], page["community"], strict=True)
        if changed := [[id, wanted.get(id)] for id, community in stored if wanted.get(id) != (community or None)]:
            graph.write("communities/assign", rows=changed)
