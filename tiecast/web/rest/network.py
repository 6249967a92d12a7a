"""Pairs, papers, units and communities."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from tiecast.api import Community, Explanation, Page, PaperDetails, SizedUnit, UnitKind, UnitProfile
from tiecast.web import public
from tiecast.web.parameters import Offset, network_of
from tiecast.web.rest.shapes import Id, Limit, PathId, paged

router = APIRouter(tags=["network"])


@router.get("/pair")
def pair(request: Request, one: Annotated[Id, Query()], other: Annotated[Id, Query()]) -> Explanation:
    """Why the two scholars with these ids might work together."""
    with public.people(network := network_of(request), one, other) as ids:
        return network.explain(*ids)


@router.get("/papers/{id:rest_id}")
def paper(request: Request, id: PathId) -> PaperDetails:
    """By its id or its DOI."""
    return network_of(request).paper(id)


@router.get("/units")
def units(request: Request, kind: UnitKind = "institution", limit: Limit = 20, offset: Offset = 0) -> Page[SizedUnit]:
    """The largest first."""
    found = network_of(request).units(kind, limit, offset)
    return Page(found.items, found.total, offset)


@router.get("/units/{kind}/{id:rest_id}")
def unit(request: Request, kind: UnitKind, id: PathId, limit: Limit = 20, offset: Offset = 0) -> UnitProfile:
    """A page of its members, its topics, the units that it works with, and its best suggestions to the others."""
    return network_of(request).unit(kind, id, limit, offset)


@router.get("/communities")
def communities(request: Request, limit: Limit = 20, offset: Offset = 0) -> Page[Community]:
    """The largest first."""
    return paged(network_of(request).communities(), limit, offset)
