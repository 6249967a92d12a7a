"""Erases a person in one transaction. Like any wish it needs no lease, and lands between two of a job's."""

from pathlib import Path

from tiecast.core.results.erasure import ErasureReport
from tiecast.cypher.graph import Graph, Transaction
from tiecast.services import people
from tiecast.services.erasure import history
from tiecast.services.erasure.redacting import redact
from tiecast.services.erasure.traces import Traces


def preview(graph: Graph, who: str) -> ErasureReport:
    person = people.find(graph, who)

    def look(tx: Transaction) -> ErasureReport:
        tx.run("wishes/lock")
        return Traces(tx, person).report()

    return graph.transact(look)


def erase(graph: Graph, who: str, rejected: Path) -> ErasureReport:
    person = people.find(graph, who)

    def change(tx: Transaction) -> ErasureReport:
        tx.run("wishes/announce")
        traces = Traces(tx, person)
        report = traces.report()
        redact(rejected, traces.texts())  # first, because afterwards nothing knows what to look for
        history.clear(tx, traces.texts(), traces.orcids())
        traces.erase()
        return report

    return graph.transact(change)
