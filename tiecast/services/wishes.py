"""Feedback and opting out.

A wish needs no lease. It locks the gate, as every transaction of a job does, so it lands between two of those; and it
raises the gate's count, from which a running job learns of it.
"""

from typing import Literal

from tiecast.core.errors import UsageError
from tiecast.core.results import Person
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity.hiding import withdraw
from tiecast.services import people


def feedback(graph: Graph, who: str, other: str, kind: Literal["dismiss", "accept"]) -> tuple[Person, Person]:
    one, two = people.find(graph, who), people.find(graph, other)
    if one == two:
        raise UsageError(f"{who!r} and {other!r} are the same person.")
    graph.write("wishes/feedback", id=one.id, other=two.id, kind=kind)
    return one, two


def hide(graph: Graph, who: str, undo: bool) -> Person:
    def change(tx: Transaction) -> None:
        tx.run("wishes/announce")
        now = tx.run("people/by_id", id=person.id)  # a job may have merged them meanwhile
        tx.run("wishes/unhide" if undo else "wishes/hide", ids=(ids := [row["id"] for row in now]))
        if not undo:
            withdraw(tx, ids)

    person = people.find(graph, who)
    graph.transact(change)
    return person
