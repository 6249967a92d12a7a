"""Nights of a growing network, all in one process and on one server, so that anything that leaks adds up.

python -m benchmarks.endurance.nights FOLDER [NIGHTS] [PEOPLE]

Three nights without news follow. Then a new home gets the same files in one night, for comparison.
"""

import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from benchmarks.endurance.data import tables
from benchmarks.endurance.job import FORKS
from benchmarks.endurance.lab import opened

_STORED = """
CALL () { MATCH (n) WHERE NOT n:TiecastRun RETURN count(n) AS nodes }
CALL () { MATCH ()-[r]->() RETURN count(r) AS edges, max(id(r)) + 1 AS slots }
RETURN nodes, edges, slots"""


def arrivals(folder, nights, people):
    """Each night's files. The first has a third of the papers."""
    scholars, papers = tables(folder, people)
    ends = np.linspace(len(papers) // 3, len(papers), nights, dtype=int)
    for night, (start, end) in enumerate(zip([0, *ends], ends, strict=False), 1):
        authors = papers.head(end).author_ids.str.split("; ").explode()
        yield {f"papers-{night:02}.csv": papers[start:end], "scholars.csv": scholars[scholars.id.isin(authors)]}


def nights(lab, files, **how):
    """A row of figures for each night, on which some `files` arrive in the watched folder."""
    (watched := lab.folder / "incoming").mkdir(exist_ok=True)
    server, me, rows = lab.server.process(), psutil.Process(), []
    with lab.network() as network:
        for night, arrived in enumerate(files, 1):
            for name, table in arrived.items():
                table.to_csv(watched / name, index=False)
            began, server_began, model = time.process_time(), sum(server.cpu_times()[:2]), _model(lab)
            run = network.night(watch=watched, **how)
            cpu, server_cpu = time.process_time() - began, sum(server.cpu_times()[:2]) - server_began
            assert run.state == "done" and not run.problems and not run.waiting, run
            status, connections = network.status(), len(me.net_connections())
            rows.append(
                {"night": night, "scholars": status.scholars, "papers": status.papers, "ties": status.ties}
                | dict(lab.cypher(_STORED)[0])
                | {"changed": run.changed or 0, "learned": _model(lab) != model}
                | {"cpu": round(cpu, 2), "server cpu": round(server_cpu, 2)}
                | {"MiB": me.memory_info().rss >> 20, "server MiB": server.memory_info().rss >> 20}
                | {"threads": me.num_threads(), "files": me.num_fds() - connections, "connections": connections}
                | disk(lab)
            )
            print(rows[-1], file=sys.stderr)
    return rows


def disk(lab):
    """Neo4j writes its store at checkpoints, so that size is only exact once it has stopped."""
    parts = {"store KiB": "data/databases/neo4j", "journal KiB": "data/transactions/neo4j", "logs KiB": "logs"}
    return {
        name: sum(path.stat().st_size for path in (lab.server.folder / part).rglob("*") if path.is_file()) >> 10
        for name, part in parts.items()
    }


def _model(lab):
    return lab.cypher("MATCH (t:Tiecast {id: 'model'}) RETURN t.model")


def _measured(folder, files):
    with opened(folder) as lab:
        lab.reset()
        shutil.rmtree(lab.folder / "incoming", ignore_errors=True)
        rows = nights(lab, files)
    return f"{pd.DataFrame(rows).to_string(index=False)}\nWith Neo4j stopped: {disk(lab)}"


def main(folder, count=30, people=400):
    files = list(arrivals(Path(folder), int(count), int(people)))
    at_once = {name: table for night in files for name, table in night.items()}
    for name, arrived in (("nightly", [*files, {}, {}, {}]), ("at once", [at_once])):
        with ProcessPoolExecutor(1, FORKS) as process:
            print(name, process.submit(_measured, Path(folder, name), arrived).result(), sep="\n", flush=True)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
