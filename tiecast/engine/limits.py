"""What the rules and people's wishes allow. They bind the lists, and never what the ranker learns from."""

from collections.abc import Sequence

import numpy as np

from tiecast.core import sparse
from tiecast.core.errors import TiecastError
from tiecast.core.settings import Rules
from tiecast.core.sparse import Array, Matrix
from tiecast.core.text import key
from tiecast.engine import clock, units
from tiecast.engine.network import MUTUAL_KIND, Network
from tiecast.engine.units import Units
from tiecast.identity import institutions


class Limits:
    def __init__(self, network: Network, rules: Rules) -> None:
        self.network, self.rules = network, rules
        self.notes: list[str] = []
        self.receivers = self._side(
            "get lists", rules.for_staff, rules.for_institutions, rules.for_departments, rules.for_active_years
        )
        among_staff = rules.among_staff if rules.same_institution != "never" else bool(rules.among_staff)
        self.targets = self._side(
            "are suggested", among_staff, rules.among_institutions, rules.among_departments, rules.among_active_years
        )
        self.barred = _barred(network, rules.barring_kinds)
        """The pairs that a dismissal or an interaction rules out."""
        by_kind = {units.departments: rules.same_department, units.institutions: rules.same_institution}
        self._units = [(network.shared(kind), rule) for kind, rule in by_kind.items() if rule != "any"]
        for kind, rule in by_kind.items():
            if rule != "any" and network.shared(kind).names.empty:
                raise TiecastError(
                    f"A rule compares {kind.__name__}, but the data names none. The lists stay as they are."
                )

    @property
    def by_unit(self) -> bool:
        return bool(self._units)

    @property
    def bar_any(self) -> bool:
        return bool(self._units or self.barred.nnz or not self.targets.all())

    def allows(self, source: Array, target: Array) -> Array:
        allowed = sparse.at(self.barred, source, target) == 0 if self.barred.nnz else np.ones(len(source), bool)
        return np.asarray(allowed & self._fit(source, target))

    def alike(self, person: int) -> bytes:
        """Equal for people for whom the rules on units allow the same partners."""
        kinds = (units.departments, units.institutions) if self._units else ()
        rows = (sparse.columns_of(self.network.shared(kind).members, person).tolist() for kind in kinds)
        return repr([*rows, self.network.people.staff.array[person]]).encode() if kinds else b""

    def partners(self, person: int, order: Array, rank: Array, count: int) -> Array:
        """The first `count` in `order`, or more, whom the rules on units allow. `rank` is each one's place in it."""
        pool = order
        for found, rule in self._units:
            if not len(own := sparse.columns_of(found.members, person)):
                return order[:0]
            if rule == "only" and pool is order:
                places = rank[found.by_unit[own].indices]
                pool = order[np.unique(places[places >= 0])]
        depth = 4 * count
        while len(fitting := pool[:depth][self._fit(np.full(len(pool[:depth]), person), pool[:depth])]) < count:
            if depth >= len(pool):
                break
            depth *= 8
        return np.asarray(fitting)

    def _fit(self, source: Array, target: Array) -> Array:
        fit = np.ones(len(source), bool)
        if self.rules.same_institution != "any":
            places = self.network.shared(units.institutions)
            fit &= (places.same if self.rules.same_institution == "only" else places.different)(source, target)
        if self.rules.same_department != "any":
            named, staff = self.network.shared(units.departments), self.network.people.staff.to_numpy()
            # Two universities' departments of one name are two departments.
            apart = self.network.shared(units.institutions).different(source, target) & ~(staff[source] & staff[target])
            if self.rules.same_department == "only":
                fit &= named.same(source, target) & ~apart
            else:
                fit &= named.different(source, target) | (named.same(source, target) & apart)
        return fit

    def _side(
        self, what: str, staff: bool | None, places: Sequence[str], departments: Sequence[str], years: float | None
    ) -> Array:
        network, people = self.network, self.network.people
        chosen = ~people.hidden.to_numpy()
        if staff or (staff is None and not places and people.staff.any()):
            chosen &= people.staff.to_numpy()
            self.notes.append(f"Only current staff {what}: {np.count_nonzero(chosen):,} people.")
        if places:
            ids = {name: institutions.named(network.graph, name) for name in places}
            chosen &= _members(network.shared(units.institutions), ids, "institution")
        if departments:
            chosen &= _members(
                network.shared(units.departments), {one: [key(one)] for one in departments}, "department"
            )
        if years:
            chosen &= _active(network, years)
        if not chosen.any() and not people.hidden.all():
            raise TiecastError(f"The rules leave no people who {what}. The lists stay as they are.")
        return np.asarray(chosen)


def _members(found: Units, ids: dict[str, list[str]], noun: str) -> Array:
    for name, meant in ids.items():
        if not found.names.isin(meant).any():
            raise TiecastError(f"A rule names the {noun} {name!r}, which has no members. The lists stay as they are.")
    return found.within(one for meant in ids.values() for one in meant)


def _active(network: Network, years: float) -> Array:
    """Who has a record from the last years of the data. One without a time counts as new."""
    wrote, links = network.wrote, network.links
    people = np.concatenate(
        [wrote.person, links.source, links.target, network.interactions.source, network.tags.source]
    )
    times = [network.papers.time.to_numpy()[wrote.paper], links.time, links.time, network.interactions.time]
    ages = clock.ages(np.concatenate([*times, network.tags.time]))
    return np.bincount(people[ages < years], minlength=network.size) > 0


def _barred(network: Network, kinds: Sequence[str]) -> Matrix:
    acts = network.directed[network.directed.kind.isin([kind.lower() for kind in kinds])]
    mutual = acts[acts.kind == MUTUAL_KIND]
    source = np.concatenate([network.dismissed.source, acts.source, mutual.target])
    target = np.concatenate([network.dismissed.target, acts.target, mutual.source])
    return sparse.matrix(source, target, 1, (network.size,) * 2)
