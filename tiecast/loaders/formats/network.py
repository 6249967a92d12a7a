"""A networkx graph: its nodes are scholars and its edges links. Rows are numbered from 1, for each of the two."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Protocol, TypeGuard

from tiecast.core.errors import UsageError
from tiecast.core.options import ReadOptions
from tiecast.loaders.reading import Entry
from tiecast.loaders.tables import cells, columns, records
from tiecast.loaders.tables.aliases import aliases, spelling
from tiecast.loaders.tables.grid import Grid, Rows


class Network(Protocol):
    @property
    def nodes(self) -> Any: ...

    @property
    def edges(self) -> Any: ...


def is_network(data: object) -> TypeGuard[Network]:
    """Whoever has a graph has imported networkx."""
    return "networkx" in sys.modules and isinstance(data, sys.modules["networkx"].Graph)


def read(graph: Network, name: str, options: ReadOptions, notes: list[str]) -> Iterator[Entry]:
    if options.table not in (None, "links"):
        raise UsageError(f"A networkx graph is scholars and links, not {options.table}.")
    of_nodes = list({key: None for _, values in graph.nodes(data=True) for key in values})
    of_edges = list({key: None for *_, values in graph.edges(data=True) for key in values})
    called = [spelling(options.columns.get("name", "name")), *aliases("scholars", "name"), "label"]
    names = [key for one in called for key in of_nodes if spelling(str(key)) == one]
    of_nodes = [key for key in of_nodes if key not in names and spelling(str(key)) not in ("id", "name")]
    of_edges = [key for key in of_edges if spelling(str(key)) not in ("source", "target")]

    def nodes() -> Rows:
        yield 0, ["id", "name", *map(str, of_nodes)]
        for number, (node, values) in enumerate(graph.nodes(data=True), 1):
            known = next((value for key in names if not cells.is_blank(value := _cell(values.get(key)))), _id(node))
            yield number, [_id(node), known, *(_cell(values.get(key)) for key in of_nodes)]

    def edges() -> Rows:
        yield 0, ["source", "target", *map(str, of_edges)]
        for number, (one, other, values) in enumerate(graph.edges(data=True), 1):
            yield number, [_id(one), _id(other), *(_cell(values.get(key)) for key in of_edges)]

    for part, rows, table in (("nodes", nodes, "scholars"), ("edges", edges, "links")):
        mapped = {ours: theirs for ours, theirs in options.columns.items() if ours in columns.TABLES[table].may_have}
        yield from records.entries(
            [Grid(f"{name}, {part}", rows, replace(options, table=table, columns=mapped))], notes
        )


def _id(node: object) -> object:
    return node if isinstance(node, float) else str(node)


def _cell(value: Any) -> Any:
    """Graphs made from DataFrames hold NumPy's numbers, and NaN or NaT for what is missing."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return None if str(value) in ("nan", "NaT", "<NA>") and not isinstance(value, str) else value
