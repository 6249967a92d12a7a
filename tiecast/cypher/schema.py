"""Makes a database Tiecast's, or refuses it. `docs/graph.md` describes what is stored."""

import time

from tiecast.core.errors import TiecastError, Unavailable
from tiecast.core.settings import Connection
from tiecast.core.text import counted
from tiecast.cypher.graph import Graph

FORMAT = 1

DROPPED = 1_000_000
"""A suggestion with this rank has left its list, and is about to be deleted."""


class Restoring(Graph):
    """The one way into a database that is half restored."""


def opened(connection: Connection, kind: type[Graph] = Graph) -> Graph:
    graph = kind(connection)
    try:
        check(graph)
    except BaseException:
        graph.close()
        raise
    return graph


def check(graph: Graph) -> bool:
    """Whether Tiecast has written here before. Raises if the database is newer, half restored or someone else's."""
    state = graph.columns("schema/format")
    if (stored := state["format"]) is None:
        _refuse(_foreign_nodes(graph) + _foreign_indexes(graph))
    elif stored > FORMAT:
        raise TiecastError(f"The database has format {stored}, and this Tiecast reads up to {FORMAT}. Upgrade Tiecast.")
    elif state["restoring"] and not isinstance(graph, Restoring):
        raise Unavailable("The network is only partly restored. If no `tiecast restore` is running, run it again.")
    return stored is not None


def claim(graph: Graph) -> None:
    """Prepares the database for writing."""
    if check(graph):
        _refuse(_foreign_nodes(graph))
    if not graph.columns("schema/claimed")["claimed"]:  # an imported network has no indexes yet, either
        graph.declare("schema/declare")
        while graph.write("schema/untitled")[0]["papers"]:
            pass
        graph.write("schema/claim", format=FORMAT)
    while graph.read("schema/populating"):
        time.sleep(0.05)


def _foreign_nodes(graph: Graph) -> list[str]:
    rows = graph.read("schema/foreign_nodes")
    return [counted(row["nodes"], f":{row['label']} node") for row in rows if row["nodes"]]


def _foreign_indexes(graph: Graph) -> list[str]:
    return [f"the index {row['name']} on :{row['label']}" for row in graph.read("schema/foreign_indexes")]


def _refuse(found: list[str]) -> None:
    if found:
        raise TiecastError(
            f"The database already uses Tiecast's labels for something else: it has {' and '.join(found)} that "
            "Tiecast did not make. Nothing was changed. Name another database in NEO4J_DATABASE, or unset NEO4J_URI."
        )
