"""Takes a person out of a stored paper. They leave a gap, so co-authors keep their positions and the team its size."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import msgspec

from tiecast.core.records import Author, Paper
from tiecast.cypher.graph import Row, Transaction
from tiecast.identity import pins, stored
from tiecast.identity.forms import agreement, parse
from tiecast.identity.keys import paper_key
from tiecast.identity.marks import Marks, ids_of
from tiecast.identity.versions import merged


@dataclass
class Byline:
    """A paper's records by their source and key, each with the indexes at which it names the person."""

    id: str
    versions: dict[tuple[str, str], tuple[Paper, set[int]]]
    pins: list[str]
    """Those of the other authors."""
    others: list[Row]
    """The other scholars' authorships."""

    @classmethod
    def read(cls, tx: Transaction, id: str, scholars: Collection[str], ids: set[str]) -> Self:
        """The person is these `scholars`, and has these `ids` of any kind."""
        node, edges = tx.run("identity/paper_nodes", ids=[id])[0], tx.run("erase/authors", id=id)
        theirs = [edge["wrote"] for edge in edges if edge["scholar"] in scholars]
        others = [edge["wrote"] for edge in edges if edge["scholar"] not in scholars]
        said = stored.said(node, Paper, paper_key)[id]
        papers = {at: msgspec.json.decode(text, type=Paper) for at, text in said.items()}
        authors = merged(papers.values()).authors
        gone = _indexes(authors, theirs, others, ids)
        kept = [
            text
            for text, (name, position, label) in ((text, pins.read(text)) for text in node["pins"][0])
            if label not in scholars and pins.index_of(name, position, authors) not in gone
        ]
        return cls(
            id, {at: (one, _indexes(one.authors, theirs, others, ids)) for at, one in papers.items()}, kept, others
        )

    @property
    def names(self) -> list[Author]:
        return [paper.authors[at] for paper, gone in self.versions.values() for at in gone]

    @property
    def is_theirs_alone(self) -> bool:
        return not any(_has_others(*version) for version in self.versions.values())

    def erase(self, tx: Transaction, marks: Marks, ids: set[str]) -> None:
        old_keys = [key for _, key in self.versions]
        if self.is_theirs_alone:
            tx.run("erase/papers", ids=[self.id], keys=old_keys)
            return
        left = {at: marks.without(*version, ids) for at, version in self.versions.items() if _has_others(*version)}
        said = {(source, paper_key(one)): msgspec.json.encode(one).decode() for (source, _), one in left.items()}
        keys = {old: paper_key(one) for (_, old), one in left.items()}
        paper = merged(left.values())
        properties = stored.versioned(self.id, said) | stored.paper_properties(paper) | {"pins": self.pins or None}
        new_id = keys.get(self.id) or min(keys.values())
        [row] = tx.run("erase/paper", id=self.id, new_id=new_id, properties=properties, old_keys=old_keys)
        tx.run("identity/paper_homes", rows=[[key, row["id"]] for key in sorted(set(keys.values()))])
        # Without the person another record may be the fullest. The next job then attaches its authors.
        wanted = [stored.authorship(one, at) for at, one in enumerate(paper.authors, 1) if one.name]
        tx.run("load/names_changed", by_name=wanted != sorted(self.others, key=lambda wrote: wrote["position"]))


def _has_others(paper: Paper, gone: set[int]) -> bool:
    return any(one.name and at not in gone for at, one in enumerate(paper.authors))


def _indexes(authors: Sequence[Author], theirs: list[Row], others: list[Row], ids: set[str]) -> set[int]:
    """Where one of their ids or authorships points, unless another scholar's authorship fits that author better."""

    def fit(wrote: Row, at: int) -> tuple[int, bool, int]:
        one = authors[at]
        same = wrote["name"] == one.name
        agrees = agreement(parse(wrote["name"]), parse(one.name, one.family))
        return 2 if same else agrees, same, -abs(wrote["position"] - 1 - at)

    def is_theirs(at: int) -> bool:
        rival = max((fit(wrote, at) for wrote in others), default=(0, False, 0))
        return not rival[0] or any(fit(wrote, at) >= rival for wrote in theirs)

    found = {pins.index_of(wrote["name"], wrote["position"], authors) for wrote in theirs}
    return {at for at, one in enumerate(authors) if (at in found or ids & {*ids_of(one)}) and is_theirs(at)}
