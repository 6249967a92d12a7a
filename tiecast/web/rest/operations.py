"""Runs, sources, counts and health."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request

from tiecast.api import Counts, Health, LoadedSource, Page, RunRecord
from tiecast.web import public
from tiecast.web.parameters import Offset, network_of
from tiecast.web.rest.shapes import Limit, paged

router = APIRouter(tags=["operations"])


@dataclass(frozen=True)
class State(Counts):
    last_run: RunRecord | None
    freshness: Health


@dataclass(frozen=True)
class Up:
    status: Literal["ok"]


@router.get("/runs")
def runs(request: Request, limit: Limit = 20, offset: Offset = 0) -> Page[RunRecord]:
    """The latest first."""
    latest = (network := network_of(request)).runs(1)
    return Page(public.runs(network, limit, offset), latest[0].id if latest else 0, offset)  # they count from 1


@router.get("/sources")
def sources(request: Request, limit: Limit = 20, offset: Offset = 0) -> Page[LoadedSource]:
    """What has been loaded, and what its last load skipped."""
    return paged(public.sources(network_of(request)), limit, offset)


@router.get("/status")
def status(request: Request) -> State:
    """The size of the network, its last run, and whether the last good run is recent enough."""
    network = network_of(request)
    counts = {name: count for name, count in vars(network.status()).items() if name != "last_run"}
    return State(**counts, last_run=next(iter(public.runs(network, 1)), None), freshness=network.health())


def health(request: Request) -> Up:
    """Whether the database can be used. It needs no token, and is also at `/health`."""
    network_of(request).check()
    return Up("ok")
