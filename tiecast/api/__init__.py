"""Tiecast from Python. Each command of the command line is one call here.

>>> with Tiecast("my-network") as network:
...     network.run("papers.csv")
...     network.suggest("0000-0002-1825-0097").items

Importing this package is quick: each call imports what it needs.
"""

from pathlib import Path

from tiecast.api.backups import Backups
from tiecast.api.correcting import Corrections
from tiecast.api.erasing import Erasure
from tiecast.api.exporting import Exports
from tiecast.api.finding import Finding
from tiecast.api.jobs import Jobs
from tiecast.api.nightly import Nightly
from tiecast.api.reading import Questions
from tiecast.api.units import Units
from tiecast.api.wishes import Wishes
from tiecast.core.errors import InputError, NotFound, TiecastError, Unavailable, UsageError
from tiecast.core.options import ReadOptions
from tiecast.core.results import (
    Authorship,
    Community,
    Counts,
    LoadReport,
    Person,
    RunReport,
    ScoreReport,
    Status,
    Suggestion,
    SuggestionList,
)
from tiecast.core.results.backups import BackupReport
from tiecast.core.results.erasure import ErasureReport
from tiecast.core.results.finding import (
    Circle,
    CommunityName,
    Edge,
    Expert,
    Experts,
    InstitutionName,
    Page,
    PaperCard,
    PaperDetails,
    PersonHit,
    Profile,
    Tie,
    Work,
)
from tiecast.core.results.pairs import Connector, Explanation, Share
from tiecast.core.results.runs import Health, RunRecord
from tiecast.core.results.sources import LoadedSource, Removal
from tiecast.core.results.units import Partner, Prospect, SizedUnit, Unit, UnitKind, UnitList, UnitProfile
from tiecast.core.settings import Connection, Rules, demo_home

__all__ = [
    "Authorship", "BackupReport", "Circle", "Community", "CommunityName", "Connection", "Connector", "Counts",
    "Edge", "ErasureReport", "Expert", "Experts", "Explanation", "Health", "InputError", "InstitutionName",
    "LoadReport", "LoadedSource", "NotFound", "Page", "PaperCard", "PaperDetails", "Partner", "Person", "PersonHit",
    "Profile", "Prospect", "ReadOptions", "Removal", "Rules", "RunRecord", "RunReport", "ScoreReport", "Share",
    "SizedUnit", "Status", "Suggestion", "SuggestionList", "Tie", "Tiecast", "TiecastError", "Unavailable", "Unit",
    "UnitKind", "UnitList", "UnitProfile", "UsageError", "Work", "demo", "methods",
]  # fmt: skip


class Tiecast(Nightly, Jobs, Corrections, Wishes, Erasure, Backups, Questions, Finding, Units, Exports):
    """One network. It lives on the server that `connection` or else NEO4J_URI names, and otherwise on a local
    server in `home`, which starts when it is first needed and stays up. `local` ignores NEO4J_URI.
    """


def methods() -> dict[str, str]:
    """The names that `method` takes, each with one line about it."""
    from tiecast.engine import signals

    return signals.methods()


def demo() -> tuple[Path, RunReport]:
    """Runs on a fictional network in a home of its own, which it returns, and stops that home's server."""
    from tiecast.scheduler import fiction

    network = Tiecast(demo_home(), local=True)
    try:
        return network.home, network.run(*fiction.write(network.home / "data"))
    finally:
        network.stop_server()
