"""Times and scores what a Neo4j user would do without Tiecast. Each peer gets a new server.

python benchmarks/peers.py CASE [load] [cypher] [pipeline]

load      the papers table by batched MERGE, and the ties derived from it
cypher    Adamic-Adar in Cypher, with the best ten written back
pipeline  the link-prediction pipeline of Graph Data Science (FastRP, logistic regression), likewise
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import case as cases
import neo4j
import pandas as pd
import peer_server
import scorer

Scored = list[tuple[str, str, float]]


def batched(driver: neo4j.Driver, statement: str, rows: list, size: int = 20_000) -> None:
    for first in range(0, len(rows), size):
        driver.execute_query(f"UNWIND $rows AS row {statement}", rows=rows[first : first + size])


def unique_ids(driver: neo4j.Driver, *labels: str) -> None:
    for label in labels:
        driver.execute_query(f"CREATE CONSTRAINT FOR (node:{label}) REQUIRE node.id IS UNIQUE")


def load(case: Path, driver: neo4j.Driver) -> dict[str, float]:
    began = time.perf_counter()
    table = pd.read_parquet(case / "history/papers.parquet")
    wrote = table.explode(["author_ids", "authors"])[["author_ids", "authors", "id"]]
    people = wrote.drop_duplicates("author_ids")
    plain = json.loads(table.filter(["id", "title", "year", "date", "venue", "abstract"]).to_json(orient="records"))
    unique_ids(driver, "Paper", "Scholar")
    batched(driver, "MERGE (paper:Paper {id: row.id}) SET paper = row", plain)
    batched(driver, "MERGE (one:Scholar {id: row[0]}) SET one.name = row[1]", people.to_numpy().tolist())
    both = "MATCH (one:Scholar {id: row[0]}) MATCH (paper:Paper {id: row[2]})"
    batched(driver, f"{both} MERGE (one)-[:WROTE]->(paper)", wrote.to_numpy().tolist())
    derive = """MATCH (one:Scholar {id: row})-[:WROTE]->()<-[:WROTE]-(other) WHERE one.id < other.id
        WITH one, other, count(*) AS joint MERGE (one)-[tie:TIE]->(other) SET tie.papers = joint"""
    batched(driver, derive, people.author_ids.tolist(), 5_000)
    return {"seconds": round(time.perf_counter() - began, 1)}


def by_cypher(driver: neo4j.Driver) -> Scored:
    query = """MATCH (one:Scholar)
        CALL (one) {
          MATCH (one)-[:TIE]-(between)
          WITH between, COUNT { (between)-[:TIE]-() } AS degree
          MATCH (between)-[:TIE]-(other) WHERE other <> one
          WITH other, sum(1 / log(degree)) AS score WHERE NOT EXISTS { (one)-[:TIE]-(other) }
          RETURN other, score ORDER BY score DESC LIMIT 10
        }
        RETURN collect([one.id, other.id, score])"""
    return driver.execute_query(query).records[0][0]


def by_pipeline(driver: neo4j.Driver) -> Scored:
    def call(procedure: str, *arguments: object, then: str = "") -> list[neo4j.Record]:
        values = {f"a{place}": argument for place, argument in enumerate(arguments)}
        return driver.execute_query(f"CALL gds.{procedure}(${', $'.join(values)}) {then}", values).records

    steps = "beta.pipeline.linkPrediction"
    call("graph.project", "ties", "Scholar", {"TIE": {"orientation": "UNDIRECTED"}})
    call(f"{steps}.create", "steps")
    embedding = {"mutateProperty": "embedding", "embeddingDimension": 256, "randomSeed": 42}
    call(f"{steps}.addNodeProperty", "steps", "fastRP", embedding)
    call(f"{steps}.addFeature", "steps", "hadamard", {"nodeProperties": ["embedding"]})
    call(f"{steps}.addLogisticRegression", "steps")
    model = {"modelName": "model", "concurrency": 2}
    call(f"{steps}.train", "ties", model | {"pipeline": "steps", "targetRelationshipType": "TIE", "randomSeed": 1})
    collected = """YIELD node1, node2, probability
        RETURN collect([gds.util.asNode(node1).id, gds.util.asNode(node2).id, probability])"""
    found = call(f"{steps}.predict.stream", "ties", model | {"sampleRate": 0.5, "topK": 10}, then=collected)[0][0]
    return found + [(other, one, score) for one, other, score in found]


def suggesting(predict: Callable[[neo4j.Driver], Scored]) -> Callable[[Path, neo4j.Driver], dict[str, float]]:
    def peer(case: Path, driver: neo4j.Driver) -> dict[str, float]:
        ties, both = cases.past(case), "MATCH (one:Scholar {id: row[0]}) MATCH (other:Scholar {id: row[1]})"
        unique_ids(driver, "Scholar")
        batched(driver, "CREATE (:Scholar {id: row})", list(ties))
        batched(driver, f"{both} CREATE (one)-[:TIE]->(other)", [[a, b] for a in ties for b in ties[a] if a < b])

        began = time.perf_counter()
        lists, rows = scorer.Lists(), []
        for one, other, score in sorted(predict(driver), key=lambda row: (row[0], -row[2])):
            if len(listed := lists.setdefault(one, [])) < scorer.TOP and other not in listed:
                listed.append(other)
                rows.append([one, other, len(listed), score])
        batched(driver, f"{both} CREATE (one)-[:SUGGESTED {{rank: row[2], score: row[3]}}]->(other)", rows)
        return {"seconds": round(time.perf_counter() - began, 1)} | scorer.judge(case, lists)

    return peer


PEERS = {"load": load, "cypher": suggesting(by_cypher), "pipeline": suggesting(by_pipeline)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not PEERS.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    for name in sys.argv[2:] or PEERS:
        with peer_server.started() as connection:
            print(json.dumps({name: PEERS[name](Path(sys.argv[1]), connection)}), flush=True)
