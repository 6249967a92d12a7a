"""Takes people out of the stored lists and reasons."""

from collections.abc import Sequence

from tiecast.cypher.graph import Transaction
from tiecast.cypher.schema import DROPPED

WITHDRAWN = "A new reason comes with the next run."


def withdraw(tx: Transaction, ids: Sequence[str]) -> None:
    """The transaction holds the gate."""
    if ids:
        tx.run("wishes/withdraw", ids=list(ids), dropped=DROPPED)
        tx.run("wishes/withdraw_names", ids=list(ids), reason=WITHDRAWN)
