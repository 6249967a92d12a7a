"""The time and peak memory in which each method makes everyone's lists, with reasons. It writes nothing.

python benchmarks/methods.py HOME [METHOD...]
"""

import json
import multiprocessing
import resource
import sys
import time

from tiecast.api import Tiecast, TiecastError, methods
from tiecast.cypher.graph import Graph
from tiecast.engine import choice, lists, network
from tiecast.engine.snapshot import Snapshot


def measure(stored: network.Network, method: str) -> None:
    began, stored.graph = time.perf_counter(), Graph(stored.graph.connection)
    try:
        blocks = lists.everyone(whole := Snapshot(stored), choice.named(whole, method), 10)
        figures = {"served": sum(sum(map(bool, block.values())) for block in blocks)}
    except TiecastError as error:
        return print(json.dumps({method: str(error)}), flush=True)
    figures |= {
        "seconds": round(time.perf_counter() - began),
        "mib": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10,
    }
    print(json.dumps({method: figures}), flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    read = network.read(Graph(Tiecast(sys.argv[1], local=True).connection()))
    for name in sys.argv[2:] or [name for name in methods() if name != "ranker"]:
        (process := multiprocessing.get_context("fork").Process(target=measure, args=(read, name))).start()
        process.join()
