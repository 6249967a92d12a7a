"""What every part of the API stands on: the home, its settings, and the way to its graph."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes the connection, and leaves the server up."""
        vars(self).pop("_live", None)
        if graph := vars(self).pop("_graph", None):
            graph.close()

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

    @cached_property
    def _graph(self) -> Graph:
        from tiecast.cypher import schema

        return schema.opened(self.connection())

    def _leased(self, job: str) -> AbstractContextManager[Graph]:
        from tiecast.scheduler.lease import leased

        return leased(self._graph, self.settings.lease, job)


def several(given: Place | Iterable[Place]) -> list[str]:
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]
