"""Work on people a block at a time, on several threads, with only a few blocks in memory."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from tiecast.core.progress import bar
from tiecast.core.sparse import Array
from tiecast.engine.pairs import Block
from tiecast.engine.snapshot import Snapshot

T = TypeVar("T")

THREADS = min(4, os.cpu_count() or 1)


def over_blocks(label: str, snapshot: Snapshot, people: Array, work: Callable[[Block], T]) -> Iterator[T]:
    """The results in order."""
    size = min(
        max(snapshot.size // 150, 2000), 6000
    )  # each block sends the database three lists as long as the network
    running: deque[tuple[int, Future[T]]] = deque()
    pool = ThreadPoolExecutor(THREADS)
    try:
        with bar(label, len(people), "people") as progress:
            for start in range(0, len(people), size):
                block = people[start : start + size]
                running.append((len(block), pool.submit(lambda block: work(Block(snapshot, block)), block)))
                while len(running) > (THREADS if start + size < len(people) else 0):
                    count, result = running.popleft()
                    yield result.result()
                    progress.update(count)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
