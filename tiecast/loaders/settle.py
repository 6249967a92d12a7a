"""Derives names and ties where records changed.

What is left to do is marked in the graph by the transactions that cause it, so any later job finishes a killed one.
"""

from tiecast.core.progress import bar
from tiecast.core.records import MOST_TIED_AUTHORS
from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.identity import people

SCHOLARS_AT_ONCE = 4_000


def settle(graph: Graph) -> None:
    _derive(graph)  # matching needs the names of those who have ids
    people.match(graph)
    _derive(graph)


def tidy(graph: Graph) -> None:
    """Retires overtaken suggestions, and removes the scholars whom no record names any more."""
    values = {"size": SCHOLARS_AT_ONCE, "most_authors": MOST_TIED_AUTHORS, "dropped": DROPPED}
    while graph.write("settle/tidy", **values)[0]["scholars"]:
        pass


def _derive(graph: Graph) -> None:
    values = {"size": SCHOLARS_AT_ONCE, "most_authors": MOST_TIED_AUTHORS}
    if stale := graph.columns("settle/stale")["scholars"]:
        with bar("Deriving ties", stale, "people") as progress:
            while done := graph.write("settle/scholars", **values)[0]["scholars"]:
                progress.update(done)
