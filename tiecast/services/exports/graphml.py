"""Writes scholars, ties and suggestions as GraphML."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.sax.saxutils import XMLGenerator
from xml.sax.xmlreader import AttributesImpl

from tiecast.cypher.graph import Graph, Row
from tiecast.services.exports import public

_KEYS = {
    "node": dict.fromkeys(("label", "name", "affiliation", "department", "institutions", "orcid"), "string")
    | {"papers": "int", "community": "int"},
    "edge": {"kind": "string", "weight": "double", "joint_papers": "int"}
    | {"suggested_to": "string", "rank": "int", "score": "double"},
}


def write(graph: Graph, path: Path) -> int:
    """Returns the number of nodes and edges. The graph is undirected, as some readers refuse a mixed one."""

    @contextmanager
    def element(name: str, attributes: dict[str, str], end: str = "\n") -> Iterator[None]:
        xml.startElement(name, AttributesImpl(attributes))
        yield
        xml.endElement(name)
        xml.characters(end)

    count = 0
    with path.open("w", encoding="utf-8") as file:
        (xml := XMLGenerator(file, "utf-8", short_empty_elements=True)).startDocument()
        with element("graphml", {"xmlns": "http://graphml.graphdrawing.org/xmlns"}):
            for kind, keys in _KEYS.items():
                for key, type in keys.items():
                    with element("key", {"id": key, "for": kind, "attr.name": key, "attr.type": type}):
                        pass
            with element("graph", {"edgedefault": "undirected"}):
                for kind, attributes, row in _elements(graph):
                    count += 1
                    with element(kind, attributes):
                        for key in _KEYS[kind]:
                            if row.get(key) is not None and (value := public.text(str(row[key]))):
                                with element("data", {"key": key}, end=""):
                                    xml.characters(value)
    return count


def _elements(graph: Graph) -> Iterator[tuple[str, dict[str, str], Row]]:
    for row in public.people(graph):
        institutions = "; ".join(name for _, name in row["institutions"])
        yield "node", {"id": row["id"]}, row | {"label": row["name"], "institutions": institutions}
    for row in public.pairs(graph):
        if row["kind"] == "tie":
            row |= {"joint_papers": row["papers"], "weight": max(row["papers"], 1)}
        else:
            row |= {"suggested_to": row["source"], "weight": 1 / (row["rank"] + 1)}
        yield "edge", {"source": row["source"], "target": row["target"]}, row
