import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.errors import Refusal
from gatelab.forecast import Settings, figure, finish, forecast, forecast_in_phases, look_ahead, steps_until
from gatelab.forecast.trend_season import smoothed
from gatelab.messages import word
from gatelab.samples import load_sample
from gatelab.samples.generated import random_walk
from gatelab.timeseries import TimeSeries
from unit.forecast.invented import dated, noise

QUICK = {"steps": 10, "units": 2, "window": 3}


def run(series, ahead, **chosen):
    result = finish(forecast(series, Settings(**QUICK | chosen), ahead))
    assert all(word(found["code"], found["values"], "ko") for found in result.future_findings)
    return result


def said(result):
    return {found["code"].removeprefix("forecast.") for found in result.future_findings}


@given(st.lists(st.floats(-1e3, 1e3), min_size=1, max_size=40), st.floats(0.01, 1))
def test_smoothing_is_the_weighted_mean_so_far(values, smoothing):
    expected = [
        np.average(values[: t + 1], weights=(1 - smoothing) ** np.arange(t, -1, -1.0)) for t in range(len(values))
    ]
    np.testing.assert_allclose(smoothed(np.array(values), np.array([smoothing]))[0], expected, atol=1e-8)


@pytest.mark.parametrize(
    ("start", "every", "period", "count"),
    [
        ("2000-03", 1, 12, 120),
        ("2000-03", 3, 4, 60),
        ("2020-01-01", 1, 7, 200),
        ("2020-01-01", 1, 365.25, 1500),
        ("2020-01-01T00:30", 60, 24, 400),
    ],
)
def test_a_trend_and_a_season_go_on(start, every, period, count):
    t = np.arange(count + round(period))
    truth = 10 * np.sin(2 * np.pi * t / period) + 20 * t / count - 5
    future = run(dated(truth[:count] + 0.5 * noise(count), start, every), round(period)).future
    assert np.abs(future.values - truth[count:]).mean() < 1


def test_the_future_follows_a_level_shift_in_the_test_period():
    future = run(dated(np.where(np.arange(300) < 270, 100, 16) + noise(300)), 12).future
    assert np.abs(future.values - 16).max() < 5


def test_what_was_never_negative_is_not_forecast_below_zero():
    result = run(dated(np.maximum(600 - 6 * np.arange(100) + 3 * noise(100), 0)), 30)
    assert result.future.values.min() == np.nanmin(result.future.low) == 0
    assert run(dated(300 - 6 * np.arange(100) + 3 * noise(100)), 30).future.values.max() < 0


@pytest.mark.parametrize(
    "made", [lambda seed: random_walk(212, seed).target, lambda seed: noise(212, seed)], ids=["walk", "noise"]
)
def test_the_band_holds_about_four_in_five_of_later_values(made):
    held = []
    for seed in range(30):
        values = made(seed)
        future = run(dated(values[:200]), 12, steps=1).future
        held += [(future.low <= values[200:]) & (values[200:] <= future.high)]
    assert 0.72 < np.mean(held) < 0.9


def test_a_past_error_comes_from_a_forecast_that_saw_nothing_later():
    series = load_sample("jfk")
    later = {name: np.concatenate([column[:-30], column[-30:] + 9]) for name, column in series.columns.items()}
    honest, changed = (run(one, 5, steps=100, units=16, window=14) for one in (series, TimeSeries(later, series.times)))
    past, other = honest.future.band.past, changed.future.band.past
    before = past.origins < len(series) - 35
    assert honest.future.network_reach > 0
    np.testing.assert_allclose(other.errors[before], past.errors[before], atol=1e-9)
    np.testing.assert_allclose(other.widths(len(series) - 30), past.widths(len(series) - 30))
    assert not np.allclose(other.widths(len(series)), past.widths(len(series)))


def test_a_wet_season_gets_a_wider_band():
    wet = np.arange(360) % 12 == 6
    future = run(dated(np.where(wet, 300, 20) + np.where(wet, 60, 3) * noise(360) - 100), 12).future
    assert (future.high - future.low)[6] > 4 * (future.high - future.low)[0]


def test_the_band_of_a_series_of_mostly_zeros_includes_zero():
    future = run(dated(5.0 * (noise(300) > 1)), 6).future
    assert future.low.tolist() == [0] * 6


def test_a_warm_spell_at_the_end_does_not_last_for_years():
    weather = np.convolve(noise(4000), 0.7 ** np.arange(30))[:4000]
    weather[-10:] += 5
    future = run(dated(weather, "2000-01-01"), 400).future
    assert future.values[0] > 2
    assert abs(future.values[-1]) < 0.7


def test_the_band_ends_where_the_evidence_does():
    result = run(dated(noise(60)), 100)
    assert 6 < result.future.band_reach < 30
    assert np.isnan(result.future.low).tolist() == (result.future.leads > result.future.band_reach).tolist()
    assert "band_ends" in said(result)
    assert "no_band" in said(run(dated(noise(10)), 2))


def test_looking_further_changes_neither_the_scores_nor_the_nearer_future():
    near = run(load_sample("jfk"), 3, steps=100, units=16, window=14)
    far = finish(look_ahead(near, 40))
    assert far.test is near.test
    np.testing.assert_array_equal(far.future.values[:3], near.future.values)
    assert far.future.values[0] != far.future.baseline[0]
    assert {"future_corrected", "future_rest"} <= said(far)


def test_a_network_alone_forecasts_the_future_itself():
    result = run(load_sample("airline"), 6, transform="alone", steps=200, units=8, window=13)
    assert "future_alone" in said(result)
    assert (result.future.values != result.future.baseline).all()


@pytest.mark.parametrize(("date", "steps"), [("1961", 12), ("1961-08", 8), ("1962년 3월", 15), ("1961.1.15", 1)])
def test_until_goes_to_the_end_of_what_it_names(date, steps):
    assert steps_until(load_sample("airline"), date) == steps


def test_a_figure_has_a_band_of_its_own():
    result = run(dated(noise(360)), 24)
    mean, total = (figure(result, "2031", "2031", take) for take in ("mean", "sum"))
    assert (mean["first"], mean["steps"], mean["known"]) == ("2031-01-01", 12, 0)
    assert total["value"] == pytest.approx(12 * mean["value"]) == pytest.approx(result.future.values[12:].sum())
    assert mean["high"] - mean["low"] < 0.6 * (result.future.high - result.future.low).min()  # errors partly cancel


@pytest.mark.parametrize(
    ("first", "last", "code"), [("2001", "2002", "empty"), ("2006", "2005", "empty"), ("2005", "2007", "beyond")]
)
def test_a_figure_outside_the_future_is_refused(first, last, code):
    with pytest.raises(Refusal) as refusal:
        figure(run(dated(noise(60)), 12), first, last)
    assert refusal.value.code == f"forecast.figure_{code}"


def test_every_phase_tells_how_far_it_is():
    told = [item for item in forecast_in_phases(load_sample("airline"), Settings(**QUICK)) if "phase" in item]
    assert list(dict.fromkeys(item["phase"] for item in told)) == [
        "preparing",
        "training",
        "scoring",
        "refitting",
        "band",
    ]
    assert all(0 <= item["done"] <= item["total"] for item in told)
