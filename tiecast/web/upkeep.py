"""What the site does between requests: it watches the database, and prepares what a request would wait for."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Event, Thread

from tiecast.api import Tiecast, TiecastError, Unavailable

log = logging.getLogger(__name__)

WATCH_SECONDS, PREPARE_SECONDS = 0.5, 30


@asynccontextmanager
async def kept(network: Tiecast) -> AsyncIterator[None]:
    ended = Event()
    threads = [Thread(target=work, args=(network, ended), daemon=True) for work in (_watch, _prepare)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        ended.set()
        for thread in threads:
            await asyncio.to_thread(thread.join, 2)


def _watch(network: Tiecast, ended: Event) -> None:
    """So requests learn of an outage or a restore without a query of their own."""
    down = False
    while not ended.is_set():
        try:
            network.check()
        except Exception as error:
            if not down:
                log.warning("%s\nThe site answers 503 until that is over.", error)
            down = True
        else:
            if down:
                log.info("The database answers again.")
            down = False
        ended.wait(WATCH_SECONDS)


def _prepare(network: Tiecast, ended: Event) -> None:
    while not ended.is_set():
        pause = PREPARE_SECONDS
        for step in (network.prepare_search, network.prepare_live, network.communities):
            try:
                if not ended.is_set():
                    step()
            except Unavailable:
                pause = 2
            except Exception as error:
                if not ended.is_set():
                    log.warning("%s failed: %s", step.__name__, error, exc_info=not isinstance(error, TiecastError))
        ended.wait(pause)
