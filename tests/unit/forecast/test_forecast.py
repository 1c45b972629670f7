import dataclasses

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gatelab import mae, make_windows
from gatelab.errors import Refusal
from gatelab.forecast import Settings, finish, forecast, model_file
from gatelab.forecast.defaults import complete, find_season
from gatelab.forecast.problem import Periods, Problem
from gatelab.messages import word
from gatelab.samples import load_sample
from gatelab.samples.generated import generate, random_walk
from gatelab.timeseries import TimeSeries

WAVE = generate(length=120, trend=0.2).target


def undated(values):
    return TimeSeries.of({"value": values})


def run(series, **chosen):
    return finish(forecast(series, Settings(**{"steps": 20, "units": 4, **chosen})))


def codes(result):
    for found in result.findings:
        assert all(word(found["code"], found["values"], language) for language in ("ko", "en"))
    return [found["code"].removeprefix("forecast.") for found in result.findings]


@pytest.mark.parametrize("horizon", [1, 5])
@pytest.mark.parametrize("name", ["airline", "jfk"])
def test_nothing_leaks_from_the_test_period(name, horizon):
    series = load_sample(name)
    honest = run(series, horizon=horizon, steps=40)
    start = honest.problem.periods.split.test.start
    assert honest.test.rows.tolist() == list(range(start, len(series)))
    wild = np.random.default_rng(0).normal(0, 1e6, len(series) - start)
    columns = {name: np.concatenate([column[:start], wild]) for name, column in series.columns.items()}
    changed = run(TimeSeries(columns, series.times), horizon=horizon, steps=40)

    assert honest.history.best_step > 0
    assert model_file.dumps(changed.model) == model_file.dumps(honest.model)  # weights, scalers and choices
    assert (changed.history, changed.season, changed.direction) == (honest.history, honest.season, honest.direction)
    for method in honest.validation.forecasts:
        assert changed.validation.scores(method) == honest.validation.scores(method)
    assert changed.test.scores()["mae"] > 100 * honest.test.scores()["mae"]


def test_the_band_does_not_see_the_test_period():
    results = [run(undated(np.concatenate([WAVE[:96], end]))) for end in (WAVE[96:], -WAVE[96:])]
    np.testing.assert_allclose(*(result.future.high - result.future.low for result in results))


def test_scaling_is_fitted_to_the_training_period():
    result = run(undated(np.arange(100.0)), transform="plain", window=1)
    assert result.model.encoding.inputs.mean.tolist() == [np.arange(64).mean()]


def test_the_model_predicts_in_original_units_and_baselines_share_its_rows():
    series = load_sample("airline")
    result = run(series, horizon=3)
    x, y = (part[-29:] for part in make_windows(series.target, result.model.window, 3))
    assert result.test.scores()["mae"] == pytest.approx(mae(y, result.model.predict(x)))
    assert result.test.scores("last_value")["mae"] == mae(y, x[:, -1])
    assert result.test.scores("seasonal")["mae"] == mae(y, series.target[-41:-12])


def test_the_seasonal_baseline_counts_calendar_steps():
    months = np.delete(np.arange(120), 100)
    result = run(TimeSeries.of({"value": months % 12}, np.datetime64("2000-01") + months.astype("m8[M]")))
    wrong = result.test.rows[result.test.forecasts["seasonal"] != result.test.actual]
    assert months[wrong].tolist() == [112]  # its value of a year before is the absent one


def test_early_stopping_keeps_the_best_weights():
    result = run(undated(np.random.default_rng(0).normal(size=150)), steps=2000, units=16, window=6)
    checks, encoding = result.history.checks, result.model.encoding
    assert checks[-1]["step"] == result.history.best_step + 400
    kept = (result.validation.scores()["rmse"] / encoding.label.spread[0]) ** 2
    assert kept == pytest.approx(min(check["validation"] for check in checks), rel=1e-4)
    assert "overfitted" in codes(result)


def test_a_high_rate_is_called_diverged():
    assert "diverged" in codes(run(undated(WAVE), rate=100))


def test_the_future_is_rolled_forward_and_its_band_widens_on_a_walk():
    series = random_walk(1500)
    result = run(series)
    future, window = result.future, series.target[-result.model.window :]
    assert future.leads.tolist() == list(range(1, 25))
    assert future.values[1] == pytest.approx(result.model.predict([[*window[1:], future.values[0]]])[0])
    assert future.high[0] - future.values[0] == pytest.approx(1.28, rel=0.15)  # 80% of a normal step
    assert future.high[-1] - future.low[-1] > 2.5 * (future.high[0] - future.low[0])


def test_the_future_ends_at_the_horizon_when_it_cannot_be_fed_back():
    assert run(load_sample("jfk")).future.leads.tolist() == [1]
    result = run(undated(WAVE), horizon=3, window=5)
    assert result.future.leads.tolist() == [1, 2, 3]
    np.testing.assert_allclose(result.future.values, result.model.predict([WAVE[-7:-2], WAVE[-6:-1], WAVE[-5:]]))


