"""What one load says of each source as a whole: its report, and what a full dump or a staff list no longer holds."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from tiecast.core.errors import InputError
from tiecast.core.progress import log
from tiecast.core.records import Interaction, Link, Paper, Scholar, Staff, Tag
from tiecast.core.results import LoadReport
from tiecast.cypher.graph import Graph, Row
from tiecast.identity.keys import staff_key
from tiecast.loaders import removal
from tiecast.loaders.sources import NO_FORMAT
from tiecast.loaders.spool import Spool

SHRUNK_SHARE = 0.2
_GAPS = "nothing was removed and nobody left the staff, because what was set aside may be any of its records"
_KINDS = (Paper, Scholar, Link, Interaction, Tag, Staff)


class Edition:
    """The files of one load that are one source. `last` is what the graph knows of that source."""

    def __init__(self, spool: Spool, numbers: list[int], last: Row | None) -> None:
        self._spool, self._numbers, self._last = spool, numbers, last
        self._files = [spool.sources[number] for number in numbers]
        self.id, self.name = self._files[0].id, self._files[0].name
        self.shown = self._files[0].shown if len(numbers) == 1 else self.name
        declared = [one.full_dump for one in self._files if one.full_dump is not None]
        self.full_dump = all(declared) if declared else bool(last and last["full_dump"])
        self._formats = sorted({one.format for one in self._files} - {NO_FORMAT})
        self._whole = bool(self._formats) and not any(one.has_gaps for one in self._files)
        sizes = {kind.__name__: sum(spool.count(number, kind) for number in numbers) for kind in _KINDS}
        self._sizes = {kind: size for kind, size in sizes.items() if self.full_dump or (kind == "Staff" and size)}
        """For the kinds of record of which it is meant to hold all."""
        self._last_sizes: dict[str, int] = msgspec.json.decode(last["sizes"]) if last else {}

    @property
    def is_data(self) -> bool:
        """A README in a folder is no source."""
        return bool(self._last or self._formats or any(one.has_gaps for one in self._files))

    def check_size(self, graph: Graph) -> None:
        """Against the last accepted size, if there is one: after a killed load the graph holds old and new records."""
        if not (self._last and self._whole):
            return
        known = self._last_sizes
        if self._sizes.keys() - known.keys():
            known = {row["kind"]: row["records"] for row in graph.read("remove/held_counts", source=self.id)} | known
        pairs = {kind.lower(): (known.get(kind, 0), size) for kind, size in self._sizes.items()}
        total = sum(before for before, _ in pairs.values()), sum(self._sizes.values())
        compared = {f"{kind} records": pair for kind, pair in pairs.items() if kind == "staff" or not pair[1]}
        for what, (before, now) in (compared | {"records": total}).items():
            if before - now > SHRUNK_SHARE * before:
                raise InputError(
                    self.shown,
                    f"this {'full dump' if self.full_dump else 'staff list'} shrank from {before:,} to {now:,} {what}, "
                    "so it may be cut short. If it is right, load it with --allow-shrink",
                )

    def declaration(self) -> Row:
        sizes = {kind: size for kind, size in self._last_sizes.items() if self.full_dump or kind == "Staff"}
        text = msgspec.json.encode(sizes | (self._sizes if self._whole else {}), order="sorted").decode()
        return {"id": self.id, "name": self.name, "full_dump": self.full_dump, "sizes": text}

    def report(self, reports: Sequence[LoadReport]) -> Row:
        own = [reports[number] for number in self._numbers]
        skipped = sum((Counter(one.skipped) for one in own), Counter[str]())
        unread = [one for one in self._files if one.format == NO_FORMAT and (one.has_gaps or not self._formats)]
        return {
            "id": self.id,
            "format": ", ".join(self._formats) or NO_FORMAT,
            "records": sum(one.records for one in own),
            "loaded": sum(one.loaded for one in own),
            "skipped": msgspec.json.encode(skipped, order="sorted").decode(),
            "notes": [note for one in unread for note in one.notes] + [_GAPS] * bool(self._sizes and not self._whole),
        }

    def drop_renewed_staff(self, graph: Graph) -> None:
        """A missing row whose name and address come back under a new id is no leaver, and would rival the new row."""
        if not (self._last and self._whole and self._sizes.get("Staff")):
            return
        old = {key: text for page in removal.held(graph, self.id, Staff) for _, key, text in page}
        rows = (row for source, row in self._spool.of_kind(Staff) if source.id == self.id)
        new = {_person(row) for row in rows if staff_key(row) not in old}
        missing = (key for key in old if not self._holds(Staff, key))
        if renewed := {key for key in missing if _person(msgspec.json.decode(old[key], type=Staff)) in new}:
            removal.withdraw_nodes(graph, self.id, Staff, lambda _, key, __: key not in renewed)

    def mark_leavers(self, graph: Graph) -> None:
        """A leaver's row stays, and with it their id and corrections."""
        if not (self._last and "Staff" in self._sizes):
            return
        left = 0
        for page in removal.held(graph, self.id, Staff):
            missing = {node for node, key, _ in page if not self._holds(Staff, key)}
            graph.write("remove/staff_left", ids=[n for n, *_ in page if n not in missing], source=self.id, left=False)
            if self._whole:
                left += graph.write("remove/staff_left", ids=sorted(missing), source=self.id, left=True)[0]["rows"]
        if left:
            log.info("%s: %s no longer on this staff list", self.shown, f"{left:,} {'is' if left == 1 else 'are'}")

    def sweep(self, graph: Graph) -> int:
        """Removes what a full dump no longer holds, and returns how many records that is."""
        taken = 0
        if self._last and self._sizes and not self._whole:
            log.warning("%s: %s", self.shown, _GAPS)
        elif self._last and self.full_dump and (taken := removal.withdraw(graph, self.id, self._stays)):
            log.info("%s: records removed, as this full dump no longer holds them: %s", self.shown, f"{taken:,}")
        return taken

    def _stays(self, kind: Any, key: str, text: str) -> bool:
        if self._holds(kind, key):
            return True
        paper = msgspec.json.decode(text, type=Paper) if kind is Paper else None
        return paper is not None and removal.lost_author(paper) and removal.outline(paper) in self._outlines

    @cached_property
    def _outlines(self) -> set[str]:
        return {removal.outline(paper) for source, paper in self._spool.of_kind(Paper) if source.id == self.id}

    def _holds(self, kind: Any, key: str) -> bool:
        return any(self._spool.holds(number, kind, key) for number in self._numbers)


def editions_of(graph: Graph | None, spool: Spool) -> list[Edition]:
    """Without a graph, every source is new."""
    numbers: dict[str, list[int]] = {}
    for number, source in enumerate(spool.sources):
        numbers.setdefault(source.id, []).append(number)
    last = {row["id"]: row for row in graph.read("load/sources", ids=list(numbers))} if graph else {}
    return [one for id, files in numbers.items() if (one := Edition(spool, files, last.get(id))).is_data]


def _person(row: Staff) -> str:
    return staff_key(replace(row, id=None))
