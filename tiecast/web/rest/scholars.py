"""One scholar: their list, their record, and their feedback."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from pydantic import BaseModel

from tiecast.api import Circle, NotFound, Page, PaperCard, Person, Profile, Suggestion, Tie
from tiecast.api.finding import LONGEST_PAGE
from tiecast.web import public
from tiecast.web.parameters import Offset, network_of
from tiecast.web.rest.shapes import Id, Limit, PathId, paged

Kind = Literal["accept", "dismiss"]


@dataclass(frozen=True)
class Suggestions(Page[Suggestion]):
    scholar: Person


@dataclass(frozen=True)
class Reading:
    """A paper, or another resource, which has no title."""

    id: str
    title: str | None
    score: float
    reason: str


class Feedback(BaseModel, extra="forbid"):
    other: Id
    kind: Kind


@dataclass(frozen=True)
class Recorded:
    scholar: Person
    other: Person
    kind: Kind


class _Part(APIRoute):
    """`a/papers` means the papers of `a`. If nobody is `a`, it may be someone's whole id."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, ending = super().get_route_handler(), self.path.rpartition("}")[2]

        async def handled(request: Request) -> Response:
            try:
                return await handle(request)
            except NotFound:
                if ending and request.method != "POST":
                    with suppress(NotFound):
                        whole = request.path_params["id"] + ending
                        return _json(await run_in_threadpool(network_of(request).scholar, whole))
                raise

        return handled


router = APIRouter(prefix="/scholars", tags=["scholars"], route_class=_Part)


@router.get("/{id:rest_id}/suggestions", response_model=Suggestions)
async def suggestions(
    request: Request, id: PathId, live: bool = False, limit: Limit = LONGEST_PAGE, offset: Offset = 0
) -> Response:
    """Whom to work with next, and why: as stored, or ranked afresh if it is `live`."""
    ask = network_of(request).suggestions
    # Stored lists have threads of their own, and so never queue behind slow questions.
    found = await (run_in_threadpool(ask, id, live=True) if live else asyncio.to_thread(ask, id))
    return _json(Suggestions(found.items[offset : offset + limit], len(found.items), offset, found.scholar))


@router.get("/{id:rest_id}/papers")
def scholar_papers(request: Request, id: PathId, limit: Limit = 20, offset: Offset = 0) -> Page[PaperCard]:
    """The latest first."""
    return network_of(request).scholar_papers(id, limit=limit, offset=offset)


@router.get("/{id:rest_id}/ties")
def ties(request: Request, id: PathId, limit: Limit = 20, offset: Offset = 0) -> Page[Tie]:
    """The strongest first."""
    return network_of(request).scholar_ties(id, limit=limit, offset=offset)


@router.get("/{id:rest_id}/circle")
def circle(
    request: Request, id: PathId, limit: Limit = 20, suggested: Annotated[int, Query(ge=0, le=LONGEST_PAGE)] = 10
) -> Circle:
    """For a picture: the strongest ties, the first suggested people, and the ties among them all."""
    return network_of(request).scholar_circle(id, limit=limit, suggested=suggested)


@router.get("/{id:rest_id}/reading")
def reading(request: Request, id: PathId, limit: Limit = 10, offset: Offset = 0) -> Page[Reading]:
    """What similar people wrote or chose, the best first. The list ends at 100."""
    with public.people(network := network_of(request), id) as (who,):
        found = network.reading_list(who, LONGEST_PAGE)
    return paged([Reading(**vars(one)) for one in found], limit, offset)


@router.post("/{id:rest_id}/feedback")
def feedback(request: Request, id: PathId, given: Feedback) -> Recorded:
    """`dismiss` takes `other` off this person's list for good. `accept` welcomes them, and replaces a dismissal."""
    with public.people(network := network_of(request), id, given.other) as (who, other):
        return Recorded(*(network.accept if given.kind == "accept" else network.dismiss)(who, other), given.kind)


@router.get("/{id:rest_id}")
def scholar(request: Request, id: PathId) -> Profile:
    """A former id leads to today's scholar."""
    return network_of(request).scholar(id)


def _json(result: object) -> Response:
    return Response(msgspec.json.encode(result), media_type="application/json")
