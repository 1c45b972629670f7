"""A forecast as a Keras 3 notebook that holds its data and weights, repeats its predictions and trains on.

`tests/oracles/keras_notebooks.py` runs such notebooks in real Keras.
"""

import base64
import io
import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from gatelab.calendars import STEP_MONTHS
from gatelab.forecast.encoding import CLIP
from gatelab.forecast.run import Result
from gatelab.forecast.seasons import YEAR
from gatelab.messages import Language, word

TEMPLATE = Path(__file__).with_name("notebook.txt")
LINE_CHARACTERS = 2000
LAYERS = {"rnn": "SimpleRNN", "lstm": "LSTM", "gru": "GRU"}
SETS = {"rnn": [""], "lstm": ["_i", "_f", "_c", "_o"], "gru": ["_z", "_r", "_h"]}  # in Keras's order
# Colab and Jupyter each have their own way to fold a cell.
FOLDED = {"cellView": "form", "jupyter": {"source_hidden": True}}


def _packed(result: Result) -> str:
    """Every array, as a compressed .npz in base64. It holds numbers only, so loading it unpickles nothing."""
    problem = result.problem
    period = np.zeros(len(problem.periods.values), np.int8)
    parts = [problem.train, problem.validation, problem.test]
    if result.history is None:  # a ready-made model has only a test period, and the notebook trains on
        parts = np.split(problem.test, [int(share * len(problem.test)) for share in (0.65, 0.8)])
    for number, ends in enumerate(parts, 1):
        period[ends] = number
    arrays: dict[str, Any] = {"values": problem.periods.values, "period": period}
    arrays |= {"page_forecast": result.test.forecasts["network"][-len(parts[2]) :], **result.model.network.weights()}
    if method := result.model.trend_season:
        arrays["clock"] = result.model.clock(problem.periods, problem.horizon)
        arrays |= {f"cycle{number}": cycle.terms for number, cycle in enumerate(method.cycles)}
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    text = base64.b64encode(file.getvalue()).decode()
    return "\n".join(text[start : start + LINE_CHARACTERS] for start in range(0, len(text), LINE_CHARACTERS))


def _literal(value: object) -> str:
    """Users' text enters the notebook only so, as a string literal. Colab would take `#@…` even there for a form."""
    return repr(value).replace("#", r"\x23")


def _blanks(result: Result, origin: str) -> dict[str, str]:
    settings, encoding = result.model.settings, result.model.encoding
    values = {
        "origin": origin,
        "columns": list(result.model.columns),
        "window": settings.window,
        "horizon": settings.horizon,
        "units": settings.units,
        "layers": settings.layers,
        "sets": SETS[settings.cell],
        "changes": encoding.changes.tolist(),
        "floor": encoding.logarithm.floor and float(encoding.logarithm.floor),
        "mean": encoding.inputs.mean.tolist(),
        "spread": encoding.inputs.spread.tolist(),
        "label_mean": encoding.label.mean.item(),
        "label_spread": encoding.label.spread.item(),
        "clip": round(CLIP),
    }
    if method := result.model.trend_season:
        values |= {"slope": method.slope, "smoothing": method.smoothing, "persistence": method.persistence}
        values |= {"periods": [cycle.period for cycle in method.cycles], "year": YEAR}
    code = {"layer": LAYERS[settings.cell], "packed": _packed(result)}
    return {name: _literal(value) for name, value in values.items()} | code


def _features(result: Result) -> dict[str, bool]:
    model, series = result.model, result.problem.periods.series
    corrects, dated = model.trend_season is not None, bool(model.origin and model.origin.dated)
    return {
        "gru": model.settings.cell == "gru",
        "both_ways": model.settings.bidirectional,
        "corrects": corrects,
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
    blanks, features = _blanks(result, origin), _features(result)

    def chosen(line: re.Match[str]) -> str:
        wanted = all(features[mark[1:]] == (mark[0] == "+") for mark in line["marks"].split("|")[:-1])
        return line["rest"] if wanted else ""

    def filled(blank: re.Match[str]) -> str:
        return blanks[blank["value"]] if blank["value"] else word(f"notebook.{blank['words']}", {}, language)

    template = TEMPLATE.read_text(encoding="utf-8")
    template = re.sub(r"^(?P<marks>(?:[+-]\w+\|)+)(?P<rest>.*\n)", chosen, template, flags=re.MULTILINE)
    _, *pieces = re.split(r"^%% (\w+)\n", template, flags=re.MULTILINE)
    cells = []
    for number, (kind, text) in enumerate(zip(pieces[::2], pieces[1::2], strict=True)):
        # One pass, after the cells are cut: nothing that is filled in is ever read as template.
        source = re.sub(r"\$(?P<value>\w+)|«(?P<words>\w+)»", filled, text.strip()).splitlines(keepends=True)
        cell = {"id": f"cell-{number}", "cell_type": "markdown", "metadata": {}, "source": source}
        code = {"cell_type": "code", "metadata": FOLDED if kind == "folded" else {}}
        cells.append(cell if kind == "markdown" else {**cell, **code, "execution_count": None, "outputs": []})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
