"""What the checks of the theses' claims share."""

import sys

from tiecast.api import Tiecast
from tiecast.cypher.graph import Graph
from tiecast.engine import network
from tiecast.engine.snapshot import Snapshot


def whole(home: Tiecast) -> Snapshot:
    return Snapshot(network.read(Graph(home.connection())))


def loaded(usage: str | None) -> Snapshot:
    """The whole network in the home that the command line names first."""
    if len(sys.argv) < 2:
        sys.exit(usage)
    return whole(Tiecast(sys.argv[1], local=True))
