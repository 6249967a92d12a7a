"""Readers, the lease and kills, against real processes."""

import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import LIST_QUERY, contents, links

from tiecast.api import TiecastError
from tiecast.core.settings import LeaseSettings
from tiecast.scheduler import fiction
from tiecast.scheduler.lease import leased


def wait_until(condition, process):
    while not condition() and process.poll() is None:
        time.sleep(0.005)


def test_a_reader_always_gets_a_whole_list_while_lists_change(network, driver, fiction_files):
    network.run(*fiction_files, method="activity")
    done, seen = threading.Event(), set()

    def read():
        with driver.session() as session:
            while not done.is_set():
                for number in range(0, 500, 25):
                    ids = tuple(session.run(LIST_QUERY, id=f"demo-{number:03}").value("id"))
                    assert len(ids) == len(set(ids)) == 10
                    seen.add((number, ids))

    with ThreadPoolExecutor() as pool:
        reader = pool.submit(read)
        try:
            for method in ("profile", "activity", "affiliation", "profile"):
                network.score(method=method)
        finally:
            done.set()
        reader.result()
    assert len(seen) >= 3 * 20


@pytest.mark.parametrize(
    "moment",
    ["MATCH (p:Paper) RETURN 1 LIMIT 1", "MATCH ()-[:SUGGESTED]->() RETURN 1 LIMIT 1"],
    ids=["loading", "writing"],
)
def test_a_killed_run_is_completed_by_running_it_again(network, cypher, wipe, command, tmp_path, moment):
    files = fiction.write(tmp_path, people=2100, years=range(2023, 2026))
    network.run(*files, method="walk")
    undisturbed = contents(cypher)
    wipe()
    with subprocess.Popen([*command, "run", "--method", "walk", *files]) as process:
        wait_until(lambda: cypher(moment), process)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    network.run(*files, method="walk")
    assert contents(cypher) == undisturbed


def test_an_interrupted_job_frees_the_lease_at_once(network, cypher, command, fiction_files):
    network.load(*fiction_files)
    with subprocess.Popen([*command, "score"]) as process:
        wait_until(lambda: cypher("MATCH (r:TiecastRun) RETURN 1"), process)
        process.terminate()
    assert process.returncode == 1
    assert cypher("MATCH (l:Tiecast {id: 'lease'}) RETURN l.token") == [(None,)]
    assert network.status().last_run["state"] == "interrupted"


def test_a_second_job_waits_for_the_lease(network, graph):
    with ThreadPoolExecutor() as pool:
        with leased(graph, LeaseSettings(seconds=2), "score"):
            waiting = pool.submit(network.load, links("a b"))
            with (
                pytest.raises(TiecastError, match=r"still running \(score"),
                leased(graph, LeaseSettings(wait_seconds=3), "load"),
            ):
                pass
            assert not waiting.done()
        waiting.result()
    assert network.status().ties == 1


def test_a_holder_that_lost_the_lease_writes_nothing(network, graph, cypher):
    with leased(graph, LeaseSettings(), "load") as held:
        cypher("MATCH (l:Tiecast {id: 'lease'}) SET l.token = 'another'")
        with pytest.raises(TiecastError, match="another job took over"):
            held.write("load/new_scholars", ids=["a"], made=None)
    assert network.status().scholars == 0
