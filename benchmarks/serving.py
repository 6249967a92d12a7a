"""Times the site on a scored home, and then counts errors among many clients during runs. It scores that home again.

python benchmarks/serving.py HOME
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from statistics import quantiles
from threading import Thread
from urllib.parse import quote

import neo4j

from tiecast.api import Tiecast

LIST = """MATCH (:Scholar {id: $id})-[s:SUGGESTED]->(other:Scholar)
RETURN other.id AS id, other.name AS name, s.score AS score, s.reason AS reason
ORDER BY s.rank LIMIT 10"""
PEOPLE = """MATCH (s:Scholar) WHERE EXISTS { (s)-[:SUGGESTED]->() }
WITH s ORDER BY CASE WHEN $best THEN -COUNT { (s)-[:TIE]-() } ELSE s.serial * 7919 % 10007 END, s.id LIMIT 500
RETURN s.id AS id, s.name AS name, [(s)-[:SUGGESTED]->(other) | other.id][0] AS other,
       coalesce([(s)-[:WROTE]->(p) | p.title][0], s.name) AS title"""
ENVIRONMENT = {name: value for name, value in os.environ.items() if not re.match("NEO4J_|TIECAST_TOKEN", name)}

Person = dict[str, str]
REST_LIST = "/api/scholars/{id}/suggestions"
PATHS = {
    "REST list": REST_LIST,
    "live list": f"{REST_LIST}?live=true",
    "search people": "/api/search/people?q={name}",
    "search people, three letters": "/api/search/people?q={begun}",
    "search papers": "/api/search/papers?q={words}",
    "experts": "/api/experts?text={title}",
    "front page": "/",
    "search page": "/search?q={name}",
    "scholar page": "/scholars/{id}",
    "best-connected scholar's page": "/scholars/{best}",
    "reading list": "/reading?id={id}",
    "pair page": "/pair?one={id}&other={other}",
    "units page": "/units",
    "largest unit's page": "/units/institution/{unit}",
    "communities page": "/communities",
    "operations page": "/operations",
}


@contextmanager
def served(command: list[str]) -> Iterator[Callable[[], HTTPConnection]]:
    words = [*command, "serve", "--port", "0"]
    with subprocess.Popen(words, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True) as process:
        try:
            port = next(int(found[1]) for line in process.stderr if (found := re.search(r"http://\S+:(\d+)", line)))
            Thread(target=sys.stderr.writelines, args=(process.stderr,), daemon=True).start()
            yield lambda: HTTPConnection("127.0.0.1", port, timeout=600)
        finally:
            process.terminate()
            process.wait()


def get(connection: HTTPConnection, path: str) -> int | str:
    """The status, or the kind of failure."""
    try:
        connection.request("GET", path)
        (response := connection.getresponse()).read()
    except (OSError, HTTPException) as error:
        connection.close()
        return type(error).__name__
    return response.status


def spread(seconds: list[float]) -> dict[str, float]:
    cuts = quantiles(seconds, n=20, method="inclusive")
    return {"p50_ms": round(cuts[9] * 1000, 2), "p95_ms": round(cuts[18] * 1000, 2)}


def timed(calls: dict[str, Callable[[Person], object]], people: list[Person], count: int) -> None:
    """The calls take turns, so that they meet the same noise. A first fifth warms up."""
    seconds, errors = {name: [] for name in calls}, Counter[str]()
    for number in range(count + count // 5):
        for name, call in calls.items():
            began = time.perf_counter()
            result = call(people[number % len(people)])
            seconds[name].append(time.perf_counter() - began)
            errors[name] += isinstance(result, int | str) and result != 200
    for name in calls:
        print(json.dumps({name: spread(seconds[name][-count:]) | {"errors": errors[name]}}), flush=True)


def crowd(connect: Callable[[], HTTPConnection], paths: list[str], score: list[str], clients: int, span: float) -> None:
    def client(seed: int) -> list[tuple[int | str, float]]:
        chance, answers = random.Random(seed), []
        with closing(connect()) as connection:
            while (began := time.monotonic()) < end:
                answers.append((get(connection, chance.choice(paths)), time.monotonic() - began))
        return answers

    end, runs = time.monotonic() + span, 0
    with ThreadPoolExecutor(clients) as pool:
        each = pool.map(client, range(clients))
        while time.monotonic() < end:
            subprocess.run(score, env=ENVIRONMENT, stdout=sys.stderr, check=True)
            runs += 1
        answers = [one for own in each for one in own]
    errors = Counter(str(status) for status, _ in answers if status != 200)
    found = {"requests": len(answers), "errors": errors, "runs": runs} | spread([seconds for _, seconds in answers])
    print(json.dumps({f"{clients} clients during a run": found}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `tiecast score`.")
    parser.add_argument("home")
    parser.add_argument("--requests", type=int, default=100, help="of each kind, and 20 times as many lists")
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=60, help="0 leaves out the clients and the run")
    given, scoring = parser.parse_known_args()
    command = [sys.executable, "-m", "tiecast", "--home", given.home]
    with Tiecast(given.home, local=True) as network:
        bolt, units = network.connection(), network.units(limit=1).items

    with (
        neo4j.GraphDatabase.driver(bolt.uri, auth=(bolt.username, bolt.password)) as driver,
        served(command) as connect,
    ):
        sample, best = (driver.execute_query(PEOPLE, best=best).records for best in (False, True))
        if not sample:
            sys.exit("Nobody in this home has a list. Score it first.")
        fixed = {"best": best[0]["id"], "unit": units[0].id if units else ""}
        people = [
            {**one.data(), **fixed, "begun": one["name"][:3], "words": " ".join(one["title"].split()[:2])}
            for one in sample
        ]
        paths = {name: path for name, path in PATHS.items() if units or "{unit}" not in path}

        def filled(path: str, person: Person) -> str:
            return path.format_map({name: quote(text, safe="") for name, text in person.items()})

        with closing(connect()) as connection, driver.session(database="neo4j") as session:
            for path in paths.values():  # the first waits for the indexes, or for the network to be read
                get(connection, filled(path, people[0]))
            bare = {
                "Bolt, execute_query": lambda one: driver.execute_query(LIST, id=one["id"], database_="neo4j"),
                "Bolt, session.run": lambda one: session.run(LIST, id=one["id"]).values(),
            }
            for name, path in paths.items():
                call = {name: lambda one, path=path: get(connection, filled(path, one))}
                if path == REST_LIST:
                    timed(bare | call, people, 20 * given.requests)
                else:
                    timed(call, people, given.requests)
        if given.seconds:
            mixed = [filled(path, one) for one in people for path in [*paths.values(), *[REST_LIST] * len(paths)]]
            crowd(connect, mixed, [*command, "score", *scoring], given.clients, given.seconds)


if __name__ == "__main__":
    main()
