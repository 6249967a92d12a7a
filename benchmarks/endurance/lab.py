"""A home to experiment on. Its database is wiped again and again, and no other is ever touched."""

import contextlib
import hashlib
import json
import secrets
import socket
import time
from collections import Counter

import neo4j
import psutil

from benchmarks.endurance.job import Job
from tiecast.api import Tiecast
from tiecast.server.local import LocalServer

_MARK = "# A home for the endurance benchmarks.\n"
_NODES = "MATCH (n) WHERE NOT n:TiecastRun RETURN collect([labels(n), n.id, properties(n)])"
_EDGES = "MATCH (a)-[r]->(b) RETURN collect([type(r), [a.id, b.id], r {.*, since: null, run: null}])"


class Lab:
    def __init__(self, home, folder):
        self.home, self.folder = home, folder
        (folder / "output").mkdir(parents=True, exist_ok=True)
        self.server = LocalServer(home, self.network().settings.server)

    def network(self):
        return Tiecast(self.home, local=True)

    def start(self, *words, **how):
        return Job(self.home, words, self.folder / "output" / f"{secrets.token_hex(6)}.log", **how)

    def run(self, *words, **how):
        job = self.start(*words, **how)
        assert job.wait() == 0, job.output
        return job

    def cypher(self, *queries):
        """The rows of the last."""
        login = self.network().connection()
        auth = login.username, login.password
        with neo4j.GraphDatabase.driver(login.uri, auth=auth, notifications_min_severity="OFF") as driver:
            return [driver.execute_query(query).records for query in queries][-1]

    def reset(self, backup=None):
        self.cypher("MATCH (n) DETACH DELETE n")
        if backup:
            with self.network() as network:
                network.restore(backup)

    def graph(self):
        """Every node and edge with every property, but for the records of runs."""
        nodes = [(sorted(labels), id, values | {"scored": None}) for labels, id, values in self.cypher(_NODES)[0][0]]
        for _, _, values in (node for node in nodes if node[:2] == (["Tiecast"], "lease")):
            values.pop("ended", None)
        return Counter(
            json.dumps([kind, id, values], sort_keys=True, default=lambda data: hashlib.sha256(data).hexdigest())
            for kind, id, values in nodes + self.cypher(_EDGES)[0][0]
        )

    def differences(self, expected):
        found = self.graph()
        return [f"{sign} {one}" for sign, rest in (("-", expected - found), ("+", found - expected)) for one in rest]

    def kill_server(self):
        (process := self.server.process()).kill()
        with contextlib.suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                time.sleep(0.01)


@contextlib.contextmanager
def opened(folder, home=None):
    """A lab with a server of its own, which keeps its port through restarts."""
    home = (home or folder / "home").resolve()
    settings = home / "tiecast.toml"
    if not (home.exists() and any(home.iterdir())):
        home.mkdir(parents=True, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            server = f"[server]\nport = {probe.getsockname()[1]}\nheap_mb = 512\npage_cache_mb = 64\n"
        settings.write_text(f"{_MARK}{server}[lease]\nseconds = 1\n[schedule]\nquiet_seconds = 0\n")
    elif not (settings.exists() and settings.read_text().startswith(_MARK)):
        raise SystemExit(f"{home} is someone's home, and would be wiped. Name a new folder.")
    lab = Lab(home, folder.resolve())
    started = lab.server.start()
    try:
        yield lab
    finally:
        if started:
            lab.server.stop()


class Results:
    """One line of JSON for each, so that a run that is started again goes on where it was."""

    def __init__(self, path):
        self._path = path
        self.rows = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []

    def add(self, row):
        self.rows.append(row)
        with self._path.open("a") as file:
            print(json.dumps(row), file=file)
        print(json.dumps(row), flush=True)
