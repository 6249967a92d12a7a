"""Hands the records of an id that has gone to the scholar whom it now means. Loads may keep using the old id."""

from tiecast.core.records import Scholar
from tiecast.cypher.graph import Transaction
from tiecast.cypher.schema import DROPPED
from tiecast.identity import stored
from tiecast.identity.hiding import withdraw


def hand_over(tx: Transaction) -> None:
    if not (pairs := tx.run("identity/lingering")[0]["pairs"]):
        return
    tx.run("identity/move_records", pairs=pairs)
    withdraw(tx, tx.run("identity/move_wishes", pairs=pairs, dropped=DROPPED)[0]["hidden"])
    listed = stored.said(
        tx.run("load/stored_scholars", ids=sorted({id for pair in pairs for id in pair}))[0],
        Scholar,
        lambda one: one.id,
    )
    moved = [(old, now) for old, now in pairs if old in listed]
    for old, now in moved:
        listed[now] = listed.get(now, {}) | listed[old]
    if moved:
        stored.write_scholars(tx, {now: listed[now] for _, now in moved})
        stored.unlist_scholars(tx, (old for old, _ in moved))
