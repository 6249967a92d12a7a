"""What every part of the API stands on: the home, its settings, and the way to its graph."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Self

from tiecast.core.errors import TiecastError, Unavailable
from tiecast.core.settings import Connection, Settings, default_home

if TYPE_CHECKING:
    from tiecast.cypher.graph import Graph
    from tiecast.server.local import LocalServer

Place = str | os.PathLike[str]


class Base:
    def __init__(self, home: Place | None = None, connection: Connection | None = None, *, local: bool = False) -> None:
        self.home = Path(home or default_home()).expanduser().resolve()
        self.settings = Settings.read(self.home)
        self._remote = connection or (None if local else Connection.from_environment())
        self.started_server = False
        """Whether a call on this object started the local server."""
        self._opened: Graph | None = None
        self._opening, self._fault, self._prompt = Lock(), "", False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes the connection, and leaves the server up."""
        vars(self).pop("_answers", None)
        graph, self._opened = self._opened, None
        if graph:
            graph.close()

    def answer_promptly(self) -> None:
        """For a service. From now on, a question neither waits out an outage nor starts a server that is stopped."""
        self.close()
        self._prompt = True

    def check(self) -> None:
        """Raises if the database cannot be used just now. Every call then fails at once, until it can."""
        self._checked()

    def connection(self) -> Connection:
        """How apps reach the graph. It starts the local server, unless another is in use."""
        if self._remote:
            return self._remote
        self.started_server |= self._server.start()
        return self._server.connection()

    def stop_server(self) -> bool:
        """Stops this home's local server. False if it was not running."""
        self.close()
        self.started_server = False
        return self._server.stop()

    @property
    def is_local(self) -> bool:
        return self._remote is None

    @cached_property
    def _server(self) -> LocalServer:
        from tiecast.server.local import LocalServer

        return LocalServer(self.home, self.settings.server)

    @property
    def _graph(self) -> Graph:
        return (not self._fault and self._opened) or self._checked()

    def _checked(self) -> Graph:
        """During an outage one thread tries again, and the others do not queue behind it."""
        from tiecast.cypher import schema
        from tiecast.cypher.graph import Graph, Prompt

        if not self._opening.acquire(blocking=not (fault := self._fault)):
            raise Unavailable(fault)
        try:
            if graph := self._opened:
                if self._fault:
                    graph.reconnect(self._address())
                schema.check(graph)
            else:
                graph = schema.opened(self._address(), Prompt if self._prompt else Graph)
            self._opened, self._fault = graph, ""
            return graph
        except TiecastError as error:
            self._fault = str(error)
            raise
        finally:
            self._opening.release()

    def _address(self) -> Connection:
        if self._remote or not self._prompt:
            return self.connection()
        if self._server.process() is None:
            raise Unavailable("Neo4j is not running. `tiecast db start` starts it.")
        return self._server.connection()

    def _leased(self, job: str) -> AbstractContextManager[Graph]:
        from tiecast.scheduler.lease import leased

        return leased(self._graph, self.settings.lease, job)


def several(given: Place | Iterable[Place]) -> list[str]:
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]
