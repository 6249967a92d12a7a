"""The record of past runs."""

import msgspec

from tiecast.core.errors import UsageError
from tiecast.core.results.runs import RunRecord
from tiecast.cypher.graph import Graph, Row

_MOST = 2**31


def listed(graph: Graph, limit: int, offset: int = 0) -> list[RunRecord]:
    """The latest first."""
    if limit < 0 or offset < 0:
        raise UsageError("Neither the limit nor the offset can be negative.")
    rows = graph.read("nightly/runs", limit=min(limit, _MOST), offset=min(offset, _MOST))
    return [_record(row["run"]) for row in rows]


def _record(run: Row) -> RunRecord:
    return msgspec.convert(run | {"loads": [msgspec.json.decode(one) for one in run.get("loads", ())]}, RunRecord)
