"""The search indexes. They would slow a first load, so they are made when they are first needed."""

import logging
import re
import time

from tiecast.core.errors import TiecastError
from tiecast.cypher import schema
from tiecast.cypher.graph import Graph, query

log = logging.getLogger(__name__)


def prepare(graph: Graph) -> bool:
    """Waits until the indexes can be used. False, with nothing written, if Tiecast has never written here."""
    if not schema.check(graph):
        return False
    if not _declared(graph):
        log.info("Building the search indexes. This happens once.")
        try:
            graph.declare("search/declare")
        except TiecastError:
            if not _declared(graph):  # else another process declared them at the same moment
                raise
    while "POPULATING" in (states := _states(graph)).values():
        time.sleep(0.05)
    for name, state in states.items():
        if state != "ONLINE":
            raise TiecastError(f"Neo4j could not build the index {name}. After `DROP INDEX {name}` it is built again.")
    return True


def _states(graph: Graph) -> dict[str, str]:
    return {row["name"]: row["state"] for row in graph.read("search/indexes")}


def _declared(graph: Graph) -> bool:
    return _states(graph).keys() >= set(re.findall(r"INDEX (\w+)", query("search/declare")))
