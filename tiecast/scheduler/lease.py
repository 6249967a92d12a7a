"""The one lease, held in the graph, under which loading and scoring happen.

It expires unless renewed, so a killed holder frees it within seconds. Every write checks it just before it
commits, so a holder that stalled and was replaced can write nothing more.
"""

import contextlib
import os
import secrets
import socket
import threading
import time
from collections.abc import Iterator

from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.settings import LeaseSettings
from tiecast.cypher import schema
from tiecast.cypher.graph import Graph, Transaction


@contextlib.contextmanager
def leased(graph: Graph, settings: LeaseSettings, job: str) -> Iterator[Graph]:
    """Waits for the lease, and gives the graph through which its holder writes."""
    schema.claim(graph)
    terms = {"token": secrets.token_hex(8), "milliseconds": int(settings.seconds * 1000)}

    def renew(tx: Transaction) -> None:
        if not tx.run("lease/renew", **terms):
            raise TiecastError(f"This {job} stalled, and another job took over. Run it again.")

    def keep_alive() -> None:
        while not done.wait(settings.seconds / 5):
            with contextlib.suppress(TiecastError):  # the holder's next write reports it
                graph.transact(renew)

    holder = f"{job}, process {os.getpid()} on {socket.gethostname()}"
    began, told = time.monotonic(), False
    while not (lease := graph.write("lease/take", holder=holder, **terms)[0])["taken"]:
        if time.monotonic() - began > settings.wait_seconds:
            raise TiecastError(f"Another job is still running ({lease['holder']}).")
        if not told:
            log.info("Waiting for another job to end (%s)", lease["holder"])
            told = True
        time.sleep(0.25)

    done = threading.Event()
    threading.Thread(target=keep_alive, daemon=True).start()
    try:
        schema.check(graph)  # the job before this one may have been a restore that was killed
        yield graph.guarded(renew)
    finally:
        done.set()
        with contextlib.suppress(TiecastError):  # it expires by itself
            graph.write("lease/release", token=terms["token"])
