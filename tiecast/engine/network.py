"""The stored records, read into columns. People and papers are numbered in the order of their ids."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa

from tiecast.core.sparse import Array
from tiecast.cypher.graph import Graph

T = TypeVar("T")

_TEXT, _WHOLE, _REAL = pa.large_string(), pa.int32(), pa.float64()
_PEOPLE = dict.fromkeys(("id", "name", "affiliation", "department", "profile"), _TEXT)
_PAPERS = dict.fromkeys(("id", "title", "abstract", "venue"), _TEXT) | {"time": _REAL, "team": _WHOLE}
_WROTE = {"person": _WHOLE, "position": _WHOLE, "affiliation": _TEXT}
_COLUMNS = {
    "scholars": _PEOPLE | {"serial": _WHOLE} | dict.fromkeys(("listed", "made", "group"), pa.bool_()),
    "papers": _PAPERS
    | _WROTE
    | {"authors": _WHOLE}
    | dict.fromkeys(("keywords", "references", "other_ids"), pa.list_(_TEXT)),
    "links": {"source": _WHOLE, "target": _WHOLE, "time": _REAL},
    "interactions": {"source": _WHOLE, "target": _WHOLE, "item": _TEXT, "kind": _TEXT, "time": _REAL, "count": _REAL},
    "tags": {"source": _WHOLE, "tag": _TEXT, "item": _TEXT, "time": _REAL},
}


@dataclass(eq=False)
class Network:
    """Missing text is empty, a missing time is NaN, and a missing person is -1."""

    graph: Graph
    people: pd.DataFrame
    number: Array
    """A person's number by their stored `serial`."""
    papers: pd.DataFrame
    wrote: pd.DataFrame
    keywords: pd.DataFrame
    citations: pd.DataFrame
    links: pd.DataFrame
    interactions: pd.DataFrame
    tags: pd.DataFrame
    _made: dict[Any, Any] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.people)

    def shared(self, make: Callable[["Network"], T]) -> T:
        """What all snapshots have in common, such as each paper's words. It is made once."""
        if make not in self._made:
            self._made[make] = make(self)
        made: T = self._made[make]
        return made

    def numbers(self, serials: Any) -> Array:
        serials = np.asarray(serials, int)
        return np.asarray(self.number[np.where(serials < len(self.number), serials, -1)])


def read(graph: Graph) -> Network:
    with ThreadPoolExecutor(2) as pool:
        stored = dict(zip(_COLUMNS, pool.map(lambda name: _columns(graph, name), _COLUMNS), strict=True))
    people, papers = _frame(stored["scholars"]), stored["papers"]
    number = np.full(people.serial.to_numpy().max(initial=-1) + 2, -1, np.int32)
    number[people.serial] = np.arange(len(people))
    network = Network(
        graph,
        people,
        number,
        _frame({name: papers[name] for name in _PAPERS}),
        _frame({name: papers[name] for name in _WROTE}),
        _listed(papers["keywords"], "keyword"),
        _citations(papers),
        *(_frame(stored[name]) for name in ("links", "interactions", "tags")),
    )

    def numbered(table: pd.DataFrame, needed: list[str], optional: tuple[str, ...] = ()) -> pd.DataFrame:
        table = table.assign(**{name: network.numbers(table[name]) for name in (*needed, *optional)})
        return table[(table[needed] >= 0).all(axis=1)].reset_index(drop=True)  # a running load may have added people

    wrote = network.wrote.assign(paper=np.repeat(network.papers.index, papers["authors"].to_numpy()).astype(np.int32))
    wrote = numbered(wrote, ["person"]).sort_values(["paper", "position"])
    network.wrote = wrote.drop_duplicates(["paper", "person"], ignore_index=True)
    network.links = numbered(network.links, ["source", "target"])
    network.interactions = numbered(network.interactions, ["source"], ("target",))
    network.tags = numbered(network.tags, ["source"])
    return network


def _listed(lists: pa.ChunkedArray, name: str) -> pd.DataFrame:
    whole = lists.combine_chunks()
    return _frame({"paper": whole.value_parent_indices(), name: whole.flatten()})


def _citations(papers: dict[str, pa.ChunkedArray]) -> pd.DataFrame:
    """Among the stored papers. A reference is a paper's id, another service's id, or a DOI."""
    references = _listed(papers["references"], "id")
    dois = references.id.str.lower().str.replace(r"^(https?://(dx\.)?doi\.org/|doi:\s*)?10\.", "doi:10.", regex=True)
    own = _frame({"paper": np.arange(len(papers["id"])), "id": papers["id"]})
    known = pd.concat([own, _listed(papers["other_ids"], "id")]).rename(columns={"paper": "cited"})
    found = pd.concat([references, references.assign(id=dois)]).merge(known)[["paper", "cited"]]
    return found[found.paper != found.cited].drop_duplicates().sort_values(["paper", "cited"], ignore_index=True)


def _columns(graph: Graph, name: str) -> dict[str, pa.ChunkedArray]:
    chunks = defaultdict(list)
    for page in graph.pages(f"network/{name}"):
        for column, kind in _COLUMNS[name].items():
            chunks[column].append(pa.array(page[column], kind))
    return {column: pa.chunked_array(chunks[column], kind) for column, kind in _COLUMNS[name].items()}


def _frame(columns: dict[str, Any]) -> pd.DataFrame:
    return pa.table(columns).to_pandas(types_mapper={_TEXT: pd.StringDtype("pyarrow")}.get)
