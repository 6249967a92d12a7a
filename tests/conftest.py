"""One real Neo4j for the whole session, started in a temporary home. No test uses a server that NEO4J_URI names."""

import os
import subprocess
import sys

import neo4j
import pytest
from hypothesis import settings

from tiecast.api import Tiecast
from tiecast.cypher.graph import Graph
from tiecast.scheduler import fiction
from tiecast.server import config

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("NEO4J_") or name == "TIECAST_HOME"]:
    del os.environ[name]

os.environ["JAVA_TOOL_OPTIONS"] = "-XX:TieredStopAtLevel=1"  # these servers are too short-lived to repay optimising

SMALL_SERVER = "[server]\nheap_mb = 1024\npage_cache_mb = 128\n"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "tiecast.toml").write_text(f"{SMALL_SERVER}[lease]\nseconds = 3\n")
    network = Tiecast(home, local=True)
    try:
        with pytest.MonkeyPatch.context() as patch:  # each wipe would make Neo4j plan every query anew
            usual = config.neo4j_conf
            patch.setattr(config, "neo4j_conf", lambda *given: usual(*given) + "dbms.cypher.min_replan_interval=24h\n")
            network.connection()
        yield network
    finally:
        network.stop_server()


@pytest.fixture(scope="session")
def driver(server):
    found = server.connection()
    with neo4j.GraphDatabase.driver(
        found.uri, auth=(found.username, found.password), notifications_min_severity="OFF"
    ) as one:
        yield one


@pytest.fixture(scope="session")
def cypher(driver):
    """Runs a query as an app would, and gives its rows as tuples."""
    return lambda text, **values: [tuple(row) for row in driver.execute_query(text, values).records]


@pytest.fixture(scope="session")
def wipe(cypher):
    return lambda: cypher("MATCH (n) DETACH DELETE n")


@pytest.fixture(scope="session")
def graph(server):
    one = Graph(server.connection())
    yield one
    one.close()


@pytest.fixture
def network(server, wipe):
    """An empty network."""
    wipe()
    with Tiecast(server.home, local=True) as one:
        yield one


@pytest.fixture
def file(tmp_path):
    def write(content, name="table.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def fiction_files(tmp_path_factory):
    return fiction.write(tmp_path_factory.mktemp("fiction"))


@pytest.fixture(scope="session")
def command(server):
    return [sys.executable, "-m", "tiecast", "--home", str(server.home)]


@pytest.fixture(scope="session")
def cli(command):
    def run(*words, status=0, **environment):
        done = subprocess.run(
            [*command, *map(str, words)], capture_output=True, text=True, env=os.environ | environment, timeout=300
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run
