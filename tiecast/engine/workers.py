"""Who works on blocks: this process's threads, unless a cluster is given."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, TypeVar

from tiecast.core.sparse import Array

T = TypeVar("T")

THREADS = min(4, os.cpu_count() or 1)

Start = Callable[[Array], Callable[[], T]]
"""Starts the work on some people, and gives a function that waits for its result."""


class Workers(Protocol):
    @property
    def threads(self) -> int: ...

    def hired(self, work: Callable[[Array], T]) -> AbstractContextManager[Start[T]]: ...


class Threads:
    threads = THREADS + 1  # one is usually waiting for Neo4j

    @contextmanager
    def hired(self, work: Callable[[Array], T]) -> Iterator[Start[T]]:
        with _pool(self.threads) as pool:
            yield lambda people: pool.submit(work, people).result


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Does the work beside the block, and waits for it. If the block fails, the work is left to end by itself."""
    with _pool(1) as pool:
        result = pool.submit(work).result
        yield
        result()


@contextmanager
def _pool(threads: int) -> Iterator[ThreadPoolExecutor]:
    pool = ThreadPoolExecutor(threads)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
