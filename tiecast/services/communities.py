"""The stored topic communities."""

from functools import lru_cache
from typing import Any

from tiecast.core.results import Community, Person
from tiecast.cypher.graph import Graph

MEMBERS = 5


def listed(graph: Graph) -> list[Community]:
    """The largest first. No hidden person is among the members."""
    rows = graph.read("communities/listed", central=_central(graph, repr(graph.columns("communities/mark"))))
    return [Community(row["id"], row["words"], row["size"], [Person(**one) for one in row["members"]]) for row in rows]


@lru_cache(maxsize=1)
def _central(graph: Graph, mark: str) -> Any:
    """It passes over all scholars, so its ids are kept until the `mark` changes. Names are always read afresh."""
    return graph.columns("communities/central", members=MEMBERS)["central"]
