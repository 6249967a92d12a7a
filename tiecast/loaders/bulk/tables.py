"""From the spool to the importer's files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, islice
from typing import Any

import msgspec

from tiecast.core.names import name_key
from tiecast.core.progress import bar
from tiecast.core.records import MOST_TIED_AUTHORS, Interaction, Link, Paper, Record, Scholar, Tag
from tiecast.cypher.graph import Row
from tiecast.cypher.schema import FORMAT
from tiecast.identity import stored
from tiecast.identity.stored import Said
from tiecast.identity.versions import decoded
from tiecast.loaders.bulk.files import Files
from tiecast.loaders.bulk.scholars import Scholars
from tiecast.loaders.bulk.ties import Ties
from tiecast.loaders.spool import Spool

_EDGES: dict[type[Record], str] = {Link: "TIECAST_LINK", Interaction: "TIECAST_INTERACTION", Tag: "TIECAST_TAG"}
KINDS: tuple[type[Record], ...] = (Paper, Scholar, *_EDGES)
"""The kinds of record that are imported."""
_ROWS = 10_000


class Tables:
    def __init__(self, files: Files) -> None:
        self._files, self._new_node = files, count().__next__
        self._people, self._items, self._tags = (defaultdict[str, int](self._new_node) for _ in range(3))
        self._name_key = cache(name_key.__wrapped__)  # the usual cache is too small for all names
        self._scholars, self._ties = Scholars(self._name_key), Ties()
        self._listed: dict[str, Row] = {}
        self._network: Row = {"id": "network", "format": FORMAT}

    def write(self, spool: Spool, sources: list[Row]) -> None:
        with bar("Preparing", len(spool), "records") as progress:
            for kind in KINDS:
                for batch in spool.across_sources(kind):
                    if kind in _EDGES:
                        self._files.add(_EDGES[kind], [self._event(kind, key, said) for key, said in batch])
                    elif kind is Paper:
                        self._papers(batch)
                    else:
                        self._listed |= {id: stored.scholar_row(id, said) for id, said in batch}
                        self._network |= {"unmatched": True, "by_name": self._network.get("by_name", False)}
                    progress.update(len(batch))
        self._nodes("Scholar", self._scholar_rows())
        for columns in self._ties.columns([self._people[id] for id in sorted(self._people)]):
            self._files.add_columns("TIE", columns)
        for label, nodes in (("TiecastItem", self._items), ("TiecastTag", self._tags)):
            self._nodes(label, ({":ID": node, "id": id} for id, node in nodes.items()))
        self._nodes("TiecastSource", (row | {":ID": self._new_node()} for row in sources))
        self._nodes("Tiecast", [self._network | {":ID": self._new_node(), "next_serial": len(self._people)}])
        self._nodes("Tiecast", [{":ID": self._new_node(), ":LABEL": "TiecastGate", "id": "gate", "wishes": 0}])

    def _papers(self, batch: list[tuple[str, Said]]) -> None:
        rows, edges, times, people = [], [], [], self._people
        by_name = self._network.get("by_name", False)
        for id, said in batch:
            paper = decoded(said.values(), Paper)
            rows.append(row := stored.paper_row(id, said, paper))
            row[":ID"] = node = self._new_node()
            if not paper.title:
                row[":LABEL"] = "TiecastUntitled"
            authors = set()
            for scholar, edge in stored.given_authorships(paper, self._name_key):
                edge[":START_ID"], edge[":END_ID"] = (author := people[scholar]), node
                authors.add(author)
                edges.append(edge)
                times.append(paper.time)
            if len(authors) > 1 and len(paper.authors) <= MOST_TIED_AUTHORS:
                self._ties.add(authors, paper.time, True)
            by_name = by_name or stored.is_loose(paper)
        self._files.add("Paper", rows)
        self._files.add("WROTE", edges)
        self._scholars.add(edges, times)
        self._network |= {"unmatched": True, "by_name": by_name}

    def _event(self, kind: Any, key: str, said: Said) -> Row:
        each = [msgspec.json.decode(text, type=kind) for text in said.values()]
        row = msgspec.structs.asdict(one := each[0])
        start = self._people[one.source]
        end = self._tags[one.tag] if kind is Tag else self._people[one.target] if one.target else self._items[one.item]
        if kind is Link:
            self._ties.add({start, end}, one.time, False)
        elif kind is Interaction:
            row["counts"] = [version.count for version in each]
            row["count"] = max(row["counts"])
        return row | {":START_ID": start, ":END_ID": end, "key": key, "sources": [source for source, _ in said]}

    def _scholar_rows(self) -> Iterator[Row]:
        self._scholars.choose_names()
        self._people.update({id: self._new_node() for id in self._listed if id not in self._people})
        for serial, (id, node) in enumerate(self._people.items()):
            row = self._scholars.derived(node, id, self._listed.get(id))
            row["serial"] = serial
            yield row

    def _nodes(self, label: str, rows: Iterable[Row]) -> None:
        rest = iter(rows)
        while batch := list(islice(rest, _ROWS)):
            self._files.add(label, batch)
