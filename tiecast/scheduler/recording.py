"""The record of a run in the graph. The caller holds the lease."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from tiecast.core.errors import TiecastError
from tiecast.cypher.graph import Graph


@dataclass(frozen=True)
class Run:
    id: int
    started: datetime
    """The `since` of the suggestions that it makes."""
    facts: dict[str, Any] = field(default_factory=dict)
    """They are stored when it ends."""


@contextlib.contextmanager
def recorded(graph: Graph, method: str) -> Iterator[Run]:
    started = datetime.now(UTC)
    run = Run(graph.write("runs/begin", method=method, started=_text(started))[0]["id"], started)

    def end(**outcome: str) -> None:
        graph.write("runs/end", id=run.id, outcome=run.facts | outcome | {"ended": _text(datetime.now(UTC))})

    try:
        yield run
    except BaseException as error:
        with contextlib.suppress(TiecastError):
            end(
                **{"state": "failed", "error": str(error)} if isinstance(error, Exception) else {"state": "interrupted"}
            )
        raise
    end(state="done")


def _text(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
