"""Which ranker a method's name stands for."""

from tiecast.core.errors import TiecastError
from tiecast.core.plan import Plan
from tiecast.engine.model import Model
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.rankers import ByMethod, Learned, Ranker
from tiecast.engine.signals import RANKER, TFRANK, signal_of
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tfrank.ranker import adapted


def checked(plan: Plan) -> Plan:
    if plan.method not in (RANKER, TFRANK):
        signal_of(plan.method)
    return plan


def default(snapshot: Snapshot, learned: Model | None) -> Ranker:
    return Learned(Panel(snapshot, applicable(snapshot)), learned) if learned else adapted(snapshot)


def named(snapshot: Snapshot, method: str) -> Ranker:
    if method == TFRANK:
        return adapted(snapshot)
    if not (kind := signal_of(method)).applies(snapshot):
        raise nothing_for(method)
    return ByMethod(snapshot.shared(kind), method)


def nothing_for(method: str) -> TiecastError:
    return TiecastError(f"The data holds nothing for the method {method}, so the lists stay as they are.")
