"""Process-wide settings for the time of heavy work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from threadpoolctl import threadpool_limits


@contextmanager
def tuned() -> Iterator[None]:
    """The numeric libraries get one thread each: Tiecast runs its own, and theirs spin while they wait, which starves
    a busy machine. The collector runs seldom, because lists are millions of small objects without cycles.
    """
    before = gc.get_threshold()
    gc.set_threshold(500_000, *before[1:])
    try:
        with threadpool_limits(1):
            yield
    finally:
        gc.set_threshold(*before)
