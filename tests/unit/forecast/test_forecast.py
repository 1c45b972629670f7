import json

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gatelab import mae, make_windows
from gatelab.errors import Refusal
from gatelab.forecast import Settings, finish, forecast, model_file
from gatelab.forecast.defaults import complete
from gatelab.forecast.fitting import Examples
from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.problem import Periods, Problem
from gatelab.forecast.summary import summarize
from gatelab.messages import word
from gatelab.samples import load_sample
from gatelab.samples.generated import generate, random_walk
from gatelab.timeseries import TimeSeries
from unit.forecast.invented import noise, shifting_days

WAVE = generate(length=120, trend=0.2).target


def undated(values):
    return TimeSeries.of({"value": values})


def run(series, ahead=0, **chosen):
    return finish(forecast(series, Settings(**{"steps": 20, "units": 4, **chosen}), ahead))


def codes(result):
    findings = result.findings + result.future_findings
    for found in findings:
        assert all(word(found["code"], found["values"], language) for language in ("ko", "en"))
    return [found["code"].removeprefix("forecast.") for found in findings]


@pytest.mark.parametrize("transform", ["trend_season", "alone"])
@pytest.mark.parametrize(("name", "horizon"), [("airline", 1), ("airline", 5), ("jfk", 1), ("hours", 5)])
def test_nothing_leaks_from_the_test_period(name, horizon, transform):
    series = shifting_days() if name == "hours" else load_sample(name)
    chosen = {"horizon": horizon, "steps": 50, "rate": 0.03, "transform": transform}
    if name == "airline":  # trend and season leave so little of it that training needs a cause to find
        cause = noise(len(series))
        series = TimeSeries(
            {"value": series.target * (1 + 0.1 * np.roll(cause, horizon)), "cause": cause}, series.times
        )
    honest = run(series, 3, **chosen)
    start = honest.problem.periods.split.test.start
    assert honest.test.rows.tolist() == list(range(start, len(series)))
    wild = np.random.default_rng(0).normal(0, 1e6, len(series) - start)
    columns = {name: np.concatenate([column[:start], wild]) for name, column in series.columns.items()}
    changed = run(TimeSeries(columns, series.times), 3, **chosen)

    assert honest.learned  # the weights compared are trained ones
    assert model_file.dumps(changed.model) == model_file.dumps(honest.model)  # weights, season, scalers and choices
    assert changed.verdicts["best_simple"]["against"] == honest.verdicts["best_simple"]["against"]
    assert (changed.history, changed.season, changed.direction) == (honest.history, honest.season, honest.direction)
    for method in honest.validation.forecasts:
        assert changed.validation.scores(method) == honest.validation.scores(method)
    assert changed.test.scores()["mae"] > 100 * honest.test.scores()["mae"]


@pytest.mark.parametrize("series", [load_sample("jfk"), shifting_days()])
def test_each_test_forecast_uses_nothing_after_its_window(series):
    later = {name: np.concatenate([column[:-20], column[-20:] + 50]) for name, column in series.columns.items()}
    honest, changed = run(series, horizon=2), run(TimeSeries(later, series.times), horizon=2)
    for method, values in honest.test.forecasts.items():
        np.testing.assert_allclose(changed.test.forecasts[method][:-18], values[:-18], rtol=1e-9)
    assert changed.test.forecasts["network"][-18] != honest.test.forecasts["network"][-18]


def test_scaling_is_fitted_to_the_training_period():
    result = run(undated(np.arange(100.0)), transform="plain", window=1)
    assert result.model.encoding.inputs.mean.tolist() == [np.arange(64).mean()]


def test_the_model_predicts_in_original_units_and_baselines_share_its_rows():
    series = load_sample("airline")
    result = run(series, horizon=3, transform="alone")
    x, y = (part[-29:] for part in make_windows(series.target, result.model.window, 3))
    assert result.test.scores()["mae"] == pytest.approx(mae(y, result.model.predict(x)))
    assert result.test.scores("last_value")["mae"] == mae(y, x[:, -1])
    assert result.test.scores("seasonal")["mae"] == mae(y, series.target[-41:-12])


