"""Puts ids and names to pages of suggestion edges. A person is on many lists, and is looked up once."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

import numpy as np
import pyarrow as pa

from tiecast.cypher.graph import Graph, Row

_PEOPLE = pa.schema([("ids", "string"), ("names", "string")])


def named(graph: Graph, pages: Iterable[Row], types: pa.Schema) -> Iterator[pa.Table]:
    """Without hidden people. A new scholar may get a deleted node's number, so then everyone is looked up anew."""
    for made, some in groupby(pages, itemgetter("made")):
        people, rows = _PEOPLE.empty_table(), np.zeros(0, np.int32)  # each node's row of `people`, or -1
        for page in some:
            ends = np.array([page["source"], page["target"]], int)
            rows = np.pad(rows, (0, max(ends.max(initial=0) + 1 - len(rows), 0)), constant_values=-1)
            found = graph.columns("export/names", numbers=np.unique(ends[rows[ends] < 0]).tolist(), made=made)
            rows[found["numbers"]] = len(people) + np.arange(len(found["numbers"]))
            people = pa.concat_tables([people, pa.table(found, _PEOPLE)]).combine_chunks()

            shown = (rows[ends] >= 0).all(axis=0)
            for side, own in zip(("source", "target"), rows[ends], strict=True):
                page[f"{side}_id"], page[f"{side}_name"] = people.take(pa.array(own, mask=~shown)).columns
            table = pa.table(page, types).filter(pa.array(shown))
            yield table.sort_by([("source_id", "ascending"), ("rank", "ascending")])
