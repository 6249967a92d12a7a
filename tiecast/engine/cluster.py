"""Blocks on Dask distributed. The shared data is a worker plugin, so the scheduler sends it to each worker once, and
to any that joins or restarts. It gives a lost worker's blocks to another.
"""

import contextlib
import pickle
import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

import distributed

from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.sparse import Array
from tiecast.engine.runtime import tuned
from tiecast.engine.workers import Start

T = TypeVar("T")

PATIENCE_SECONDS = 30
_OPENING = threading.Lock()


class _Shared(distributed.WorkerPlugin):  # type: ignore[misc, unused-ignore]
    def __init__(self, work: Callable[[Array], Any]) -> None:
        self.packed, self.work = pickle.dumps(work, pickle.HIGHEST_PROTOCOL), None


def _work(name: str, people: Array) -> Any:
    shared: Any = distributed.get_worker().plugins[name]
    with _OPENING:  # here, and not in the plugin's set-up, so that a failure to reach Neo4j reaches the client
        if shared.work is None:
            shared.work, shared.packed = pickle.loads(shared.packed), b""
    with tuned():
        return shared.work(people)


class Cluster:
    """One network's data takes one `name`, so that what a killed run left behind is replaced by the next."""

    def __init__(self, address: str, name: str) -> None:
        self._address, self._name = address, name
        with self._explained():
            self._client: Any = distributed.Client(address, timeout=PATIENCE_SECONDS / 3, set_as_default=False)
            try:
                self._client.wait_for_workers(1, PATIENCE_SECONDS)
                self.threads: int = sum(self._client.nthreads().values())
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._client.close()

    @contextlib.contextmanager
    def hired(self, work: Callable[[Array], T]) -> Iterator[Start[T]]:
        with self._explained():
            self._client.register_plugin(shared := _Shared(work), self._name)
        log.info("Sent %s MB to each worker", f"{len(shared.packed) / 1e6:,.1f}")
        try:
            yield lambda people: partial(self._result, self._client.submit(_work, self._name, people, pure=False))
        finally:
            with contextlib.suppress(Exception):  # the cluster may be gone
                self._client.unregister_worker_plugin(self._name)

    def _result(self, future: Any) -> Any:
        with self._explained():
            while not future.done():
                with contextlib.suppress(TimeoutError):
                    future.exception(PATIENCE_SECONDS)
                self._client.wait_for_workers(1, PATIENCE_SECONDS)
            return future.result()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise TiecastError(
                f"The Dask cluster at {self._address} failed: {error or type(error).__name__}"
            ) from error
