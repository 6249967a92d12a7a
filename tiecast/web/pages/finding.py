"""The front page, searches, and a paper."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from tiecast.api import NotFound, UsageError
from tiecast.web.pages.rendering import Network, render
from tiecast.web.parameters import Offset

router = APIRouter()

HITS, EXPERTS = 10, 20


@router.get("/")
def front(request: Request, network: Network) -> Response:
    return render(request, "front", counts=network.status(), q="")


@router.get("/search")
def search(request: Request, network: Network, q: str = "", people: Offset = 0, papers: Offset = 0) -> Response:
    found = {
        "people": network.search_people(q, limit=HITS, offset=people),
        "papers": network.search_papers(q, limit=HITS, offset=papers),
    }
    return render(request, "search", q=q, size=HITS, **found)


@router.get("/experts")
def experts_on(request: Request, network: Network, text: str = "") -> Response:
    return experts(request, network, text)


@router.post("/experts")
def experts(
    request: Request,
    network: Network,
    text: Annotated[str, Form()] = "",
    conflicts: Annotated[str, Form()] = "",
    everyone: Annotated[bool, Form()] = False,
    offset: Annotated[int, Form()] = 0,
) -> Response:
    """A POST, because a pasted text is too long for an address. A mistake keeps the text in its box."""
    text = text.replace("\r\n", "\n")  # the box counted a line break as one character
    asked = {"text": text, "conflicts": conflicts, "everyone": everyone, "size": EXPERTS}
    others = [line for line in conflicts.splitlines() if line.strip()]
    try:
        found = network.experts(text, conflicts_with=others, everyone=everyone, limit=EXPERTS, offset=offset)
    except (NotFound, UsageError) as mistake:
        return render(request, "experts", 400, found=None, mistake=str(mistake), **asked)
    return render(request, "experts", found=found, mistake=None, **asked)


@router.get("/papers/{at:path}")
def paper(request: Request, network: Network, at: str, id: str = "") -> Response:
    return render(request, "paper", paper=network.paper(at or id))
