"""The one way to read and write the graph: named queries, bound values, and columns for anything large."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Any, Self, TypeVar

import neo4j
import neo4j.exceptions

from tiecast.core.errors import TiecastError, Unavailable
from tiecast.core.settings import Connection

T = TypeVar("T")
Row = dict[str, Any]

PAGE = 20_000
_DELETED_MEANWHILE, _READS = "Neo.ClientError.Statement.EntityNotFound", 4
"""A reader takes no locks, so a writer may delete what it is reading. It then tries again."""


@cache
def query(name: str) -> str:
    """The text of `queries/NAME.cypher`, in which `<<other/name>>` stands for the text of another file."""
    text = files(__package__).joinpath("queries", f"{name}.cypher").read_text("utf-8")
    return re.sub(r"<<([\w/]+)>>", lambda found: query(found[1]), text)


class Transaction:
    def __init__(self, inner: neo4j.ManagedTransaction) -> None:
        self._inner = inner

    def run(self, name: str, /, **values: Any) -> list[Row]:
        return [dict(zip(record.keys(), record, strict=True)) for record in self._inner.run(query(name), values)]


class Graph:
    """A database. Threads may share it; a pickled copy connects again, and so holds the password."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._before_commit: Callable[[Transaction], None] | None = None
        with self._explained():
            self._driver = neo4j.GraphDatabase.driver(
                connection.uri,
                auth=(connection.username, connection.password),
                notifications_min_severity="OFF",
                telemetry_disabled=True,
                max_transaction_retry_time=15,
                initial_retry_delay=0.1,
            )
            try:
                self._driver.verify_connectivity()
            except BaseException:
                self._driver.close()
                raise

    def __reduce__(self) -> tuple[type[Self], tuple[Connection]]:
        return type(self), (self.connection,)

    def close(self) -> None:
        self._driver.close()

    def guarded(self, before_commit: Callable[[Transaction], None]) -> Self:
        """The same database, where every write holds the gate against people's wishes, and ends with this check."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._before_commit = before_commit
        return twin

    def read(self, name: str, /, **values: Any) -> list[Row]:
        with self._session() as session:
            for _ in range(_READS):
                try:
                    return session.execute_read(lambda inner: Transaction(inner).run(name, **values))
                except neo4j.exceptions.ClientError as error:
                    if error.code != _DELETED_MEANWHILE or _ == _READS - 1:
                        raise
        raise AssertionError

    def columns(self, name: str, /, **values: Any) -> Row:
        """For a query that returns one row of collected lists, which travels many times faster than records."""
        return self.read(name, **values)[0]

    def pages(self, name: str, /, size: int = PAGE, **values: Any) -> Iterator[Row]:
        """Columns, a page at a time, for a query that takes `$size` nodes with ids `$after` and returns the `last`."""
        after = ""
        while rows := self.read(name, after=after, size=size, **values):
            if (after := rows[0].pop("last")) is None:
                break
            yield rows[0]

    def write(self, name: str, /, **values: Any) -> list[Row]:
        return self.transact(lambda tx: tx.run(name, **values))

    def transact(self, work: Callable[[Transaction], T]) -> T:
        """Runs `work` in one transaction, and again after a passing fault."""

        def checked(inner: neo4j.ManagedTransaction) -> T:
            tx = Transaction(inner)
            if self._before_commit:
                tx.run("wishes/lock")
            result = work(tx)
            if self._before_commit:
                self._before_commit(tx)
            return result

        with self._session() as session:
            return session.execute_write(checked)

    def declare(self, name: str) -> None:
        """Runs a file of schema statements, which cannot share a transaction with data."""

        def statements(inner: neo4j.ManagedTransaction) -> None:
            for statement in query(name).strip().removesuffix(";").split(";\n"):
                inner.run(statement).consume()

        with self._session() as session:
            session.execute_write(statements)

    @contextmanager
    def _session(self) -> Iterator[neo4j.Session]:
        bookmarks = self._driver.execute_query_bookmark_manager  # on a cluster, reads see this process's writes
        with (
            self._explained(),
            self._driver.session(database=self.connection.database, bookmark_manager=bookmarks) as session,
        ):
            yield session

    @contextmanager
    def _explained(self) -> Iterator[None]:
        server = f"Neo4j at {self.connection.address}"
        try:
            yield
        except neo4j.exceptions.AuthError as error:
            raise TiecastError(f"{server} refused the user name or the password.") from error
        except (neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.SessionExpired) as error:
            raise Unavailable(f"{server} cannot be reached: {str(error).splitlines()[0]}") from error
        except neo4j.exceptions.Neo4jError as error:
            raise (Unavailable if error.is_retryable() else TiecastError)(
                f"{server} answered: {error.message}"
            ) from error
        except neo4j.exceptions.DriverError as error:
            raise TiecastError(f"{server}: {error}") from error
