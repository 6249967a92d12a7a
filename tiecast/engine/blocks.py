"""Work on people a block at a time, with only a few blocks in memory."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np
from scipy.sparse.csgraph import reverse_cuthill_mckee

from tiecast.core.progress import bar
from tiecast.core.sparse import Array
from tiecast.engine.pairs import Block
from tiecast.engine.runtime import release_memory
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.workers import Threads, Workers

T = TypeVar("T")

_LEAST, _MOST = 2_000, 10_000
"""People in a block. Each block sends the database three lists as long as the network."""


def blocks_of(snapshot: Snapshot, people: Array) -> list[Array]:
    """Those who have partners in common come together, so that their partners' ties are read once. The first and the
    last blocks are smaller, as the first leave Python waiting for Neo4j, and the last leave only writing to do.
    """
    size = min(max(snapshot.size // 10, _LEAST), _MOST)
    if len(people) <= _LEAST:
        return [people] if len(people) else []
    near = people[np.argsort(snapshot.shared(_places)[people])]
    blocks = np.array_split(near, max(-(-len(people) // size), 2))
    if len(blocks) > 6:
        blocks = [*np.array_split(blocks[0], 3), *blocks[1:-2], *np.array_split(np.concatenate(blocks[-2:]), 6)]
    return [np.sort(block) for block in blocks]


def _places(snapshot: Snapshot) -> Array:
    return np.argsort(reverse_cuthill_mckee(snapshot.ties.matrix, symmetric_mode=True))


def over_blocks(
    label: str, snapshot: Snapshot, people: Array, work: Callable[[Block], T], workers: Workers | None = None
) -> Iterator[T]:
    """The results in the order of `blocks_of`."""
    workers, waiting = workers or Threads(), deque(blocks_of(snapshot, people))
    running = deque[tuple[int, Callable[[], T]]]()
    with workers.hired(partial(_on_block, snapshot, work)) as start, bar(label, len(people), "people") as progress:
        while waiting or running:
            while waiting and len(running) <= workers.threads:
                running.append((len(waiting[0]), start(waiting.popleft())))
            count, result = running.popleft()
            yield result()
            progress.update(count)
            release_memory()


def _on_block(snapshot: Snapshot, work: Callable[[Block], T], people: Array) -> T:
    return work(Block(snapshot, people))