@given(st.sets(st.integers(0, 78), max_size=4), st.integers(1, 79), st.integers(1, 3), st.integers(1, 3))
def test_exactly_the_unbroken_windows_are_used(blanks, gap, window, horizon):
    values, days = np.arange(80.0), np.arange(80) + 30 * (np.arange(80) >= gap)
    values[list(blanks)] = np.nan
    periods = Periods(TimeSeries.of({"value": values}, np.datetime64("2020-01-01") + days.astype("m8[D]")))
    used = np.concatenate([periods.ends(period, window, horizon) for period in periods.split])
    assert used.tolist() == [
        end
        for end in range(window - 1, 80 - horizon)
        if not blanks & {*range(end - window + 1, end + 1), end + horizon}
        and not end - window + 1 < gap <= end + horizon
    ]


def test_a_blank_in_the_last_window_is_named():
    result = run(undated([*WAVE[:-2], np.nan, WAVE[-1], np.nan]))
    assert {"no_future", "left_out"} <= set(codes(result))


@pytest.mark.parametrize(
    ("name", "window", "transform"), [("airline", 13, "log_change"), ("co2", 13, "change"), ("dust", 14, "plain")]
)
def test_the_default_rule(name, window, transform):
    chosen = complete(Settings(), Periods(load_sample(name)))
    assert (chosen.window, chosen.transform) == (window, transform)


@pytest.mark.parametrize("period", [3, 7, 24, 50])
@pytest.mark.parametrize(("noise", "trend"), [(0, 0), (1, 0), (0.2, 1), (5, 0)])
def test_a_season_is_found_in_undated_values(period, noise, trend):
    found = find_season(Periods(generate(length=1000, period=period, noise=noise, trend=trend)))
    assert found == pytest.approx(period, rel=0.05)


def test_the_default_window_shrinks_between_blanks():
    values = np.where(np.arange(120) % 10 == 9, np.nan, WAVE)
    assert 2 < run(undated(values)).model.window < 9


def test_unit_and_sign_do_not_matter():
    plain = run(undated(WAVE), transform="change").test.scores()["mae"]
    assert run(undated(WAVE * 1e12), transform="change").test.scores()["mae"] == pytest.approx(plain * 1e12, rel=1e-3)
    negative = run(undated(WAVE - 500), transform="change")
    assert negative.test.scores()["mae"] == pytest.approx(plain, rel=1e-3)
    assert "mape_unsuitable" in codes(negative)


def test_zeros_leave_mape_undefined():
    result = run(undated(np.maximum(generate(length=120).target - 100, 0)))
    assert result.test.scores()["mape"] is None
    assert "mape_undefined" in codes(result)


def test_ten_points_run_with_a_warning():
    result = run(undated([3, 1, 4, 1, 5, 9, 2, 6, 5, 3]))
    assert result.test.actual.tolist() == [5, 3]
    assert {"no_better", "little_data"} <= set(codes(result))


@pytest.mark.parametrize(
    ("values", "chosen", "code"),
    [
        ([7] * 50, {}, "forecast.constant"),
        ([0] * 50, {}, "forecast.constant"),
        ([], {}, "forecast.too_few"),
        ([1, 2, 3], {}, "forecast.too_few"),
        (WAVE, {"window": 150}, "windows.too_short"),
        (WAVE, {"window": 100}, "forecast.short_training"),
        (WAVE, {"horizon": 100}, "forecast.short_training"),
        (WAVE, {"window": 0}, "forecast.bad_window"),
        (WAVE, {"seed": -1}, "forecast.bad_seed"),
        (WAVE - 500, {"transform": "log_change"}, "forecast.log_needs_positive"),
        (WAVE * 1e200, {}, "forecast.too_large"),
        (np.where(np.arange(120) % 2, np.nan, WAVE), {}, "forecast.gaps"),
    ],
)
def test_refusals_name_their_cause(values, chosen, code):
    with pytest.raises(Refusal) as refusal:
        run(undated(values), **chosen)
    assert refusal.value.code == code
    assert word(code, refusal.value.values, "ko")


NUMBERS = st.floats(-1e15, 1e15) | st.floats(1e-300, 1e3) | st.sampled_from([0.0, 1.0, np.nan])


@settings(max_examples=60)
@example([(value, 0) for value in (0, 0, 0, 0, 0, 1, 4, 2e-308)], 1, 1)
@example([(value, 0) for value in (1e-90, 1e-70, 1e-50, 1e-30, 1e-9, 1, -1e90, -1e99)], 1, 1)
@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=8, max_size=40), st.integers(1, 2), st.integers(1, 3))
def test_any_numbers_give_finite_results_or_a_refusal(rows, columns, horizon):
    series = TimeSeries.of(dict(zip("ab"[:columns], np.array(rows).T, strict=False)))
    try:
        result = run(series, steps=2, horizon=horizon)
    except Refusal as refusal:
        assert refusal.code.startswith(("forecast.", "windows."))
        return
    assert all(np.isfinite(result.test.scores(name)["rmse"]) for name in result.test.forecasts)
    assert np.isfinite(dataclasses.astuple(result.future)).all()
    assert codes(result)


@given(st.lists(st.floats(-1e3, 1e3), min_size=1, max_size=5))
def test_the_logarithm_is_undone_below_its_floor_too(values):
    encoding = LOGGED.model.encoding
    np.testing.assert_allclose(encoding.value(encoding.level(np.array(values))), values, atol=1e-9)


LOGGED = run(load_sample("airline"), steps=1)


def test_periods_are_in_order():
    problem = Problem.of(Periods(undated(WAVE)), 4, 3)
    assert [(ends[0] + 3, ends[-1] + 3) for ends in (problem.train, problem.validation, problem.test)] == [
        (6, 77),
        (78, 95),
        (96, 119),
    ]
