"""A scholar, their feedback and reading, and a pair."""

from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from tiecast.web.pages import picture, scores
from tiecast.web.pages.rendering import Network, Offset, address, render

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
    one, other = network.scholar(one).id, network.scholar(other).id  # a wish would also take a name, or a hidden person
    (network.accept if kind == "accept" else network.dismiss)(one, other)
    query = ({"accepted": "1"} if kind == "accept" else {"dismissed": other}) | ({"live": "1"} if live else {})
    page = address(one)
    return RedirectResponse(f"{page}{'&' if '?' in page else '?'}{urlencode(query)}#notice", 303)


@router.get("/reading")
def reading(request: Request, network: Network, id: str) -> Response:
    person = network.scholar(id)
    return render(request, "reading", person=person, items=network.reading_list(person.id, READING))


@router.get("/pair")
def pair(request: Request, network: Network, one: str = "", other: str = "", q: str = "") -> Response:
    people = [network.scholar(id) for id in (one, other) if id]
    if len(people) < 2:
        return render(request, "choose", one=people[0] if people else None, q=q, found=network.search_people(q))
    found = network.explain(people[0].id, people[1].id)
    return render(request, "pair", pair=found, chance=scores.chance(found.ranked_by))
