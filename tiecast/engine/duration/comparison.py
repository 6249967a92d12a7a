"""The thesis' models side by side (Gundala 5, 7), each trained on one window and tested on a later one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.progress import log
from tiecast.core.sparse import Array
from tiecast.engine.duration import survival
from tiecast.engine.duration.lessons import Lesson, lesson
from tiecast.engine.duration.node2vec import aligned, embed
from tiecast.engine.duration.periods import WINDOW, Periods
from tiecast.engine.duration.survival import NoFit, Scale
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import sampled
from tiecast.engine.ties import Ties

MOST_PAIRS = 30_000
MOST_FOR_KERNELS = 3000
"""A kernel method costs the square of its training pairs."""
COLUMNS = ("concordance", "mae", "pearson", "auroc_lasting", "auroc_tie")


def compare(whole: Snapshot, node2vec: bool = False) -> pd.DataFrame:
    """A row for each model: what it `predicts`, and `COLUMNS`, with `mae` in periods. `attrs` describes the test.

    Training observes one window and watches the next; the test observes that one and watches the last. A later tie
    is one that forms during the watch. What cannot be fitted or measured is NaN. Raises NoFit without enough history.
    """
    periods = Periods(whole)
    if not (watched := min(WINDOW, len(periods) // 3)):
        raise NoFit("comparing durations needs dated interactions, venues, keywords or citations in three periods")
    observed = min(WINDOW, len(periods) - 2 * watched)
    train, test = (lesson(whole, periods, back, observed, watched, MOST_PAIRS) for back in (2 * watched, watched))
    for one in (train, test):
        survival.check(one.lasted)
    known, asked = _tables(train, test, node2vec)
    tied_before, tied = _tied(train, test.observation.snapshot.ties), _tied(test, whole.ties)

    def survive(form: str) -> Array:
        return survival.fit(form, known, train.lasted, watched).expected(asked)

    def regress(model: Any) -> Array:
        rows = sampled(np.arange(len(known)), MOST_FOR_KERNELS if hasattr(model, "kernel") else MOST_PAIRS)
        return np.asarray(model.fit(known[rows], train.lasted[rows]).predict(asked).clip(0, watched))

    def classify(model: Any, labels: Array, balance: bool) -> Array:
        rarer = np.bincount(labels, minlength=2).min()
        if rarer < 3:
            raise NoFit("too few examples of one outcome")
        each = min(rarer, MOST_FOR_KERNELS // 2) if balance else MOST_PAIRS
        rows = np.concatenate([sampled(np.flatnonzero(labels == label), each) for label in (False, True)])
        model.fit(known[rows], labels[rows])
        return np.asarray(
            model.predict_proba(asked)[:, 1] if hasattr(model, "predict_proba") else model.decision_function(asked)
        )

    runs: list[tuple[str, str, Callable[[], Array]]] = [
        *((form, "duration", partial(survive, form)) for form in survival.FORMS),
        *((name, "duration", partial(regress, model)) for name, model in _regressions().items()),
        *(
            (name, "lasting", partial(classify, model, train.lasted == watched, True))
            for name, model in _classifiers().items()
        ),
        *(
            (f"tie-{name}", "tie", partial(classify, _classifiers()[name], tied_before, False))
            for name in ("logistic", "random-forest")
        ),
    ]
    rows = []
    for name, predicts, run in runs:
        try:
            found = measures(run(), test.lasted, watched, tied, in_periods=predicts == "duration")
        except NoFit as why:
            log.warning("No figures for %s: %s.", name, why)
            found = {}
        rows.append({"model": name, "predicts": predicts} | found)
    table = pd.DataFrame(rows, columns=["model", "predicts", *COLUMNS]).set_index("model")
    table.attrs = {
        "period": "month" if periods.months == 1 else "year",
        "observed": observed,
        "watched": watched,
        "pairs": len(asked),
        "lasting": int((test.lasted == watched).sum()),
        "tied": int(tied.sum()),
    }
    return table


def measures(scores: Array, lasted: Array, watched: int, tied: Array, in_periods: bool) -> dict[str, float]:
    from lifelines.utils import concordance_index
    from sklearn.metrics import roc_auc_score

    found = {"concordance": concordance_index(lasted, scores, lasted < watched)}
    for name, outcome in (("auroc_lasting", lasted == watched), ("auroc_tie", tied)):
        found[name] = roc_auc_score(outcome, scores) if outcome.any() and not outcome.all() else np.nan
    if in_periods:
        found["mae"] = np.abs(scores - lasted).mean()
        found["pearson"] = np.corrcoef(scores, lasted)[0, 1] if np.ptp(scores) else np.nan
    return found


def _tables(train: Lesson, test: Lesson, node2vec: bool) -> tuple[Array, Array]:
    tables = [one.observation.table(one.pairs) for one in (train, test)]
    if node2vec:
        earlier, later = (embed(one.observation.graph.neighbours) for one in (train, test))
        parts = zip(tables, (train.pairs, test.pairs), (earlier, aligned(later, earlier)), strict=True)
        tables = [np.hstack([table, rows[pairs.source] * rows[pairs.target]]) for table, pairs, rows in parts]
    scale = Scale(tables[0])
    return scale(tables[0]), scale(tables[1])


def _tied(of: Lesson, later: Ties) -> Array:
    return sparse.at(later.matrix, of.pairs.source, of.pairs.target) > 0


def _regressions() -> dict[str, Any]:
    from sklearn.linear_model import Lasso, Ridge
    from sklearn.svm import SVR

    return {"ridge": Ridge(), "lasso": Lasso(alpha=0.01), "svr": SVR()}


def _classifiers() -> dict[str, Any]:
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.svm import SVC, LinearSVC

    return {
        "k-nn": KNeighborsClassifier(5),
        "random-forest": RandomForestClassifier(100, criterion="entropy", min_samples_leaf=5, random_state=0),
        "linear-svm": LinearSVC(dual=False),
        "rbf-svm": SVC(),
        "logistic": LogisticRegression(max_iter=1000),
    }
