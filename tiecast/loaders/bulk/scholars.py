"""All scholars' names and affiliations at once, as `settle/scholars` derives them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tiecast.cypher.graph import Row

_MORE_THAN_INITIALS = re.compile(r"\S{3}.*|\S\S .*", re.ASCII)
_LEADING_INITIALS = re.compile(r"[A-Z]{2,3} .*")


class Scholars:
    """Collects what is printed of each scholar's node."""

    def __init__(self, name_key: Callable[[str], str]) -> None:
        self._name_key = name_key
        self._uses = Counter[tuple[int, str, bool | None]]()
        self._names: dict[int, tuple[int, str, bool | None]] = {}
        self._affiliations: dict[int, tuple[float, str]] = {}
        self._orcids: dict[int, str] = {}

    def add(self, authorships: Sequence[Row], times: Iterable[float | None]) -> None:
        """Rows of WROTE edges, and the time of each one's paper."""
        self._uses.update([(one[":START_ID"], one["name"], one.get("group")) for one in authorships])
        for one, time in zip(authorships, times, strict=True):
            if "affiliation" in one:
                node, latest = one[":START_ID"], (-(time or 0), one["affiliation"])
                self._affiliations[node] = min(self._affiliations.get(node, latest), latest)
            if "source_ids" in one and (found := [id[6:] for id in one["source_ids"] if id.startswith("orcid:")]):
                self._orcids[one[":START_ID"]] = min(self._orcids.get(one[":START_ID"], found[0]), found[0])

    def choose_names(self) -> None:
        for printed in self._uses:
            if (rival := self._names.setdefault(printed[0], printed)) is not printed:
                self._names[printed[0]] = min(rival, printed, key=self._worth)
        self._uses.clear()

    def derived(self, node: int, id: str, listed: Row | None) -> Row:
        """`listed` is what the scholars tables say."""
        _, name, group = self._names.get(node, (node, None, None))
        row = {
            ":ID": node,
            "id": id,
            "name": name or id,
            "name_key": name and self._name_key(name),
            "group": group,
            "affiliation": self._affiliations.get(node, (0, None))[1],
            "orcid": self._orcids.get(node),
        }
        if listed:
            row |= listed | {name.removeprefix("listed_"): value for name, value in listed.items() if value}
        if row["affiliation"] or row.get("department"):
            row[":LABEL"] = "TiecastUnplaced"
        return row

    def _worth(self, printed: tuple[int, str, bool | None]) -> tuple[bool, int, int, str]:
        name = printed[1]
        in_full = _MORE_THAN_INITIALS.fullmatch(self._name_key(name)) and not _LEADING_INITIALS.fullmatch(name)
        return not in_full, -self._uses[printed], -len(name), name
