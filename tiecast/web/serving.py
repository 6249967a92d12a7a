"""Listens on an address, and runs the site there."""

import os
import re
import socket
from ipaddress import ip_address

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tiecast.api import Tiecast, TiecastError, UsageError
from tiecast.web.app import create_app

SHORTEST_TOKEN = 16
LONGEST_HEAD = 2**17
_NEW_TOKEN = "python -c 'import secrets; print(secrets.token_urlsafe())' makes one."


def listen(host: str = "127.0.0.1", port: int = 0, token: str | None = None) -> socket.socket:
    """Refuses any address but loopback without a token. Port 0 is a free one."""
    if token and not (len(token) >= SHORTEST_TOKEN and re.fullmatch(r"[!-~]+", token)):
        raise UsageError(f"TIECAST_TOKEN needs {SHORTEST_TOKEN} ASCII characters or more, and no space. {_NEW_TOKEN}")
    try:
        family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    except (OSError, ValueError) as error:
        raise UsageError(f"{host!r} is no address to listen on: {error}") from error
    if not (token or ip_address(address[0]).is_loopback):
        raise UsageError(f"Other machines could reach {host}, so set an access token in TIECAST_TOKEN. {_NEW_TOKEN}")
    listener = socket.socket(family, kind, protocol)  # asyncio sends without delay only if the protocol is named
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        raise TiecastError(f"Cannot listen on port {port} of {host}: {error.strerror}. See --port.") from error
    return listener


def url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server(network: Tiecast, token: str | None = None) -> uvicorn.Server:
    """Its `run([listener])` serves until a signal, or until `should_exit` is set."""
    return uvicorn.Server(
        uvicorn.Config(
            create_app(network, token),
            http=_Bounded,
            ws="none",
            log_level="warning",
            access_log=False,  # an address says who looked for whom
            server_header=False,
            timeout_keep_alive=75,  # longer than clients and proxies keep theirs
            timeout_graceful_shutdown=5,
        )
    )


class _Bounded(HttpToolsProtocol):
    """httptools would keep a request's address and headers in memory, however long they are."""

    _head: int | None = None

    def on_message_begin(self) -> None:
        self._head = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def data_received(self, data: bytes | memoryview) -> None:
        super().data_received(bytes(data))
        if self._head is not None:
            self._head += len(data)
            if self._head > LONGEST_HEAD and not self.transport.is_closing():
                self.send_400_response("The address and the headers are too long.")
