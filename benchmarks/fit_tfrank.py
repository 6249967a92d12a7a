"""Fits the source ranker that TFRank adapts, and writes it into the package.

python benchmarks/fit_tfrank.py HOME...

Each home holds one loaded history, whose licence must allow the weights to ship. Those shipped come from the NBER
working papers (Benjamin Davies, nberwp, CC0) and VisPubs (Devin Lange, CC BY 4.0).
"""

import json
import sys
from pathlib import Path

from tiecast.api import Tiecast
from tiecast.cypher.graph import Graph
from tiecast.engine import network
from tiecast.engine.panel import applicable
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tfrank import fitting, lessons, source

PEOPLE_A_HISTORY = 800


def main(homes: list[str]) -> None:
    histories = [Snapshot(network.read(Graph(Tiecast(home, local=True).connection()))) for home in homes]
    names = sorted({kind.name for whole in histories for kind in applicable(whole)})
    queries = [query for whole in histories for query in lessons.queries(whole, names, PEOPLE_A_HISTORY)]
    rho = fitting.best_rho(queries, signed=False)
    weights = source.by_signal(fitting.fit(queries, rho=rho, signed=False).round(4), names)
    made = {"histories": [Path(home).name for home in homes], "queries": len(queries), "rho": rho, "weights": weights}
    source.FILE.write_text(json.dumps(made, indent=2) + "\n", encoding="utf-8")
    print(made)


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
