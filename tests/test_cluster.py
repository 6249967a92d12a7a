"""Scoring on a real Dask scheduler, with two worker processes that share no files with the client."""

import os
import subprocess
import sys

import distributed
import pytest
from helpers import lists

from tiecast.api import TiecastError
from tiecast.engine import blocks
from tiecast.scheduler.write_back import Writer


@pytest.fixture
def cluster(tmp_path):
    """The scheduler, and the workers' processes."""
    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, **here) as local, distributed.Client(local) as client:
        words = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address, "--host", "127.0.0.1"]
        workers = []
        try:
            for name in ("one", "two"):
                (home := tmp_path / name).mkdir()
                places = dict.fromkeys(("HOME", "TMPDIR", "TIECAST_HOME", "TIECAST_CACHE"), str(home))
                more = ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--name", name]
                workers.append(subprocess.Popen([*words, *more], cwd=home, env=os.environ | places))
            client.wait_for_workers(2, 120)
            yield local, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_the_local_lists_though_a_worker_dies(network, cypher, fiction_files, cluster, monkeypatch):
    local, workers = cluster
    network.run(*fiction_files)
    expected = lists(cypher)
    cypher("MATCH ()-[s:SUGGESTED]->() DELETE s")
    write, written = Writer.write, []

    def killing(writer, block):
        write(writer, block)
        written.append(block)
        if len(written) == 3:
            workers[0].kill()

    monkeypatch.setattr(blocks, "_LEAST", 20)
    monkeypatch.setattr(Writer, "write", killing)
    network.score(cluster=local.scheduler_address)
    assert len(written) > 8
    assert workers[0].wait() != 0
    assert lists(cypher) == expected
    assert not [name for name in local.scheduler.worker_plugins if name.startswith("tiecast")]


def test_an_absent_cluster_is_a_clear_error(network, fiction_files, monkeypatch):
    monkeypatch.setattr("tiecast.engine.cluster.PATIENCE_SECONDS", 1)
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as local:
        address = local.scheduler_address
        with pytest.raises(TiecastError, match=r"Dask cluster at .* 0/1 workers"):
            network.score(cluster=address)
    with pytest.raises(TiecastError, match="Dask cluster at"):
        network.score(cluster=address)
