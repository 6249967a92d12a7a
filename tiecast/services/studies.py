"""Questions that need the whole network in memory. They only read."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import pandas as pd

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.times import as_years
from tiecast.cypher.graph import Graph
from tiecast.engine import evaluation, network
from tiecast.engine.runtime import tuned
from tiecast.engine.signal import Signal
from tiecast.engine.snapshot import Snapshot
from tiecast.services.files import replacing


def evaluate(
    graph: Graph,
    methods: Sequence[str] | None,
    own: Sequence[type[Signal]],
    cutoff: str | int | None,
    top: int,
    sample: int,
    discover: bool,
    page: Path | None,
) -> pd.DataFrame:
    moment = None if cutoff is None else _end_of(str(cutoff))
    if sample < 1:
        raise UsageError(f"sample must be 1 or more, not {sample}.")
    with replacing(page) if page else nullcontext() as draft, tuned():
        table = evaluation.evaluate(_whole(graph, discover), methods, own, moment, top, sample)
        if draft:
            from tiecast.services import report

            draft.write_text(report.page(table), "utf-8")
    return table


def durations(graph: Graph, node2vec: bool) -> pd.DataFrame:
    from tiecast.engine.duration import comparison, survival

    try:
        return comparison.compare(_whole(graph), node2vec)
    except survival.NoFit as error:
        raise TiecastError(f"The durations cannot be compared: {error}") from error


def _whole(graph: Graph, discover: bool = False) -> Snapshot:
    if not (stored := network.read(graph)).size:
        raise TiecastError("The network is empty. Load some files first.")
    return Snapshot(stored, discover=discover)


def _end_of(text: str) -> float:
    try:
        if not text[:4].isdigit():
            raise ValueError(text)
        return as_years(pd.Period(text).end_time.floor("s").to_pydatetime())
    except (ValueError, OverflowError) as error:
        raise UsageError(
            f"The cut-off {text!r} is not a year, month or day, such as 2021, 2021-06 or 2021-06-30."
        ) from error