def test_the_seasonal_baseline_counts_calendar_steps():
    months = np.delete(np.arange(120), 100)
    result = run(TimeSeries.of({"value": months % 12}, np.datetime64("2000-01") + months.astype("m8[M]")))
    unknown = np.isnan(result.test.forecasts["seasonal"])
    assert months[result.test.rows[unknown]].tolist() == [112]  # its value of a year before is the absent one
    assert result.test.scores("seasonal")["mae"] == 0
    assert "seasonal_partly" in codes(result)


def test_early_stopping_keeps_the_best_weights():
    result = run(
        undated(WAVE[:120] + np.random.default_rng(0).normal(0, 10, 120)),
        steps=2000,
        units=16,
        window=6,
        transform="plain",
    )
    checks, problem = result.history.checks, result.problem
    validation = Examples(problem, result.table, problem.validation, problem.periods.split.validation.stop)
    assert checks[-1]["step"] == result.history.best_step + 400
    kept = result.model.network.loss(validation.batch(validation.ends))
    assert kept == pytest.approx(min(check["validation"] for check in checks), rel=1e-4)
    assert "overfitted" in codes(result)


def test_a_high_rate_is_called_diverged():
    assert "diverged" in codes(run(undated(WAVE), 3, rate=100, transform="alone"))


def test_the_default_predicts_from_bare_windows_nearly_as_from_the_whole_series():
    series = load_sample("airline")
    result = run(series)
    x, y = (part[-29:] for part in make_windows(series.target, result.model.window))
    assert mae(y, result.model.predict(x)) == pytest.approx(result.test.scores()["mae"], rel=0.1)


def test_a_network_that_learns_nothing_leaves_trend_and_season_and_says_so():
    result = run(undated(WAVE), rate=1e-6)
    np.testing.assert_array_equal(result.test.forecasts["network"], result.test.forecasts["trend_season"])
    assert (result.learned, summarize(result)["network_share"]["correction"]) == (False, 0)
    assert "untrained" in codes(result)
    assert {"untrained_alone", "overfitted"} & set(codes(run(undated(WAVE), rate=1e-6, transform="alone"))) == {
        "untrained_alone"
    }


def test_the_networks_share_is_stated():
    result = run(load_sample("jfk"), steps=100, units=16)
    share = summarize(result)["network_share"]
    assert share["mae_with"] == result.test.scores()["mae"] < 0.95 * share["mae_without"]
    assert "share" in codes(result)


def test_a_large_gain_at_a_long_horizon_is_better():
    months = np.arange(130)
    result = run(undated(12 - 14 * np.cos(months * np.pi / 6) + np.random.default_rng(0).normal(size=130)), horizon=6)
    assert codes(result)[0] == "better"


def test_a_large_loss_is_worse():
    assert codes(run(load_sample("co2"), transform="plain"))[0] == "worse"


def test_mostly_zeros_get_no_direction_score_and_lose_to_the_median():
    rng = np.random.default_rng(0)
    result = run(undated(rng.integers(3, 9, 400) * (rng.random(400) < 0.15)))
    assert result.test.scores()["direction_accuracy"] is None
    assert (result.verdicts["best_simple"]["against"], result.verdicts["best_simple"]["answer"]) == ("median", "worse")
    assert {"often_flat", "median_wins", "simple_worse"} <= set(codes(result))


def test_luck_is_seldom_called_better_on_random_walks():
    said = [codes(run(random_walk(150, seed), window=4, steps=25, horizon=1 + seed % 3))[0] for seed in range(40)]
    assert said.count("better") <= 2


def test_the_worst_misses_name_a_spike_in_any_period():
    values = WAVE.copy()
    values[[30, 110]] += 400, 200
    worst = summarize(run(undated(values)))["worst"]
    assert len(worst) == 10
    assert (worst[0]["time"], worst[0]["period"]) == ("31", "train")
    assert ("111", "test") in [(miss["time"], miss["period"]) for miss in worst[:4]]


