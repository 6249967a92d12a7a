"""Process-wide settings and memory, for the time of heavy work."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa
from threadpoolctl import threadpool_limits


@contextmanager
def tuned() -> Iterator[None]:
    """The numeric libraries get one thread each: Tiecast runs its own, and theirs spin while they wait, which starves
    a busy machine. The collector runs seldom, because lists are millions of small objects without cycles. Threads take
    short turns, because one that reads from Neo4j waits for a turn after every few kilobytes. Arrow shares
    NumPy's allocator, so that `release_memory` reaches both.
    """
    threshold, turn, pool = gc.get_threshold(), sys.getswitchinterval(), pa.default_memory_pool()
    release_memory()
    pa.set_memory_pool(pa.system_memory_pool())
    gc.set_threshold(500_000, *threshold[1:])
    sys.setswitchinterval(0.0005)
    try:
        with threadpool_limits(1):
            yield
    finally:
        gc.set_threshold(*threshold)
        sys.setswitchinterval(turn)
        pa.set_memory_pool(pool)


def release_memory() -> None:
    """Gives freed memory back to the system. Each thread's allocator would keep its own, gigabytes in all."""
    pa.default_memory_pool().release_unused()
