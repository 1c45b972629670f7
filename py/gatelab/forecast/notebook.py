"""A forecast as a Keras 3 notebook that holds its data and weights, repeats its predictions and trains on.

`tests/oracles/keras_notebooks.py` runs such notebooks in real Keras.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from gatelab.calendars import STEP_MONTHS
from gatelab.errors import Refusal
from gatelab.forecast.adapting import MOST_FOLLOWED
from gatelab.forecast.encoding import CLIP
from gatelab.forecast.model import Model
from gatelab.forecast.run import Result
from gatelab.forecast.seasons import YEAR
from gatelab.forecast.trend_season import USUAL_SMOOTHING
from gatelab.keras_notebook import written
from gatelab.messages import Language
from gatelab.preparation import months_after_new_year

TEMPLATE = Path(__file__).with_name("notebook.txt")
PANDAS_PERIODS = {"hour": "h", "day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}


def _weights(model: Model) -> dict[str, Any]:
    """With only the horizon's output, scaled by its trust."""
    weights, one = model.network.weights(), model.leads == model.settings.horizon
    trust = np.array(model.trust, np.float32)[one]
    return weights | {"V": weights["V"][one] * trust, "b_y": weights["b_y"][one] * trust}


def _arrays(result: Result) -> dict[str, Any]:
    problem = result.problem
    period = np.zeros(len(problem.periods.values), np.int8)
    parts = [problem.train, problem.validation, problem.test]
    if result.history is None:  # a ready-made model has only a test period, and the notebook trains on
        parts = np.split(problem.test, [int(share * len(problem.test)) for share in (0.65, 0.8)])
    for number, ends in enumerate(parts, 1):
        period[ends] = number
    arrays: dict[str, Any] = {"values": problem.periods.values, "period": period}
    arrays |= {"page_forecast": result.test.forecasts["network"][-len(parts[2]) :], **_weights(result.model)}
    if method := result.model.trend_season:
        arrays["clock"] = result.model.clock(problem.periods, problem.horizon)
        arrays |= {f"cycle{number}": cycle.terms for number, cycle in enumerate(method.cycles)}
    return arrays


def _values(result: Result) -> dict[str, Any]:
    steps, encoding = result.model.preparation, result.table.at_horizon().encoding
    values = asdict(result.model.settings) | {
        "columns": list(result.model.columns),
        "changes": encoding.changes.tolist(),
        "floor": encoding.logarithm.floor and float(encoding.logarithm.floor),
        "mean": encoding.inputs.mean.tolist(),
        "spread": encoding.inputs.spread.tolist(),
        "label_mean": encoding.label.mean.item(),
        "label_spread": encoding.label.spread.item(),
        "clip": round(CLIP),
        "months": steps.get("months"),
        "late": months_after_new_year(steps.get("months", [])) if steps.get("every") == "year" else 0,
        "every": PANDAS_PERIODS.get(steps.get("every", "")),
        "take": steps.get("take", "mean"),
    }
    if method := result.model.trend_season:
        values |= {"slope": method.slope, "smoothing": method.smoothing, "persistence": method.persistence}
        values |= {"periods": [cycle.period for cycle in method.cycles], "year": YEAR}
        values |= {"rates": [cycle.rate for cycle in method.cycles], "usual": USUAL_SMOOTHING}
        values["followed"] = MOST_FOLLOWED
    return values


def _features(result: Result) -> dict[str, bool]:
    model, series = result.model, result.problem.periods.series
    corrects, dated = model.trend_season is not None, bool(model.origin and model.origin["dated"])
    return {
        "both_ways": model.settings.bidirectional,
        "corrects": corrects,
        "dated": series.times is not None,
        "months": "months" in model.preparation,
        "grouped": "every" in model.preparation,
        "derived": any("=" in name or name.startswith(("sin(", "cos(")) for name in model.columns[1:]),
        "by_months": corrects and dated and series.step in STEP_MONTHS,
        "by_days": corrects and dated and series.step not in STEP_MONTHS,
        "by_rows": corrects and not dated,
        "plain": model.settings.transform == "plain",
        "change": model.settings.transform in ("change", "log_change"),
        "log": model.encoding.logarithm.floor is not None,
        "never_negative": model.never_negative,
        "any_changes": bool(model.encoding.changes.any()),
        "future": bool(result.problem.periods.history[-1] >= model.window),
    }


def notebook(result: Result, language: Language = "en", origin: str = "") -> str:
    """The text of an .ipynb file. `origin` says where the data came from."""
    if not isinstance(cell := result.model.settings.cell, str):
        raise Refusal("forecast.keras_own_cell")
    return written(TEMPLATE, cell, _values(result) | {"origin": origin}, _arrays(result), _features(result), language)
