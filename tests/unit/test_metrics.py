import json
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab import direction_accuracy, mae, mape, rmse
from gatelab.errors import Refusal
from gatelab.forecast.baselines import LinearRegression, commoner_direction, last_value, seasonal_lag
from gatelab.jobs import finish

SKLEARN = json.loads((Path(__file__).parents[1] / "oracles" / "sklearn_scores.json").read_text())


def test_the_worked_example():
    last, actual, forecast = [21, 25, 22], [23, 20, 24], [24, 26, 23]
    assert round(mae(actual, forecast), 3) == 2.667
    assert round(rmse(actual, forecast), 3) == 3.559
    assert round(mape(actual, forecast), 2) == 12.84
    assert direction_accuracy(last, actual, forecast) == 2 / 3
    assert direction_accuracy(last, actual, np.add(last, 1)) == 2 / 3


@pytest.mark.parametrize("case", SKLEARN["scores"])
@pytest.mark.parametrize("metric", [mae, rmse, mape])
def test_scores_agree_with_scikit_learn(metric, case):
    assert metric(case["actual"], case["predicted"]) == pytest.approx(case[metric.__name__], rel=1e-12, abs=0)


def test_regression_agrees_with_scikit_learn():
    x, y, fitted = (np.array(SKLEARN["regression"][name]) for name in ("x", "y", "fitted"))
    np.testing.assert_allclose(finish(LinearRegression.fit(x, y)).predict(x), fitted, atol=1e-5)


@pytest.mark.parametrize("samples", [30, 400])
def test_a_wide_regression_pauses_often_and_agrees_with_a_solver(samples):
    random = np.random.default_rng(samples)
    x, y = random.normal(size=(samples, 40, 3)), random.normal(size=samples)
    x[..., 2] = x[..., 0]
    flat = (x - x.mean(axis=0)).reshape(samples, -1)
    solved = np.linalg.solve(flat.T @ flat + 1e-6 * samples * np.eye(120), (y - y.mean()) @ flat)
    np.testing.assert_allclose(finish(LinearRegression.fit(x, y)).weights, solved, atol=1e-7)
    assert len(list(LinearRegression.fit(x, y))) >= 12


def test_undefined_scores_are_nan():
    assert math.isnan(mape([1, 0], [1, 0]))
    assert math.isnan(direction_accuracy([1, 2], [1, 2], [3, 4]))
    assert all(math.isnan(metric([], [])) for metric in (mae, rmse, mape))


def test_flat_rows_are_left_out_and_a_flat_forecast_misses():
    assert direction_accuracy([1, 1, 1], [1, 2, 2], [5, 1, 3]) == 1 / 2


def test_large_integers_do_not_wrap():
    assert rmse([2_000_000_000], [-2_000_000_000]) == 4e9


def test_a_column_vector_does_not_broadcast_and_unequal_lengths_are_refused():
    assert mae([1, 2, 3], [[1], [2], [3]]) == 0
    with pytest.raises(Refusal, match="3, 1"):
        mae([1, 2, 3], [1])


@given(st.lists(st.tuples(st.floats(1, 1e6), st.floats(-1e6, 1e6)), min_size=1, max_size=20))
def test_a_change_of_unit_moves_mae_and_leaves_mape(rows):
    actual, predicted = np.array(rows).T
    assert mae(1024 * actual, 1024 * predicted) == 1024 * mae(actual, predicted)
    assert mape(1024 * actual, 1024 * predicted) == mape(actual, predicted)
    assert mae(actual, predicted) <= rmse(actual, predicted) * (1 + 1e-12)


def test_simple_baselines():
    assert last_value(np.array([[1.0, 2], [3, 4]])).tolist() == [2, 4]
    assert [seasonal_lag(12, horizon) for horizon in (1, 12, 13)] == [12, 12, 24]
    assert commoner_direction(np.zeros(4), np.array([0, 9, -1, -1])) == -1
