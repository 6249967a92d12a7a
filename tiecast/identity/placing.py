"""Makes scholars members of their current institutions and departments.

Scholars wait under the label `TiecastUnplaced`, and a unit stays `changed` until the last step, so that any later job
finishes a killed one.
"""

from tiecast.core.text import key
from tiecast.cypher.graph import Graph, Row
from tiecast.identity import institutions
from tiecast.identity.affiliations import Spelling, spellings

_SIZE = 4_000


def place(graph: Graph) -> None:
    ids = {one.key: home for one, home in institutions.stored(graph)}
    while True:
        while people := graph.columns("units/unplaced", size=_SIZE)["people"]:
            rows = [row for one in people if (row := _placed(one, ids))]
            graph.write("units/place", ids=[one["id"] for one in people], rows=rows)
        while graph.write("units/describe", size=_SIZE)[0]["units"]:
            pass
        homes = institutions.stored(graph)
        ids = institutions.joined(one for one, _ in homes)
        if not (moved := sorted({(home, one.key) for one, home in homes if ids[one.key] != home})):
            break
        graph.write("units/unplace", moved=moved)
    while graph.write("units/done", size=_SIZE)[0]["units"]:
        pass


def _placed(person: Row, ids: dict[str, str]) -> Row | None:
    """The person's memberships, unless they are stored already. Each is a unit's id, a name and a spelling."""
    sources = ([one for text in texts for one in spellings(text)] for texts in person["affiliations"])
    found: list[Spelling] = next(filter(None, sources), [])
    places = {(ids.get(one.key, one.key), one.name, f"{one.key}|{one.town}|{one.also}") for one in found}
    homes = list(dict.fromkeys(ids.get(one.key, one.key) for one in found))
    # As in the rules, two institutions' departments of one name are two, except on the staff list.
    home = homes[0] if homes and not person["staff"] else None
    departments = {
        "@".join(filter(None, [key(name).replace(" ", "-")[:200], home])): name.strip()
        for name in (person["department"] or "").split(";")
        if key(name)
    }
    members = places | {(id, name, "") for id, name in departments.items()}
    if members == set(map(tuple, person["members"])) and [homes, list(departments)] == person["units"]:
        return None
    return {
        "id": person["id"],
        "institutions": homes or None,
        "departments": list(departments) or None,
        "places": sorted(places),
        "named": list(departments.items()),
        "home": home,
    }
