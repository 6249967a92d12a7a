"""Which spellings are one institution. It depends on the set of spellings alone, and so not on the order of loading."""

from collections import defaultdict
from collections.abc import Iterable

from tiecast.cypher.graph import Graph
from tiecast.identity.affiliations import Spelling, spellings
from tiecast.identity.institution_words import TWINS


def named(graph: Graph, name: str) -> list[str]:
    """The ids of the institutions that a user means by this id, name or spelling."""
    if exact := graph.columns("units/named", name=name)["ids"]:
        return sorted(exact)
    homes, meant = stored(graph), spellings(name)
    ids = joined([*(one for one, _ in homes), *meant])
    wanted = {ids[one.key] for one in meant}
    return sorted({home for one, home in homes if ids[one.key] in wanted})


def stored(graph: Graph) -> list[tuple[Spelling, str]]:
    """Each spelling in use, without its printed name, and the id of the institution that has it now."""
    return [
        (Spelling(key, "", town, also), id)
        for page in graph.pages("units/spellings")
        for id, listed in zip(page["id"], page["spellings"], strict=True)
        for key, town, also in (one.split("|") for one in listed)
    ]


def joined(found: Iterable[Spelling]) -> dict[str, str]:
    """The id of each key's institution."""
    found = list(found)
    # "Jiao Tong" is "Jiaotong". The form with the most words is the id.
    keys = sorted({one.key for one in found}, key=lambda key: (key.count("-"), key))
    spaced = {key.replace("-", ""): key for key in keys}
    ids = {key: spaced[key.replace("-", "")] for key in keys}
    towns: dict[str, set[str]] = defaultdict(set)
    for one in found:
        towns[ids[one.key]].update([one.town] if one.town else [])

    turned = _turned(towns)
    ids = {key: turned.get(id, id) for key, id in ids.items()}
    beside = {(ids[one.also], ids[one.key]) for one in found if one.also in ids}
    other = _other_names(towns, beside, turned)
    return {key: other.get(id, id) for key, id in ids.items()}


def _turned(towns: dict[str, set[str]]) -> dict[str, str]:
    """X University is the University of X, if each town that is printed with it is printed with that one too."""
    found = {}
    for id, own in towns.items():
        *place, last = id.split("-")
        if last == "university" and place and tuple(place) not in TWINS:
            twin = "-".join([last, *place])
            if own and own <= towns.get(twin, set()):
                found[id] = twin
    return found


def _other_names(towns: dict[str, set[str]], beside: set[tuple[str, str]], turned: dict[str, str]) -> dict[str, str]:
    """An acronym or a translation means the one name that it is printed beside, or whose initials and town it has."""
    meanings: dict[str, set[str]] = defaultdict(set)
    for short, id in beside:
        if not id.isascii():
            meanings[id].add(short)
        elif short != id and not (towns[short] and towns[id] and towns[short].isdisjoint(towns[id])):
            meanings[short].add(id)
    for id, own in towns.items():
        initials = "".join(word[:1] for word in id.split("-"))
        if len(initials) > 2 and own & towns.get(initials, set()):
            meanings[initials].add(turned.get(id, id))
    return {short: min(ids) for short, ids in meanings.items() if len(ids) == 1}
