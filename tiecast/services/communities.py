"""The stored topic communities."""

from tiecast.core.results import Community, Person
from tiecast.cypher.graph import Graph

MEMBERS = 5


def listed(graph: Graph) -> list[Community]:
    """The largest first."""
    rows = graph.read("communities/listed", members=MEMBERS)
    return [Community(row["id"], row["words"], row["size"], [Person(**one) for one in row["members"]]) for row in rows]
