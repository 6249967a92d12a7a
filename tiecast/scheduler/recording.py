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
        ended = datetime.now(UTC)
        times = {"ended": _text(ended), "seconds": round((ended - started).total_seconds(), 1)}
        graph.write("runs/end", id=run.id, outcome=run.facts | outcome | times)

    try:
        yield run
        run.facts.update(graph.columns("nightly/outcomes"))
    except BaseException as error:
        with contextlib.suppress(TiecastError):
            if isinstance(error, Exception):
                end(state="failed", error=told(error))
            else:
                end(state="interrupted")
        raise
    end(state="done")


def told(error: Exception) -> str:
    """An error as text that can be stored, even if it quotes a file name that is not Unicode."""
    return storable(str(error) if isinstance(error, TiecastError) else f"{type(error).__name__}: {error}")


def storable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _text(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
