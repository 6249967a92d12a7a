"""Work on people a block at a time, on several threads, with only a few blocks in memory."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar, cast

import numpy as np
from scipy.sparse.csgraph import reverse_cuthill_mckee
from threadpoolctl import threadpool_limits

from tiecast.core.progress import bar
from tiecast.core.sparse import Array
from tiecast.engine.pairs import Block
from tiecast.engine.snapshot import Snapshot

T = TypeVar("T")

THREADS = min(4, os.cpu_count() or 1)
_LEAST, _MOST = 2_000, 10_000
"""People in a block. Each block sends the database three lists as long as the network."""


def one_thread_each() -> AbstractContextManager[object]:
    """Tiecast runs its own threads. The numeric libraries' spin while they wait, which starves a busy machine."""
    return cast(AbstractContextManager[object], threadpool_limits(1))


def blocks_of(snapshot: Snapshot, people: Array) -> list[Array]:
    """Those who have partners in common come together, so that their partners' ties are read once."""
    size = min(max(snapshot.size // 25, _LEAST), _MOST)
    if len(people) <= _LEAST:
        return [people] if len(people) else []
    near = people[np.argsort(snapshot.shared(_places)[people])]
    return [np.sort(block) for block in np.array_split(near, max(-(-len(people) // size), 2))]


def _places(snapshot: Snapshot) -> Array:
    return np.argsort(reverse_cuthill_mckee(snapshot.ties.matrix, symmetric_mode=True))


def over_blocks(label: str, snapshot: Snapshot, people: Array, work: Callable[[Block], T]) -> Iterator[T]:
    """The results in the order of `blocks_of`."""
    waiting, running = deque(blocks_of(snapshot, people)), deque[tuple[int, Future[T]]]()
    pool = ThreadPoolExecutor(THREADS)
    try:
        with bar(label, len(people), "people") as progress:
            while waiting or running:
                while waiting and len(running) <= THREADS:
                    block = waiting.popleft()
                    running.append((len(block), pool.submit(lambda block: work(Block(snapshot, block)), block)))
                count, result = running.popleft()
                yield result.result()
                progress.update(count)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
