"""Lesson 10's lab, and each claim of its prose."""

import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.lessons.metrics import lab as metrics
from gatelab.course.lessons.metrics import predictions
from gatelab.errors import Refusal
from unit.course.lessons.prompts import links_of

TO_ONE, OPENING, FLAT, FEBRUARY, JANUARY, EVEN, UNEVEN = links_of("metrics")
SCALED, TO_ZERO, MENDED = (one.settings for one in (predictions.scaled, predictions.zero, predictions.mended))

numbers = st.floats(-1e6, 1e6).map(lambda value: round(value, 6))
tables = st.lists(st.tuples(numbers, numbers, numbers), min_size=1, max_size=8)


def work(rows="21:23:24,25:20:26,22:24:23", scale=1):
    table = [tuple(map(float, row.split(":"))) for row in rows.split(",")] if isinstance(rows, str) else rows
    return metrics.work(table, int(scale))


def column(sheet, name):
    return [row[name] for row in sheet["rows"]]


def test_the_worked_example():
    sheet = work(**OPENING)
    assert column(sheet, "error") == [1, 6, 1]
    assert column(sheet, "squared") == [1, 36, 1]
    assert column(sheet, "hit") == [True, False, True]
    exact = {"mae": 8 / 3, "rmse": math.sqrt(38 / 3), "mape": 100 * (1 / 23 + 6 / 20 + 1 / 24) / 3, "direction": 2 / 3}
    assert sheet["scores"] == pytest.approx(exact, rel=1e-14)
    assert "{mae:.3f} {rmse:.3f} {mape:.2f}".format(**sheet["scores"]) == "2.667 3.559 12.84"
    assert sheet["baseline"]["direction"] == 2 / 3


def test_a_flat_row_is_left_out_and_a_flat_forecast_misses():
    sheet = work(**FLAT)
    assert column(sheet, "hit") == [True, None, False]
    assert (sheet["flat"], sheet["hits"], sheet["scores"]["direction"]) == (1, 1, 0.5)


def test_a_thousandfold_moves_only_mae_and_rmse():
    plain = work()["scores"]
    assert work(**SCALED)["scores"] == pytest.approx(plain | {"mae": 1000 * plain["mae"], "rmse": 1000 * plain["rmse"]})


def test_mape_soars_near_zero_and_is_undefined_there():
    assert work(**TO_ONE)["scores"]["mape"] > 800
    sheet = work(**TO_ZERO)
    assert (sheet["scores"]["mape"], sheet["zeros"], sheet["scores"]["mae"]) == (None, 1, 28 / 3)


def test_one_large_miss_loses_to_the_baseline_on_rmse_alone():
    opening, mended = work(), work(**MENDED)
    assert "{mae:.3f} {rmse:.3f}".format(**opening["baseline"]) == "3.000 3.317"
    assert column(mended, "error") == [1, 1, 1]
    assert mended["scores"]["mae"] == mended["scores"]["rmse"] == 1
    assert all(mended["scores"][name] < mended["baseline"][name] for name in ("mae", "rmse", "mape"))
    assert mended["scores"]["direction"] > mended["baseline"]["direction"]


def test_uneven_errors_raise_rmse():
    even, uneven = work(**EVEN), work(**UNEVEN)
    assert (column(even, "error"), column(uneven, "error")) == ([2, 2, 2], [0, 6, 0])
    assert even["scores"]["mae"] == uneven["scores"]["mae"] == even["scores"]["rmse"] == 2
    assert round(uneven["scores"]["rmse"], 3) == 3.464


def test_mape_misleads_on_celsius():
    celsius, _, kelvin = metrics.degrees(7)["units"]
    assert (round(celsius["mape"], 1), round(kelvin["mape"], 1)) == (5.6, 0.5)
    assert celsius["mae"] == pytest.approx(kelvin["mae"])
    february = metrics.degrees(int(FEBRUARY["month"]))["units"][0]
    assert (round(february["mae"], 1), round(february["mape"])) == (2.5, 147)
    january = metrics.degrees(int(JANUARY["month"]))["units"][0]
    assert january["mape"] is None
    assert january["zeros"] > 0


def test_every_month_fits_the_charts_fixed_axis():
    assert all(-10 <= value <= 32 for month in range(1, 13) for value in metrics.degrees(month)["actual"])


@given(tables, st.sampled_from([1, 1000]))
def test_the_rows_add_up_to_the_scores(rows, scale):
    sheet = metrics.work(rows, scale)
    json.dumps(sheet, allow_nan=False)
    scores, moved = sheet["scores"], len(rows) - sheet["flat"]
    assert scores["mae"] == pytest.approx(sum(column(sheet, "error")) / len(rows))
    assert scores["rmse"] ** 2 == pytest.approx(sum(column(sheet, "squared")) / len(rows))
    assert scores["rmse"] >= scores["mae"] * (1 - 1e-12)
    assert scores["mape"] == (None if sheet["zeros"] else pytest.approx(sum(column(sheet, "percent")) / len(rows)))
    assert scores["direction"] == (pytest.approx(sheet["hits"] / moved) if moved else None)


@pytest.mark.parametrize(("rows", "code"), [([], "series.empty"), ([(1, 1e-320, 5)], "series.too_small")])
def test_a_table_that_cannot_be_scored_is_refused(rows, code):
    with pytest.raises(Refusal) as refused:
        metrics.work(rows)
    assert refused.value.code == code
