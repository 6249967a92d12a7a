"""What the site may say of people and of past runs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tiecast.api import LoadedSource, NotFound, RunRecord, Tiecast

_WHY = "`tiecast runs` says why."
_ORCID = re.compile(r"\d{4}-\d{4}-\d{4}-\d{3}[\dX]", re.I)


@contextmanager
def people(network: Tiecast, *ids: str) -> Iterator[list[str]]:
    """Today's ids of these people, for a call that would also take a name or a hidden person, and tell of them."""
    found = [network.suggestions(id).scholar.id for id in ids]
    try:
        yield found
    except NotFound as error:  # they were hidden or erased just now
        raise NotFound("No scholar has this id.") from error


def runs(network: Tiecast, limit: int = 20, offset: int = 0) -> list[RunRecord]:
    """Without the causes of failures and the headings of files. Those quote cells, which may name anyone."""
    return [
        replace(
            run,
            error=run.error and _WHY,
            problems=[f"{_place(problem)}: {_WHY}" for problem in run.problems],
            loads=[replace(load, file=_unnamed(load.file), read_as=[]) for load in run.loads],
        )
        for run in network.runs(limit, offset)
    ]


def sources(network: Tiecast) -> list[LoadedSource]:
    return [replace(one, name=_unnamed(one.name), notes=list(map(_place, one.notes))) for one in network.sources()]


def _place(message: str) -> str:
    return _unnamed(re.split(r", column |: ", message, maxsplit=1)[0])


def _unnamed(name: str) -> str:
    """A saved query is named after the ORCIDs that it fetches."""
    return _ORCID.sub("…", name)
