"""The command that opens the site."""

import contextlib
import os

import click

from tiecast import api
from tiecast.cli.base import say, with_network


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs TIECAST_TOKEN.")
@with_network
def serve(network: api.Tiecast, port: int, host: str) -> None:
    """Serve the web pages and the REST interface."""
    from tiecast.web import serving

    token = os.environ.pop("TIECAST_TOKEN", None)  # Neo4j's process need not inherit it
    with serving.listen(host, port, token) as listener, contextlib.suppress(KeyboardInterrupt):
        network.connection()  # the only time that it starts the local server
        server = serving.server(network, token)
        say(f"Serving on {serving.url(listener)}{', with the access token' if token else ''}. Ctrl-C ends it.")
        server.run([listener])


COMMANDS = (serve,)