def test_a_gradient_summed_over_pieces_trains_the_same(monkeypatch):
    whole = run(undated(WAVE), transform="change").model.network.weights()
    monkeypatch.setattr("gatelab.forecast.fitting.WORK_AT_ONCE", 20_000)
    for name, weights in run(undated(WAVE), transform="change").model.network.weights().items():
        np.testing.assert_allclose(weights, whole[name], atol=1e-4)


def test_examples_that_are_too_many_to_keep_train_the_same(monkeypatch):
    kept = run(shifting_days(), steps=60, rate=0.03)
    monkeypatch.setattr("gatelab.forecast.fitting.MOST_KEPT", 0)
    assert kept.learned
    assert model_file.dumps(run(shifting_days(), steps=60, rate=0.03).model) == model_file.dumps(kept.model)


@given(st.sets(st.integers(0, 78), max_size=4), st.integers(1, 79), st.integers(1, 3), st.integers(1, 3))
def test_exactly_the_complete_windows_are_used(blanks, gap, window, horizon):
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
    result = run(undated([*WAVE[:-2], np.nan, WAVE[-1], np.nan]), 3)
    assert {"future_gap", "left_out"} <= set(codes(result))
    assert result.future.values.tolist() == result.future.baseline.tolist()


@pytest.mark.parametrize(
    ("name", "window", "transform"), [("airline", 13, "log_change"), ("co2", 13, "change"), ("dust", 14, "plain")]
)
def test_the_rule_for_a_network_alone(name, window, transform):
    chosen = complete(Settings(transform="alone"), Periods(load_sample(name)))
    assert (chosen.window, chosen.transform) == (window, transform)


@pytest.mark.parametrize("period", [3, 7, 24, 50])
@pytest.mark.parametrize(("noise", "trend"), [(0, 0), (1, 0), (0.2, 1), (5, 0)])
def test_a_season_is_found_in_undated_values(period, noise, trend):
    found = Periods(generate(length=1000, period=period, noise=noise, trend=trend)).found_season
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
    assert {"no_better", "few_samples", "little_data"} <= set(codes(result))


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


@settings(max_examples=40)
@example([(value, 0) for value in (0, 0, 0, 0, 0, 1, 4, 2e-308)], 1, 1)
@example([(value, 0) for value in (1e-90, 1e-70, 1e-50, 1e-30, 1e-9, 1, -1e90, -1e99)], 1, 1)
@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=8, max_size=40), st.integers(1, 2), st.integers(1, 3))
def test_any_numbers_give_finite_results_or_a_refusal(rows, columns, horizon):
    series = TimeSeries.of(dict(zip("ab"[:columns], np.array(rows).T, strict=False)))
    try:
        result = run(series, 4, steps=2, horizon=horizon)
    except Refusal as refusal:
        assert refusal.code.startswith(("forecast.", "windows."))
        return
    assert all(np.isfinite(result.test.scores(name)["rmse"]) for name in result.test.forecasts)
    assert json.dumps(summarize(result), allow_nan=False)
    assert model_file.dumps(model_file.loads(model_file.dumps(result.model))) == model_file.dumps(result.model)
    assert codes(result)


@given(st.lists(st.floats(-1e3, 1e3), min_size=1, max_size=5))
def test_the_logarithm_is_undone_below_its_floor_too(values):
    logarithm = Logarithm(floor=52)
    np.testing.assert_allclose(logarithm.value(logarithm.level(np.array(values))), values, atol=1e-9)


def test_periods_are_in_order():
    problem = Problem.of(Periods(undated(WAVE)), 4, 3)
    assert [(ends[0] + 3, ends[-1] + 3) for ends in (problem.train, problem.validation, problem.test)] == [
        (6, 77),
        (78, 95),
        (96, 119),
    ]
