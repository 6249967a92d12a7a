"""The record of past runs."""

import msgspec

from tiecast.core.results.finding import FURTHEST
from tiecast.core.results.runs import RunRecord
from tiecast.cypher.graph import Graph, Row
from tiecast.services import asking


def listed(graph: Graph, limit: int, offset: int = 0) -> list[RunRecord]:
    """The latest first."""
    rows = graph.read("nightly/runs", **asking.window(limit, offset, FURTHEST))
    return [_record(row["run"]) for row in rows]


def _record(run: Row) -> RunRecord:
    return msgspec.convert(run | {"loads": [msgspec.json.decode(one) for one in run.get("loads", ())]}, RunRecord)
