"""Does URSMF beat each of its factors alone (Tang 3.3.3)? Usage: python benchmarks/claims/ursmf.py HOME

It is tested on the latest split of the network's past, and its weights are fitted on the split before that.
"""

from common import loaded

from tiecast.engine import measures
from tiecast.engine.rankers import ByMethod
from tiecast.engine.signals.strength import DEFAULTS, TOP, Strength, f_score, factors
from tiecast.engine.splits import splits

PEOPLE = 2000


def main() -> None:
    split = next(splits(loaded(__doc__), 1))
    shot, held = split.snapshot, factors(split.snapshot)
    strength = Strength(shot)
    together = measures.accuracy(ByMethod(strength, "ursmf"), split, TOP, PEOPLE)
    print(f"{len(together):,} people; the data lacks: {', '.join(sorted(DEFAULTS.keys() - held)) or 'nothing'}")
    print(f"| Method | Weight | F@{TOP} | NDCG@{TOP} | URSMF's lead in NDCG, 95 % |\n|---|---|---|---|---|")
    print(
        f"| ursmf | | {f_score(together.precision.mean(), together.recall.mean()):.4f} | {together.ndcg.mean():.4f} | |"
    )
    for name, (kind, method) in held.items():
        alone = measures.accuracy(ByMethod(shot.shared(kind), method), split, TOP, PEOPLE)
        f, lead = f_score(alone.precision.mean(), alone.recall.mean()), together.ndcg - alone.ndcg
        print(
            f"| {method} | {strength.weights[name]:.2f} | {f:.4f} | {alone.ndcg.mean():.4f} "
            f"| {lead.mean():+.4f} ± {1.96 * lead.sem():.4f} |"
        )


if __name__ == "__main__":
    main()
