"""What a result means, as message codes: `forecast.no_better` and so on."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from gatelab.forecast.evaluation import Evaluation
from gatelab.forecast.fitting import History
from gatelab.forecast.problem import Problem
from gatelab.metrics import mae

BEYOND_CHANCE = 2.6  # standard errors: luck alone gets this far about one time in 200
FEW_TRAINING, FEW_TEST = 50, 10


class Finding(TypedDict):
    code: str
    values: dict[str, str | float]


def finding(name: str, **values: str | float) -> Finding:
    return Finding(code=f"forecast.{name}", values=values)


def beats_last_value(test: Evaluation, horizon: int) -> bool:
    """Whether the network's errors are smaller by more than luck would make them."""
    gains = np.abs(test.actual - test.last) - np.abs(test.actual - test.forecasts["network"])
    independent = len(gains) / horizon  # forecasts over overlapping stretches share their luck
    if len(gains) < FEW_TEST // 2 or gains.mean() <= 0:
        return False
    bar = BEYOND_CHANCE * (1 + 2 / independent)  # a small sample misjudges its own spread
    return bool(gains.mean() * np.sqrt(independent) > bar * gains.std(ddof=1))


def about_scores(problem: Problem, test: Evaluation) -> Iterator[Finding]:
    """The verdict against the last value comes first."""
    errors = {name: mae(test.actual, predicted) for name, predicted in test.forecasts.items()}
    if errors["last_value"] == 0:
        yield finding("flat_test")
    else:
        ratio = errors["network"] / errors["last_value"]
        promising = ratio < 0.9 and len(test.rows) >= 3 * FEW_TEST * problem.horizon
        verdict = "better" if beats_last_value(test, problem.horizon) else "maybe_better" if promising else "no_better"
        yield finding(verdict, ratio=f"{ratio:.2f}")
    best = min(errors, key=lambda name: errors[name])
    if best in ("seasonal", "linear"):
        yield finding(f"{best}_wins")
    if mae(test.last, test.forecasts["network"]) < 0.5 * errors["network"]:
        yield finding("delayed_copy")


def about_training(history: History) -> Iterator[Finding]:
    if history.diverged:
        yield finding("diverged", step=history.best_step)
        return
    best = next(check for check in history.checks if check["step"] == history.best_step)
    later = [check for check in history.checks if check["step"] > history.best_step][-5:]
    if later and all(c["validation"] > 1.1 * best["validation"] and c["train"] < best["train"] for c in later):
        yield finding("overfitted", step=history.best_step)


def about_data(problem: Problem, test: Evaluation) -> Iterator[Finding]:
    if len(problem.train) < FEW_TRAINING or len(problem.test) < FEW_TEST:
        yield finding("little_data", train=len(problem.train), test=len(problem.test))
    if problem.left_out:
        yield finding("left_out", count=problem.left_out)
    sizes, name = np.abs(test.actual), problem.periods.series.name
    if zeros := int(np.sum(sizes == 0)):
        yield finding("mape_undefined", count=zeros)
    elif np.nanmin(problem.periods.target) < 0 or sizes.min() < 0.05 * sizes.mean() or "°C" in name or "℃" in name:
        yield finding("mape_unsuitable")
