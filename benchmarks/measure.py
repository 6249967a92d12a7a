"""Times Tiecast's commands on a case, in a new home with the server already up, and scores the lists.

python benchmarks/measure.py CASE [OPTIONS FOR score]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import scorer


def tiecast(home: Path, *words: object) -> dict[str, float]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
    began = time.perf_counter()
    command = [sys.executable, "-m", "tiecast", "--home", *map(str, (home, *words))]
    process = subprocess.Popen(command, env=environment, stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"tiecast {words[0]} failed")
    mebibytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return {"seconds": round(time.perf_counter() - began, 1), "python_mib": mebibytes}


def measure(case: Path, options: list[str]) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        try:
            tiecast(home, "db", "start")
            figures = {"load": tiecast(home, "load", case / "history"), "score": tiecast(home, "score", *options)}
            figures["export"] = tiecast(home, "export", "suggestions", "-o", home / "lists.parquet")
        finally:
            tiecast(home, "db", "stop")
        return figures | {"accuracy": scorer.judge(case, scorer.exported(home / "lists.parquet"))}


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print(json.dumps(measure(Path(sys.argv[1]), sys.argv[2:])))
