"""What the pages and the REST interface both take from a request."""

from typing import Annotated

from fastapi import Query, Request

from tiecast.api import Tiecast
from tiecast.api.finding import FURTHEST

Offset = Annotated[int, Query(ge=0, le=FURTHEST)]


def network_of(request: Request) -> Tiecast:
    network: Tiecast = request.app.state.network
    return network
