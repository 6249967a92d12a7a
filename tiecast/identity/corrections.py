"""People's corrections. Each pins authorships to a person, so that it outlasts every later load."""

import secrets
from collections.abc import Collection, Sequence

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.records import Match
from tiecast.cypher.graph import Row, Transaction
from tiecast.identity import stored
from tiecast.identity.pins import NAMELESS, pin


def merge(tx: Transaction, kept: str, others: Sequence[str]) -> None:
    for scholar in (kept, *others):
        if not tx.run("people/by_id", id=scholar):
            raise TiecastError(f"{scholar} has just been erased.")
        _pin(tx, tx.run("identity/authorships", id=scholar), kept)
    tx.run("identity/retire", pairs=[[other, kept] for other in others if other != kept])
    tx.run("identity/keep_staff", ids=[kept, *others], kept=kept)


def split(tx: Transaction, scholar: str, papers: Collection[str], to: str | None) -> str:
    """Gives these papers to another scholar, by default a new one, and returns that id."""
    if not papers:
        raise UsageError("Name at least one paper.")
    wrote = tx.run("identity/authorships", id=scholar)
    homes = {row["asked"]: row["id"] for row in tx.run("identity/find_papers", ids=list(papers))}
    by_doi = {row["doi"].lower(): row["paper"] for row in wrote if row["doi"]}
    moved = {asked: homes.get(asked) or by_doi.get(asked.lower().rpartition("doi.org/")[2]) for asked in papers}
    if unknown := [asked for asked, paper in moved.items() if paper not in {row["paper"] for row in wrote}]:
        raise TiecastError(f"{scholar} has no paper with the id or DOI {', '.join(unknown)}.")
    to_own = bool(to and tx.run("identity/was", id=to, now=scholar) and not to.startswith("tc:"))
    to = to or f"tc:{secrets.token_hex(6)}"
    if to == scholar:
        raise TiecastError(f"Those papers are {scholar}'s already.")
    stored.ensure_scholars(tx, [to], made=not to_own)
    tx.run("identity/revive", ids=[to])
    _pin(tx, tx.run("identity/authorships", id=to) + [row for row in wrote if row["paper"] in moved.values()], to)
    _pin(tx, [row for row in wrote if row["paper"] not in moved.values()], scholar)
    return to


def confirm(tx: Transaction, match: Match) -> None:
    """That a staff row describes these scholars, who are then one; or no author, if there are none."""
    if tx.run("identity/corrected", id=match.staff, correction=match.scholars):
        return  # the ids on the sheet may since have moved with their rows
    scholars = [tx.run("people/by_id", id=id)[0]["id"] for id in match.scholars]
    own = tx.run("identity/own_ids", ids=scholars)[0]["ids"]
    label = own[0] if own else NAMELESS + secrets.token_hex(6) if scholars else ""
    for scholar in scholars:
        _pin(tx, tx.run("identity/authorships", id=scholar), label)
    tx.run("identity/retire", pairs=[[other, label] for other in own if other != label])
    tx.run("identity/confirm_staff", id=match.staff, scholar=label, correction=match.scholars)
    tx.run("load/names_changed", by_name=True)


def _pin(tx: Transaction, authorships: Sequence[Row], label: str) -> None:
    rows = [[row["paper"], pin(row["name"], row["position"], label)] for row in authorships]
    tx.run("identity/add_pins", rows=rows)
    tx.run("load/names_changed", by_name=True)
