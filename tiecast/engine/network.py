"""The stored records, read into columns. People and papers are numbered in the order of their ids."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tiecast.core.records import digest
from tiecast.core.sparse import Array
from tiecast.cypher.graph import Graph
from tiecast.engine.memo import Memo

MUTUAL_KIND = "block"
"""The kind of interaction that is no sign of interest, and that rules a pair out in both directions."""

_TEXT, _WHOLE, _REAL = pa.large_string(), pa.int32(), pa.float64()
_PEOPLE = dict.fromkeys(("id", "name", "affiliation", "department", "profile"), _TEXT)
_PAPERS = dict.fromkeys(("id", "title", "abstract", "venue"), _TEXT) | {"time": _REAL, "team": _WHOLE}
_WROTE = {"person": _WHOLE, "position": _WHOLE, "affiliation": _TEXT}
_COLUMNS = {
    "scholars": _PEOPLE
    | {"serial": _WHOLE, "institutions": pa.list_(_TEXT)}
    | dict.fromkeys(("listed", "made", "group", "staff"), pa.bool_()),
    "papers": _PAPERS
    | _WROTE
    | {"authors": _WHOLE}
    | dict.fromkeys(("keywords", "references", "other_ids"), pa.list_(_TEXT)),
    "links": {"source": _WHOLE, "target": _WHOLE, "time": _REAL},
    "interactions": {"source": _WHOLE, "target": _WHOLE, "item": _TEXT, "kind": _TEXT, "time": _REAL, "count": _REAL},
    "tags": {"source": _WHOLE, "tag": _TEXT, "item": _TEXT, "time": _REAL},
}


@dataclass(eq=False)
class Network(Memo):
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
    institutions: pd.DataFrame
    wishes: int | None
    """How many there had been when the network was read."""
    dismissed: pd.DataFrame
    directed: pd.DataFrame = field(default_factory=pd.DataFrame)
    """Every interaction between two people, with its kind in lower case. `interactions` has only what is evidence."""

    @property
    def size(self) -> int:
        return len(self.people)

    @cached_property
    def labels(self) -> tuple[list[str], list[str | None], list[int]]:
        """Everyone's id, name and serial. A hidden person has no name."""
        people = self.people
        return people.id.tolist(), people.name.astype(object).mask(people.hidden, None).tolist(), people.serial.tolist()

    def fingerprint(self) -> str:
        tables = (one for one in vars(self).values() if isinstance(one, pd.DataFrame))
        return digest([int(pd.util.hash_pandas_object(one, categorize=False).sum()) for one in tables])

    def numbers(self, serials: Any) -> Array:
        serials = np.asarray(serials, int)
        return np.asarray(self.number[np.where(serials < len(self.number), serials, -1)])


def read(graph: Graph) -> Network:
    count, wishes = graph.columns("wishes/count")["wishes"], graph.columns("wishes/all")
    with ThreadPoolExecutor(2) as pool:
        stored = dict(zip(_COLUMNS, pool.map(lambda name: _columns(graph, name), _COLUMNS), strict=True))
    institutions = _listed(stored["scholars"].pop("institutions"), "institution").rename(columns={"paper": "person"})
    people, papers = _frame(stored["scholars"]), stored["papers"]
    people["hidden"] = people.serial.isin(wishes.pop("unnamed"))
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
        _frame(stored["links"]),
        _frame(stored["interactions"]),
        _frame(stored["tags"]),
        institutions,
        count,
        pd.DataFrame(wishes),
    )

    def numbered(table: pd.DataFrame, needed: list[str], optional: tuple[str, ...] = ()) -> pd.DataFrame:
        table = table.assign(**{name: network.numbers(table[name]) for name in (*needed, *optional)})
        return table[(table[needed] >= 0).all(axis=1)].reset_index(drop=True)  # a running load may have added people

    wrote = network.wrote.assign(paper=np.repeat(network.papers.index, papers["authors"].to_numpy()).astype(np.int32))
    wrote = numbered(wrote, ["person"]).sort_values(["paper", "position"])
    network.wrote = wrote.drop_duplicates(["paper", "person"], ignore_index=True)
    network.links = numbered(network.links, ["source", "target"])
    network.dismissed = numbered(network.dismissed, ["source", "target"]).sort_values(
        ["source", "target"], ignore_index=True
    )
    _sort_out(network, numbered(network.interactions, ["source"], ("target",)), **graph.columns("network/state"))
    network.tags = numbered(network.tags, ["source"])
    return network


def _sort_out(network: Network, acts: pd.DataFrame, tie_kinds: list[str]) -> None:
    """An interaction that counts as a tie is a link like any other."""
    kind, between = acts.kind.str.lower(), (acts.target >= 0) & (acts.source != acts.target)
    network.directed = acts.assign(kind=kind).loc[between, ["source", "target", "kind"]]
    ties = between & kind.isin(tie_kinds)
    network.links = pd.concat([network.links, acts.loc[ties, network.links.columns]], ignore_index=True)
    network.interactions = acts[~ties & (kind != MUTUAL_KIND)].reset_index(drop=True)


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
