"""What may be published: no hidden person, no e-mail address and no interaction."""

import re
from collections.abc import Iterator
from typing import Any

from tiecast.core.records import digest
from tiecast.core.text import EMAIL
from tiecast.cypher.graph import Graph, Row
from tiecast.cypher.schema import DROPPED

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def rows(graph: Graph, name: str, **values: Any) -> Iterator[Any]:
    for page in graph.pages(f"export/{name}", size=1000, dropped=DROPPED, **values):
        yield from page["rows"]


def people(graph: Graph, works: bool = False) -> Iterator[Row]:
    return (row | {"id": _id(row["id"])} for row in rows(graph, "people", works=works))


def pairs(graph: Graph) -> Iterator[Row]:
    """Each tie once, and each suggestion."""
    return (row | {"source": _id(row["source"]), "target": _id(row["target"])} for row in rows(graph, "pairs"))


def text(value: str) -> str:
    """Without e-mail addresses, and without the characters that XML cannot hold."""
    value = _NOT_XML.sub("", value)
    return EMAIL.sub("", value).strip() if "@" in value else value


def _id(id: str) -> str:
    return id if text(id) == id else f"tc:{digest(id)}"
