"""Which spellings are one institution."""

from tiecast.core.text import key
from tiecast.cypher.graph import Graph


def named(graph: Graph, name: str) -> list[str]:
    """The ids of the institutions that a user means by this id or spelling."""
    return [key(name)]
