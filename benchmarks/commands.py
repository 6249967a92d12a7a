"""Times the other commands on a scored home, for its best-connected person. It ends by changing the network.

python benchmarks/commands.py HOME
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

import neo4j
from timing import serving, tiecast, timed

from tiecast.api import Tiecast

HUB = """MATCH (s:Scholar) WITH s ORDER BY COUNT { (s)-[:TIE]-() } DESC LIMIT 1
MATCH (s)-[:SUGGESTED {rank: 1}]->(other) OPTIONAL MATCH (s)-[:WROTE]->(p)
RETURN s.id, s.name, other.id, coalesce(p.title, s.name) LIMIT 1"""

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with serving(Path(sys.argv[1])) as home, tempfile.TemporaryDirectory() as folder:
        login = Tiecast(home, local=True).connection()
        with neo4j.GraphDatabase.driver(login.uri, auth=(login.username, login.password)) as driver:
            who, name, other, text = driver.execute_query(HUB).records[0]
        tiecast(home, "search", name)  # builds the search indexes
        quick = {
            "import neo4j": lambda: timed("-c", "import neo4j"),
            "status": lambda: tiecast(home, "status"),
            "suggest": lambda: tiecast(home, "suggest", who),
        }
        for label, run in quick.items():
            print(json.dumps({label: round(statistics.median(run()["seconds"] for _ in range(5)), 2)}), flush=True)
        files = {"suggestions": "csv", "authorships": "csv", "graphml": "graphml", "rdf": "nt"}
        steps = {
            "search": ["search", name],
            "experts": ["experts", text],
            "suggest --live": ["suggest", who, "--live"],
            "explain": ["explain", who, other],
            **{f"export {one}": ["export", one, "-o", f"{folder}/{one}.{kind}"] for one, kind in files.items()},
            "backup": ["backup", f"{folder}/backup"],
            "dismiss": ["dismiss", who, other],
            "hide": ["hide", other],
            "erase": ["erase", who, "--yes"],
        }
        for label, words in steps.items():
            print(json.dumps({label: tiecast(home, *words)["seconds"]}), flush=True)
