"""Attaches authors without an id to scholars, by their normalised names."""

from functools import partial
from typing import Any

from tiecast.core.names import name_key
from tiecast.core.records import Author, Paper, digest
from tiecast.cypher.graph import Graph, Row, Transaction
from tiecast.identity.versions import decoded


def authorship(author: Author, position: int) -> dict[str, Any]:
    """The properties of a WROTE edge."""
    found = {"position": position, "name": author.name, "name_key": name_key(author.name), "given": bool(author.id)}
    optional = {"affiliation": author.affiliation, "source_ids": author.source_ids}
    return found | {name: value for name, value in optional.items() if value}


def match(graph: Graph) -> None:
    """A name goes to the one identified scholar who bears it, and otherwise to a scholar made for that name."""
    if graph.columns("identity/state")["unmatched"]:
        for page in graph.pages("identity/papers", size=5000):
            graph.transact(partial(_match_page, page))
        graph.write("identity/done")


def _match_page(page: Row, tx: Transaction) -> None:
    printed = [
        [authorship(author, at) for at, author in enumerate(decoded(versions, Paper).authors, 1) if not author.id]
        for versions in page["versions"]
    ]
    keys = {edge["name_key"] for edges in printed for edge in edges}
    found = tx.run("identity/identified", keys=sorted(keys))[0]
    scholars = {key: f"tc:{digest(key)[:16]}" for key in keys} | dict(zip(found["key"], found["id"], strict=True))

    detach, attach, touched = [], [], set()
    for paper, edges, stored in zip(page["id"], printed, page["stored"], strict=True):
        wanted = {edge["position"]: (scholars[edge["name_key"]], edge) for edge in edges}
        for element, scholar, edge in stored:
            if wanted.get(edge["position"]) == (scholar, edge):
                del wanted[edge["position"]]
            else:
                detach.append(element)
                touched.add(paper)
        for scholar, edge in wanted.values():
            attach.append([scholar, paper, edge])
            touched.add(paper)
    tx.run("identity/detach", edges=detach)
    tx.run("load/new_scholars", ids=sorted({row[0] for row in attach}))
    tx.run("identity/attach", rows=attach)
    tx.run("identity/touch_papers", ids=sorted(touched))
