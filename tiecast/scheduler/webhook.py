"""Tells a webhook who has new suggestions. Its URL may hold a secret, so no message quotes it."""

import logging
from datetime import UTC, datetime

import requests

from tiecast.core.errors import TiecastError
from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.scheduler.recording import Run

MOST_IDS = 10_000
TIMEOUT_SECONDS = 30


def expect(graph: Graph, run: Run) -> None:
    """Before any list changes. What is new from here on is owed to the webhook until it has answered."""
    if not graph.columns("nightly/state")["announced"]:
        graph.write("nightly/store_state", state={"announced": run.started.isoformat()})


def announce(graph: Graph, run: Run, url: str) -> None:
    since = graph.columns("nightly/state")["announced"]
    for page in graph.pages("nightly/with_news", MOST_IDS, since=since, dropped=DROPPED):
        if page["ids"]:
            _post(url, {"run": run.id, "scholars": page["ids"]})
    graph.write("nightly/store_state", state={"announced": datetime.now(UTC).isoformat()})


def _post(url: str, body: object) -> None:
    library = logging.getLogger("urllib3")  # it logs each request's path
    library.propagate, propagated = False, library.propagate
    try:
        with requests.post(url, json=body, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True) as answer:
            status = answer.status_code
    except (OSError, ValueError) as error:
        raise TiecastError(f"it cannot be reached ({type(error).__name__})") from None
    finally:
        library.propagate = propagated
    if not 200 <= status < 300:
        raise TiecastError(f"it answered with status {status}")
