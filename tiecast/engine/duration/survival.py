"""Survival models of how many periods an interaction goes on (Gundala 5.2.a, 5.3.b), fitted by lifelines."""

import threading
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import scipy.optimize
import scipy.special

from tiecast.core.sparse import Array

FORMS = ("cox", "weibull", "log-normal", "exponential")
PENALTY = 0.003
"""Ridge. Many predictors are nearly collinear."""
LEAST_PAIRS = 20
_FIRST_STEP = 0.25
"""Of Newton's method. lifelines' own overshoots when a predictor nearly decides the outcome."""
_ONE_FIT = threading.Lock()
"""Neither autograd nor the warning filters are safe across threads."""


class NoFit(Exception):
    """The past holds too little to learn from, or the optimiser did not converge."""


class Scale:
    """Standardises the predictors that vary, and holds them to the range seen, since the models extrapolate badly."""

    def __init__(self, table: Array) -> None:
        self._varies = table.std(axis=0) > 1e-6
        table = table[:, self._varies]
        self._least, self._most, self._mean, self._spread = table.min(0), table.max(0), table.mean(0), table.std(0)

    def __call__(self, table: Array) -> Array:
        return np.asarray((table[:, self._varies].clip(self._least, self._most) - self._mean) / self._spread)


@dataclass(frozen=True)
class Survival:
    """In every form, the chance of going on for k periods is a falling function of `steps[k - 1] + weights · x`."""

    form: str
    scale: Scale
    weights: Array
    steps: Array

    def curve(self, table: Array) -> Array:
        """A row for each pair: the chance of going on for at least 1, 2… periods."""
        risk = (self.scale(table) * self.weights).sum(axis=1)[:, None] + self.steps
        return np.asarray(scipy.special.ndtr(-risk) if self.form == "log-normal" else np.exp(-np.exp(risk.clip(max=9))))

    def expected(self, table: Array) -> Array:
        """In periods, within the watch."""
        return np.asarray(self.curve(table).sum(axis=1))


def check(lasted: Array) -> None:
    if len(lasted) < LEAST_PAIRS or lasted.min() == lasted.max():
        raise NoFit("too few earlier interactions, or all lasted equally long")


def fit(form: str, table: Array, lasted: Array, watched: int) -> Survival:
    check(lasted)
    scale = Scale(table)
    frame = pd.DataFrame(scale(table)).add_prefix("x")
    with _ONE_FIT, warnings.catch_warnings(), np.errstate(all="ignore"):
        from lifelines.exceptions import ConvergenceError, ConvergenceWarning

        warnings.simplefilter("ignore")
        warnings.filterwarnings("error", ".*failed to converge", ConvergenceWarning)  # Cox only warns of it
        try:
            weights, steps = _cox(frame, lasted, watched) if form == "cox" else _aft(form, frame, lasted, watched)
        except (ConvergenceError, ConvergenceWarning, ArithmeticError, ValueError) as error:
            raise NoFit(f"the {form} model did not converge") from error
    if not np.isfinite(weights).all() or np.isnan(steps).any():
        raise NoFit(f"the {form} model did not converge")
    return Survival(form, scale, weights, steps)


def _cox(frame: pd.DataFrame, lasted: Array, watched: int) -> tuple[Array, Array]:
    from lifelines import CoxPHFitter

    stops = frame.assign(period=np.minimum(lasted + 1, watched), stopped=lasted < watched)
    fitted = CoxPHFitter(penalizer=PENALTY).fit(stops, "period", "stopped", fit_options={"step_size": _FIRST_STEP})
    weights = fitted.params_.to_numpy()
    risk = np.exp(frame.to_numpy() @ weights)
    hazards = [_hazard(risk[lasted == step], risk[lasted > step]) for step in range(watched)]
    return weights, np.log(np.cumsum(hazards))


def _hazard(stopped: Array, going: Array) -> float:
    """Kalbfleisch and Prentice's baseline. Breslow's, which lifelines gives, is far too low when most stop at once."""
    if not (len(stopped) and len(going)):
        return np.inf if len(stopped) else 0.0
    return float(
        scipy.optimize.brentq(lambda rate: (stopped / np.expm1(rate * stopped)).sum() - going.sum(), 1e-12, 1e6)
    )


def _aft(form: str, frame: pd.DataFrame, lasted: Array, watched: int) -> tuple[Array, Array]:
    """An interaction stops somewhere within a period, so each one is censored to an interval."""
    from lifelines import LogNormalAFTFitter, WeibullAFTFitter

    class ExponentialAFTFitter(WeibullAFTFitter):  # type: ignore[misc]
        """lifelines has none. It is the Weibull form with its shape held at 1."""

        def _cumulative_hazard(self, params: Any, *rest: Any) -> Any:
            return super()._cumulative_hazard({**params, "rho_": 0 * params["rho_"]}, *rest)

    fitter = {"weibull": WeibullAFTFitter, "log-normal": LogNormalAFTFitter, "exponential": ExponentialAFTFitter}[form]
    bounds = frame.assign(after=np.maximum(lasted, 1e-25), before=np.where(lasted < watched, lasted + 1, np.inf))
    found = fitter(penalizer=PENALTY).fit_interval_censoring(bounds, "after", "before").params_
    location, spread = (found[name] for name in (("mu_", "sigma_") if form == "log-normal" else ("lambda_", "rho_")))
    shape = np.exp({"weibull": 1, "log-normal": -1, "exponential": 0}[form] * spread["Intercept"])
    steps = np.log(np.arange(1, watched + 1)) - location["Intercept"]
    return -shape * location[frame.columns].to_numpy(), shape * steps
