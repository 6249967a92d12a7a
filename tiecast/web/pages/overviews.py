"""Units, communities and operations."""

from fastapi import APIRouter, Request, Response

from tiecast.api import UnitKind
from tiecast.api.units import KINDS
from tiecast.web import public
from tiecast.web.pages import chart, scores
from tiecast.web.pages.rendering import Network, render
from tiecast.web.parameters import Offset

router = APIRouter()

UNITS, MEMBERS, RUNS, CHARTED = 50, 40, 20, 365


@router.get("/units")
def units(request: Request, network: Network, kind: UnitKind = "institution", offset: Offset = 0) -> Response:
    return render(request, "units", found=network.units(kind, UNITS, offset), kinds=KINDS, offset=offset, size=UNITS)


@router.get("/units/{kind}/{at:path}")
def unit(request: Request, network: Network, kind: UnitKind, at: str, id: str = "", members: Offset = 0) -> Response:
    found = network.unit(kind, at or id, MEMBERS, members)
    return render(request, "unit", found=found, chance=scores.scoring(network).chance, offset=members, size=MEMBERS)


@router.get("/communities")
def communities(request: Request, network: Network) -> Response:
    return render(request, "communities", communities=network.communities())


@router.get("/operations")
def operations(request: Request, network: Network, runs: Offset = 0, sources: Offset = 0) -> Response:
    latest = network.runs(CHARTED)
    return render(
        request,
        "operations",
        health=network.health(),
        last=next((run for run in latest if run.ranked_by), None),
        outcome=next((run for run in latest if run.accepted is not None), None),
        chart=chart.accuracy(latest),
        runs=public.runs(network, RUNS + 1, runs),
        sources=public.sources(network),
        offset=runs,
        first_source=sources,
        size=RUNS,
    )
