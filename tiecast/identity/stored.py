"""Records as the graph holds them: each node has every source's version, and the properties merged from those."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

import msgspec

from tiecast.core.names import name_key
from tiecast.core.records import Author, Paper, Scholar
from tiecast.cypher.graph import Row, Transaction
from tiecast.identity.keys import paper_key
from tiecast.identity.versions import R, decoded

Said = dict[tuple[str, str], str]
"""A node's versions as JSON, by their source and their record's key."""

ABOUT = ("name", "name_key", "affiliation", "department", "email", "orcid", "profile")
"""What a scholars table or a staff list says of a scholar. The node holds it as `listed_*` and `staff_*`."""


def said(stored: Row, kind: type[R], key: Callable[[R], str]) -> dict[str, Said]:
    """By node, from the columns `id`, `sources` and `versions`."""
    return {
        id: {(source, key(msgspec.json.decode(text, type=kind))): text for source, text in zip(*lists, strict=True)}
        for id, *lists in zip(stored["id"], stored["sources"], stored["versions"], strict=True)
    }


def versioned(id: str, versions: Said) -> Row:
    return {
        "id": id,
        "sources": [source for source, _ in sorted(versions)],
        "versions": [versions[at] for at in sorted(versions)],
    }


def authorship(author: Author, position: int) -> dict[str, Any]:
    """The properties of a WROTE edge."""
    found = {"position": position, "name": author.name, "name_key": name_key(author.name), "given": bool(author.id)}
    optional = {"affiliation": author.affiliation, "source_ids": author.source_ids, "group": author.group}
    return found | {name: value for name, value in optional.items() if value}


def papers_at(tx: Transaction, keys: Iterable[str]) -> tuple[dict[str, str], dict[str, Said]]:
    """The node that holds the record with each key, and those nodes' versions."""
    homes = {row["asked"]: row["id"] for row in tx.run("identity/find_papers", ids=list(keys))}
    return homes, said(tx.run("identity/paper_nodes", ids=sorted(set(homes.values())))[0], Paper, paper_key)


def paper_properties(paper: Paper) -> Row:
    names = ("venue", "doi", "abstract", "keywords", "references", "source_ids")
    always = {"title": paper.title, "team": len(paper.authors), "time": paper.time}
    return {name: getattr(paper, name) or None for name in names} | always | {"year": paper.time and int(paper.time)}


def write_papers(tx: Transaction, papers: dict[str, Said], existing: Iterable[str]) -> None:
    """With the authorships that have given ids. `people` attaches the rest."""
    rows: list[Row] = []
    loose = False
    for id, versions in papers.items():
        paper = decoded(versions.values(), Paper)
        given = [(author.id, authorship(author, at)) for at, author in enumerate(paper.authors, 1) if author.id]
        loose |= any(author.name and not author.id for author in paper.authors) or not paper.id
        rows.append({"paper": versioned(id, versions) | paper_properties(paper), "authors": given})
    tx.run("load/reopen_papers", ids=sorted(papers.keys() & existing))
    _take_ids(tx, {id for row in rows for id, _ in row["authors"]})
    tx.run("load/papers", rows=rows)
    tx.run("load/names_changed", by_name=loose)


def write_scholars(tx: Transaction, scholars: dict[str, Said]) -> None:
    rows = []
    for id, versions in scholars.items():
        each = [msgspec.json.decode(text, type=Scholar) for text in versions.values()]
        one = decoded(versions.values(), Scholar)
        name = next((version.name for version in (one, *each) if version.name != version.id), None)
        rows.append(versioned(id, versions) | about("listed", msgspec.structs.asdict(one) | {"name": name}))
    _take_ids(tx, scholars)
    tx.run("load/scholars", rows=rows)
    tx.run("load/names_changed", by_name=False)


def _take_ids(tx: Transaction, ids: Collection[str]) -> None:
    ensure_scholars(tx, ids)
    tx.run("load/table_ids", ids=list(ids))


def about(prefix: str, values: Row) -> Row:
    values = values | {"name_key": values.get("name") and name_key(values["name"])}
    return {f"{prefix}_{name}": values.get(name) or None for name in ABOUT}


def ensure_scholars(tx: Transaction, ids: Iterable[str], made: bool = False) -> None:
    """`made` marks an id that Tiecast chose."""
    tx.run("load/new_scholars", ids=sorted(set(ids)), made=made or None)
