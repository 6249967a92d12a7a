"""Makes one node of the records that are one paper. The outcome does not depend on the order of loading."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import msgspec
from scipy.cluster.hierarchy import DisjointSet

from tiecast.core.records import Paper
from tiecast.core.text import key as normalised
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity import stored
from tiecast.identity.forms import parse
from tiecast.identity.keys import doi_of, is_short, paper_key

_AUTHORS_COMPARED = 50
_RIVALS = 30
_NODES_AT_ONCE = 2_000


@dataclass(slots=True)
class _Unit:
    """The records that have one key."""

    node: str
    own: bool = False
    ids: set[str] = field(default_factory=set)
    titles: set[tuple[str, int | None]] = field(default_factory=set)
    families: set[str] = field(default_factory=set)
    place: tuple[str, float | None] = ("", None)

    def add(self, paper: Paper) -> None:
        self.own |= bool(paper.id)
        self.ids.update(filter(None, [doi_of(paper), *paper.source_ids]))
        self.titles.add((normalised(paper.title) or paper.title, int(paper.time) if paper.time else None))
        self.families.update(parse(one.name, one.family).last for one in paper.authors[:_AUTHORS_COMPARED])
        self.place = max(self.place, (normalised(paper.venue or ""), paper.time), key=str)


def merge(graph: Graph, write: Callable[[Callable[[Transaction], None]], None]) -> None:
    units: dict[str, _Unit] = {}
    for page in graph.pages("identity/paper_versions", size=5000):
        for node, versions in zip(page["id"], page["versions"], strict=True):
            for text in versions:
                paper = msgspec.json.decode(text, type=Paper)
                units.setdefault(paper_key(paper), _Unit(node)).add(paper)
    homes = dict(_homes(units))

    touched = DisjointSet()
    for key, home in homes.items():
        if units[key].node != home:
            for node in (units[key].node, home):
                touched.add(node)
            touched.merge(units[key].node, home)
    batch: list[str] = []
    for count, nodes in enumerate(touched.subsets(), 1):
        batch += nodes
        if len(batch) >= _NODES_AT_ONCE or count == touched.n_subsets:
            write(partial(_regroup, sorted(batch), homes))
            batch = []


def _homes(units: dict[str, _Unit]) -> Iterator[tuple[str, str]]:
    """The node for each key: one with an id of our tables, else one that is there already."""
    groups = DisjointSet(units)
    owned = {key for key, unit in units.items() if unit.own}
    dois = {key: {id for id in unit.ids if id.startswith("doi:")} for key, unit in units.items()}

    def join(one: str, other: str, by_id: bool) -> bool:
        a, b = groups[one], groups[other]
        if a != b:
            if {a, b} <= owned or (not by_id and dois[a] and dois[b] and dois[a].isdisjoint(dois[b])):
                return False
            groups.merge(a, b)
            dois[groups[a]] = dois[a] | dois[b]
            owned.update([groups[a]] if {a, b} & owned else [])
        return True

    holders: dict[object, list[str]] = defaultdict(list)
    for key in sorted(units):
        for id in sorted(units[key].ids):
            if not any(join(key, other, True) for other in holders[id][:_RIVALS]):
                holders[id].append(key)
    for key, unit in sorted(units.items()):
        for title, year in sorted(unit.titles, key=str):
            short, earlier = is_short(title), holders[title.replace(" ", ""), year]
            if not any(_alike(unit, units[other], short) and join(key, other, False) for other in earlier[-_RIVALS:]):
                earlier.append(key)

    for keys in groups.subsets():
        home = min(keys, key=lambda key: (not units[key].own, units[key].node != key, key))
        yield from ((key, home) for key in keys)


def _alike(one: _Unit, other: _Unit, short_title: bool) -> bool:
    """For two with one title and year. A short title also needs the same authors, and nothing that tells them apart."""
    if not short_title:
        return len(one.families & other.families) * 2 > min(len(one.families), len(other.families))
    services = [{id.partition(":")[0] for id in unit.ids} for unit in (one, other)]
    (venue, time), (other_venue, other_time) = one.place, other.place
    same_venue = venue in other_venue or other_venue in venue
    same_time = not (time and other_time and time % 1 and other_time % 1) or abs(time - other_time) < 1 / 13
    return one.families == other.families and services[0].isdisjoint(services[1]) and same_venue and same_time


def _regroup(nodes: list[str], homes: dict[str, str], tx: Transaction) -> None:
    found = tx.run("identity/paper_nodes", ids=nodes)[0]
    before, old_pins = stored.said(found, Paper, paper_key), dict(zip(found["id"], found["pins"], strict=True))
    after: dict[str, stored.Said] = defaultdict(dict)
    pins: dict[str, dict[str, None]] = defaultdict(dict)
    for node, versions in before.items():
        for (source, key), text in versions.items():
            after[homes[key]][source, key] = text
            pins[homes[key]] |= dict.fromkeys(old_pins[node])
    stored.write_papers(tx, after, before)
    emptied = sorted(before.keys() - after.keys())
    tx.run("identity/move_authorships", pairs=[[node, homes[node]] for node in emptied])
    tx.run("identity/remove_papers", ids=emptied)
    tx.run("identity/set_pins", rows=[[node, list(kept)] for node, kept in pins.items() if kept])
    tx.run("identity/paper_homes", rows=[[key, home] for home, versions in after.items() for _, key in versions])
