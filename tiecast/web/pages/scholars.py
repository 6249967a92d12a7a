"""A scholar, their feedback and reading, and a pair."""

from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from tiecast.web import public
from tiecast.web.pages import picture, scores
from tiecast.web.pages.rendering import Network, address, render
from tiecast.web.parameters import Offset

router = APIRouter()

ROWS, READING = 10, 6


@router.get("/scholars/{at:path}")
def scholar(
    request: Request,
    network: Network,
    at: str,
    id: str = "",
    live: bool = False,
    papers: Offset = 0,
    ties: Offset = 0,
    dismissed: str = "",
    accepted: bool = False,
) -> Response:
    person = network.scholar(at or id)
    listed = network.suggestions(person.id, live=live).items
    circle = network.scholar_circle(person.id, limit=picture.WIDE.ties, suggested=picture.WIDE.suggested)
    return render(
        request,
        "scholar",
        person=person,
        suggestions=listed,
        scoring=scores.scoring(network),
        pictures=[picture.drawn(circle, listed, size) for size in (picture.WIDE, picture.NARROW)],
        papers=network.scholar_papers(person.id, limit=ROWS, offset=papers),
        ties=network.scholar_ties(person.id, limit=ROWS, offset=ties),
        strongest=max((tie.strength for tie in circle.ties), default=0) or 1,
        size=ROWS,
        live=live,
        dismissed=dismissed,
        accepted=accepted,
    )


@router.post("/feedback")
def feedback(
    network: Network,
    one: Annotated[str, Form()],
    other: Annotated[str, Form()],
    kind: Annotated[Literal["accept", "dismiss"], Form()],
    live: Annotated[bool, Form()] = False,
) -> Response:
    with public.people(network, one, other) as (one, other):
        (network.accept if kind == "accept" else network.dismiss)(one, other)
    query = ({"accepted": "1"} if kind == "accept" else {"dismissed": other}) | ({"live": "1"} if live else {})
    page = address(one)
    return RedirectResponse(f"{page}{'&' if '?' in page else '?'}{urlencode(query)}#notice", 303)


@router.get("/reading")
def reading(request: Request, network: Network, id: str) -> Response:
    with public.people(network, id) as (id,):
        return render(request, "reading", person=network.scholar(id), items=network.reading_list(id, READING))


@router.get("/pair")
def pair(request: Request, network: Network, one: str = "", other: str = "", q: str = "") -> Response:
    if not (one and other):
        first = network.scholar(one or other) if one or other else None
        return render(request, "choose", one=first, q=q, found=network.search_people(q))
    with public.people(network, one, other) as ids:
        found = network.explain(*ids)
    return render(request, "pair", pair=found, chance=scores.chance(found.ranked_by))
