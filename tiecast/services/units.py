"""Institutions and departments: who is in them, and with whom they work or could."""

from collections.abc import Iterable

from tiecast.core.errors import NotFound
from tiecast.core.results import Person
from tiecast.core.results.finding import FURTHEST
from tiecast.core.results.units import Partner, Prospect, SizedUnit, Unit, UnitKind, UnitList, UnitProfile
from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.services import asking

MOST = 20
"""Topics, partners and prospects in a profile."""
SAMPLE = 200
"""The best-connected members, whose topics stand for the unit's."""


def listed(graph: Graph, kind: UnitKind, limit: int, offset: int) -> UnitList:
    found = graph.columns("units/listed", kind=kind, **asking.window(limit, offset, FURTHEST))
    return UnitList(kind, found["total"], [SizedUnit(**unit, size=size) for unit, size in found["items"]])


def profile(graph: Graph, kind: UnitKind, id: str, limit: int, offset: int) -> UnitProfile:
    id, window = asking.sendable(id), asking.window(limit, offset, FURTHEST)
    own = graph.columns("units/members", kind=kind, id=id, sample=SAMPLE, most=MOST, **window)
    tied = graph.columns("units/partners", kind=kind, id=id)
    ties = dict(zip(tied["ids"], tied["ties"], strict=True))
    inner = ties.pop(id, 0) // 2
    closest = list(ties)[:MOST]
    rows = graph.read("units/promising", kind=kind, id=id, tied=list(ties), dropped=DROPPED, most=MOST)
    units = labels(graph, kind, {id, *closest, *(row["unit"] for row in rows)})
    if not own["size"] or id not in units:
        raise NotFound(f"There is no {kind} with the id {id!r}. `tiecast units --by {kind}` lists them.")
    return UnitProfile(
        kind,
        SizedUnit(**vars(units[id]), size=own["size"]),
        [Person(**one) for one in own["members"]],
        own["topics"] or list(dict.fromkeys(own["words"])),
        inner,
        len(ties),
        [Partner(units[other], ties[other]) for other in closest if other in units],
        [
            Prospect(Person(**row["member"]), Person(**row["other"]), units[row["unit"]], row["score"], row["reason"])
            for row in rows
            if row["unit"] in units
        ],
    )


def labels(graph: Graph, kind: UnitKind, ids: Iterable[str]) -> dict[str, Unit]:
    """A unit that a running load has just removed is left out."""
    return {one["id"]: Unit(**one) for one in graph.columns("units/labels", kind=kind, ids=list(ids))["units"]}
