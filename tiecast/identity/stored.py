"""Records as the graph holds them: each node has every source's version, and the properties merged from those."""

from collections.abc import Callable, Collection, Iterable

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
    order = sorted(versions)
    return {"id": id, "sources": [source for source, _ in order], "versions": [versions[at] for at in order]}


def authorship(author: Author, position: int, key: Callable[[str], str] = name_key) -> Row:
    """The properties of a WROTE edge."""
    found = {"position": position, "name": author.name, "name_key": key(author.name), "given": bool(author.id)}
    if author.affiliation or author.source_ids or author.group:
        optional = {"affiliation": author.affiliation, "source_ids": author.source_ids, "group": author.group}
        found |= {name: value for name, value in optional.items() if value}
    return found


def given_authorships(paper: Paper, key: Callable[[str], str] = name_key) -> list[tuple[str, Row]]:
    """Those with a scholar's id. `people` attaches the rest."""
    return [(author.id, authorship(author, at, key)) for at, author in enumerate(paper.authors, 1) if author.id]


def is_loose(paper: Paper) -> bool:
    """Whether the paper, or one of its authors, is known by no id of our tables."""
    return not paper.id or any(author.name and not author.id for author in paper.authors)


def papers_at(tx: Transaction, keys: Iterable[str]) -> tuple[dict[str, str], dict[str, Said]]:
    """The node that holds the record with each key, and those nodes' versions."""
    homes = {row["asked"]: row["id"] for row in tx.run("identity/find_papers", ids=list(keys))}
    return homes, said(tx.run("identity/paper_nodes", ids=sorted(set(homes.values())))[0], Paper, paper_key)


def paper_properties(paper: Paper) -> Row:
    return {
        "title": paper.title,
        "team": len(paper.authors),
        "time": paper.time,
        "year": paper.time and int(paper.time),
        "venue": paper.venue or None,
        "doi": paper.doi or None,
        "abstract": paper.abstract or None,
        "keywords": paper.keywords or None,
        "references": paper.references or None,
        "source_ids": paper.source_ids or None,
    }


def paper_row(id: str, versions: Said, merged: Paper) -> Row:
    return versioned(id, versions) | paper_properties(merged)


def write_papers(tx: Transaction, papers: dict[str, Said], existing: Iterable[str]) -> None:
    rows: list[Row] = []
    loose = False
    for id, versions in papers.items():
        paper = decoded(versions.values(), Paper)
        loose = loose or is_loose(paper)
        rows.append({"paper": paper_row(id, versions, paper), "authors": given_authorships(paper)})
    tx.run("load/reopen_papers", ids=sorted(papers.keys() & existing))
    _take_ids(tx, {id for row in rows for id, _ in row["authors"]})
    tx.run("load/papers", rows=rows)
    tx.run("load/names_changed", by_name=loose)


def scholar_row(id: str, versions: Said) -> Row:
    each = [msgspec.json.decode(text, type=Scholar) for text in versions.values()]
    one = decoded(versions.values(), Scholar)
    name = next((version.name for version in (one, *each) if version.name != version.id), None)
    return versioned(id, versions) | about("listed", msgspec.structs.asdict(one) | {"name": name})


def write_scholars(tx: Transaction, scholars: dict[str, Said]) -> None:
    rows = [scholar_row(id, versions) for id, versions in scholars.items()]
    _take_ids(tx, scholars)
    tx.run("load/scholars", rows=rows)
    tx.run("load/names_changed", by_name=False)


def unlist_scholars(tx: Transaction, ids: Iterable[str]) -> None:
    """Takes away all that scholars tables said of them."""
    emptied = {"sources": None, "versions": None} | about("listed", {})
    tx.run("load/scholars", rows=[{"id": id} | emptied for id in ids])


def _take_ids(tx: Transaction, ids: Collection[str]) -> None:
    ensure_scholars(tx, ids)
    tx.run("load/table_ids", ids=list(ids))


def about(prefix: str, values: Row) -> Row:
    values = values | {"name_key": values.get("name") and name_key(values["name"])}
    return {f"{prefix}_{name}": values.get(name) or None for name in ABOUT}


def ensure_scholars(tx: Transaction, ids: Iterable[str], made: bool = False) -> None:
    """`made` marks an id that Tiecast chose."""
    tx.run("load/new_scholars", ids=sorted(set(ids)), made=made or None)
