"""People by name, papers by keyword, and experts for a text."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from tiecast.api import Experts, Page, PaperCard, PersonHit
from tiecast.api.finding import LONGEST_SEARCH, LONGEST_TEXT, MOST_CONFLICTS, RECENT_YEARS
from tiecast.web import public
from tiecast.web.parameters import Offset, network_of
from tiecast.web.rest.shapes import Id, Limit

router = APIRouter(tags=["search"])

Words = Annotated[str, Query(max_length=LONGEST_SEARCH)]


class Wanted(BaseModel):
    text: str = Field(max_length=LONGEST_TEXT)
    conflicts_with: list[Id] = Field(
        [], max_length=MOST_CONFLICTS, description="Leaves out these scholars, their colleagues and recent co-authors."
    )
    years: int = Field(RECENT_YEARS, ge=0, le=100, description="How long joint work counts as a conflict.")
    everyone: bool = Field(False, description="Also those who are not on the staff list.")
    limit: Limit = 10
    offset: Offset = 0


@router.get("/search/people")
def search_people(request: Request, q: Words, limit: Limit = 10, offset: Offset = 0) -> Page[PersonHit]:
    """By a name or its beginning, an id or an ORCID."""
    return network_of(request).search_people(q, limit=limit, offset=offset)


@router.get("/search/papers")
def search_papers(request: Request, q: Words, limit: Limit = 10, offset: Offset = 0) -> Page[PaperCard]:
    """By keywords or their beginnings, an id or a DOI."""
    return network_of(request).search_papers(q, limit=limit, offset=offset)


@router.post("/experts")
def experts(request: Request, wanted: Wanted) -> Experts:
    """Ranks people for a text, such as an abstract. It changes nothing."""
    with public.people(network := network_of(request), *wanted.conflicts_with) as others:
        return network.experts(conflicts_with=others, **wanted.model_dump(exclude={"conflicts_with"}))


@router.get("/experts")
def experts_for_short_text(request: Request, wanted: Annotated[Wanted, Query()]) -> Experts:
    """The same, for a text that fits in an address."""
    return experts(request, wanted)
