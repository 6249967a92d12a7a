"""Is lasting predicted, and does expected duration predict the later tie better than a classifier? (Gundala 7)

usage: python benchmarks/claims/duration.py HOME [--node2vec]
"""

import sys

from common import loaded

from tiecast.engine.duration.comparison import compare
from tiecast.engine.signals.duration import FORM

table = compare(loaded(__doc__), "--node2vec" in sys.argv[2:])
print(table.round(3).to_string(na_rep=""))
print(", ".join(f"{name}: {value}" for name, value in table.attrs.items()))

ours, rival = table.loc[FORM], table.auroc_tie[table.predicts == "tie"].max()
claims = [
    ("concordance reaches", ours.concordance, 0.70),
    ("AUROC for lasting reaches", ours.auroc_lasting, 0.83),
    ("AUROC for the later tie beats the best classifier's", ours.auroc_tie, rival),
]
for claim, measured, bar in claims:
    print(f"{FORM}: {claim} {bar:.3f}: {'holds' if measured >= bar else 'does not hold'} ({measured:.3f})")
