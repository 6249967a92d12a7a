"""The one way to read and write the graph: named queries, bound values, and columns for anything large."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar, Self, TypeVar

import neo4j
import neo4j.exceptions

from tiecast.core.errors import NeedsRestart, TiecastError, Unavailable
from tiecast.core.settings import Connection

T = TypeVar("T")
Row = dict[str, Any]

PAGE = 20_000
_READS = 50
_CHANGED_MEANWHILE = ("Neo.ClientError.Statement.EntityNotFound", "Neo.TransientError.Transaction.Outdated")
"""A reader takes no locks, so a writer may delete or move what it is reading. It then tries again."""


@cache
def query(name: str) -> str:
    """The text of `queries/NAME.cypher`, in which `<<other/name>>` stands for the text of another file."""
    text = files(__package__).joinpath("queries", f"{name}.cypher").read_text("utf-8")
    return re.sub(r"<<([\w/]+)>>", lambda found: query(found[1]), text)


class _Unprinted(list[Any]):
    """The driver prints every value for a log line, even with logging off, and that takes longer than sending it."""

    def __repr__(self) -> str:
        return f"<{len(self)} values>"


class Transaction:
    def __init__(self, inner: neo4j.ManagedTransaction) -> None:
        self._inner = inner

    def run(self, name: str, /, **values: Any) -> list[Row]:
        return _rows(self._inner, name, values)


class Graph:
    """A database. Threads may share it; a pickled copy connects again, and so holds the password."""

    _PATIENCE: ClassVar[Row] = {"connection_timeout": 30, "max_transaction_retry_time": 15}

    def __init__(self, connection: Connection) -> None:
        self._before_commit: Callable[[Transaction], None] | None = None
        self.connection, self._driver = connection, self._connected(connection)

    def __reduce__(self) -> tuple[type[Self], tuple[Connection]]:
        return type(self), (self.connection,)

    def close(self) -> None:
        self._driver.close()

    def reconnect(self, connection: Connection) -> None:
        """After an outage. The server may have moved, and whoever holds this object moves with it."""
        if connection == self.connection:
            with _explained(connection):
                self._driver.verify_connectivity()
        else:
            old, self._driver, self.connection = self._driver, self._connected(connection), connection
            old.close()

    def guarded(self, before_commit: Callable[[Transaction], None]) -> Self:
        """The same database, where every write holds the gate against people's wishes, and ends with this check."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._before_commit = before_commit
        return twin

    def read(self, name: str, /, **values: Any) -> list[Row]:
        with self._session(neo4j.READ_ACCESS) as session:
            for _ in range(_READS):
                try:
                    return _rows(session, name, values)  # one round trip, where a transaction takes three
                except (neo4j.exceptions.Neo4jError, neo4j.exceptions.DriverError) as error:
                    if getattr(error, "code", None) in _CHANGED_MEANWHILE:
                        continue
                    if not error.is_retryable():
                        raise
                    break
        with self._session() as session:
            return session.execute_read(lambda inner: Transaction(inner).run(name, **values))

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

    def _connected(self, connection: Connection) -> neo4j.Driver:
        if "@" in connection.uri:  # the driver's own refusal would quote it
            raise TiecastError("NEO4J_URI may hold no user name or password. Use NEO4J_USERNAME and NEO4J_PASSWORD.")
        with _explained(connection):
            driver = neo4j.GraphDatabase.driver(
                connection.uri,
                auth=(connection.username, connection.password),
                notifications_min_severity="OFF",
                telemetry_disabled=True,
                initial_retry_delay=0.1,
                **self._PATIENCE,
            )
            try:
                driver.verify_connectivity()
            except BaseException:
                driver.close()
                raise
        return driver

    @contextmanager
    def _session(self, mode: str = neo4j.WRITE_ACCESS) -> Iterator[neo4j.Session]:
        driver, database = self._driver, self.connection.database
        with _explained(self.connection):
            bookmarks = driver.execute_query_bookmark_manager  # on a cluster, reads see this process's writes
            with driver.session(database=database, bookmark_manager=bookmarks, default_access_mode=mode) as session:
                yield session


class Prompt(Graph):
    """It does not wait out an outage as a job does, because someone is waiting for its answer."""

    _PATIENCE: ClassVar[Row] = {"connection_timeout": 3, "max_transaction_retry_time": 0.5}


def _rows(runner: neo4j.Session | neo4j.ManagedTransaction, name: str, values: Row) -> list[Row]:
    lists = {key: _Unprinted(value) for key, value in values.items() if isinstance(value, list)}
    try:
        return [dict(zip(record.keys(), record, strict=True)) for record in runner.run(query(name), values | lists)]
    finally:
        for one in lists.values():
            one.clear()  # the driver's result is a cycle, and would hold them until the collector runs


@contextmanager
def _explained(connection: Connection) -> Iterator[None]:
    server = f"Neo4j at {connection.address}"
    try:
        yield
    except neo4j.exceptions.AuthError as error:
        raise TiecastError(f"{server} refused the user name or the password.") from error
    except (neo4j.exceptions.ServiceUnavailable, neo4j.exceptions.SessionExpired) as error:
        raise Unavailable(f"{server} cannot be reached: {str(error).splitlines()[0]}") from error
    except neo4j.exceptions.Neo4jError as error:
        if re.search("Could not append transaction|needs to be restarted", str(error.message)):
            raise NeedsRestart(
                f"{server} cannot write, most likely because its disk is full. Make room, restart it "
                "(`tiecast db stop` for the local one), and run this again."
            ) from error
        raise (Unavailable if error.is_retryable() else TiecastError)(f"{server} answered: {error.message}") from error
    except neo4j.exceptions.DriverError as error:
        raise TiecastError(f"{server}: {error}") from error
