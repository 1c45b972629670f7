"""Write sklearn_scores.json: scikit-learn's scores and regression on seeded inputs.

Run it with scikit-learn installed: python tests/oracles/sklearn_scores.py
"""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn import linear_model, metrics

rng = np.random.default_rng(0)
cases = []
for count, centre, spread in [(1, 5, 1), (7, 20, 4), (25, 0, 1), (25, -40, 9), (12, 3e12, 1e12), (12, 1e-6, 1e-7)]:
    actual, predicted = rng.normal(centre, spread, (2, count))
    cases.append(
        {
            "actual": actual.tolist(),
            "predicted": predicted.tolist(),
            "mae": metrics.mean_absolute_error(actual, predicted),
            "rmse": metrics.root_mean_squared_error(actual, predicted),
            "mape": 100 * metrics.mean_absolute_percentage_error(actual, predicted),
        }
    )
x, y = rng.normal(size=(20, 3)), rng.normal(size=20)
regression = {"x": x.tolist(), "y": y.tolist(), "fitted": linear_model.LinearRegression().fit(x, y).predict(x).tolist()}
stored = {"sklearn": sklearn.__version__, "scores": cases, "regression": regression}
Path(__file__).with_suffix(".json").write_text(json.dumps(stored) + "\n")
