"""Works out who is who, and derives names, ties and units, where records changed.

What is left to do is marked in the graph by the transactions that cause it, so any later job finishes a killed one.
"""

from tiecast.core.progress import bar
from tiecast.core.records import MOST_TIED_AUTHORS
from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.identity.former import hand_over

_VALUES = {"size": 4_000, "most_authors": MOST_TIED_AUTHORS, "dropped": DROPPED}


def settle(graph: Graph) -> None:
    graph.transact(hand_over)
    if graph.columns("identity/state")["unmatched"]:
        from tiecast.identity.people import identify

        identify(graph)
        graph.transact(hand_over)
    if stale := (state := graph.columns("settle/stale")).pop("scholars"):
        with bar("Deriving ties", stale, "people") as progress:
            while done := graph.write("settle/scholars", **state, **_VALUES)[0]["scholars"]:
                progress.update(done)
    if graph.columns("units/pending")["pending"]:
        from tiecast.identity.placing import place

        place(graph)


def tidy(graph: Graph) -> None:
    """Retires overtaken suggestions, and removes the scholars whom no record names any more."""
    while graph.columns("settle/untidy")["untidy"]:
        graph.write("settle/tidy", **_VALUES)
