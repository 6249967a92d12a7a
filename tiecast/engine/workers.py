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
    threads = THREADS

    @contextmanager
    def hired(self, work: Callable[[Array], T]) -> Iterator[Start[T]]:
        pool = ThreadPoolExecutor(self.threads)
        try:
            yield lambda people: pool.submit(work, people).result
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
