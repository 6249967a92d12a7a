"""The site on a real server, in a thread."""

import threading
from contextlib import contextmanager

import httpx

from tiecast.web import serving


@contextmanager
def served(network, token=None):
    """Gives a client of it."""
    with serving.listen(token=token) as listener:
        server, address = serving.server(network, token), serving.url(listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()
