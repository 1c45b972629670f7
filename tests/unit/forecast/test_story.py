import csv
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.forecast import Settings, apply, figure, finish, forecast, steps_until
from gatelab.forecast.asking import figure_of_rows
from gatelab.forecast.findings import number, times
from gatelab.forecast.looking import errors_by_group, errors_on, look
from gatelab.forecast.predictions import predictions_csv
from gatelab.forecast.story import story, worded
from gatelab.forecast.summary import summarize
from gatelab.forecast.use import choices_for
from gatelab.tables import DataFile, Reader
from unit.forecast.invented import dated, noise, shifting_days


def run(series, ahead, **chosen):
    return finish(forecast(series, Settings(**{"steps": 50, "units": 4, "window": 3} | chosen), ahead))


def names(findings):
    return [found["code"].removeprefix("forecast.") for found in findings]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(0, 999), st.sampled_from(["1900", "2000-01", "2020-01-01"]), st.integers(30, 200), st.data())
def test_headline_table_and_csv_hold_the_same_numbers(seed, start, count, data):
    values = data.draw(st.sampled_from([np.cumsum, np.exp, np.sin]))(noise(count, seed)) * 10.0 ** (seed % 7 - 2)
    ahead, horizon = data.draw(st.integers(1, 30)), data.draw(st.integers(1, 3))
    result = run(dated(values, start), ahead, horizon=horizon, transform=data.draw(st.sampled_from([None, "alone"])))
    if data.draw(st.booleans()):
        result = finish(apply(result.model, dated(values[::-1], start), ahead=ahead))
    summary = summarize(result)
    head, *rows = csv.reader(predictions_csv(result, "en")[1:].splitlines())
    points, rows = summary["future"], [row for row in rows if row[1] != "Test"]
    last = data.draw(st.integers(0, len(points) - 1))
    asked = figure(result, rows[last][0], rows[last][0])
    told = story(result, asked)

    assert len(told) == 3
    assert all("{" not in worded(sentence, language) for sentence in told for language in ("ko", "en"))
    for key, cell in zip(("value", "low", "high"), (rows[last][3], *rows[last][-2:]), strict=True):
        assert asked[key] == points[last][key] == (float(cell) if cell else None)
        assert told[0]["values"].get(key) == (number(float(cell)) if cell else None)
    first = data.draw(st.integers(0, last))
    total = sum(float(row[head.index("Model")]) for row in rows[first : last + 1])
    assert figure(result, rows[first][0], rows[last][0], "sum")["value"] == pytest.approx(total)

    leads, curves = summary["by_distance"]["leads"], summary["by_distance"]["mae"]
    for name, curve in curves.items():
        scores = summary["test"] if name == "network" else summary["baselines"][name]
        assert curve[leads.index(horizon)] == pytest.approx(scores["mae"])
    for quoted in (sentence["values"] for sentence in told if "ratio" in sentence["values"]):
        at = leads.index(quoted["lead"])
        if (rival := quoted.get("method", "trend_season")) not in ("linear", "seasonal"):
            assert quoted["ratio"] == times(curves["network"][at] / curves[rival][at])


def test_the_story_says_where_the_network_helps_and_where_it_does_not():
    cause = noise(500, 1)
    result = run(dated({"value": np.roll(cause, 1) + 0.3 * noise(500), "cause": cause}, "1500"), 60, rate=0.05)
    near, far = story(result), story(result, figure(result, "2059", "2059"))
    assert names(near)[:2] == ["one_banded", "part_used"]
    assert near[2]["values"]["method"] == "linear"  # the cause is linear, so this is the rival to beat
    assert names(far)[1] == "part_near"
    assert far[1]["values"]["ratio"] == near[1]["values"]["ratio"] < "0.6"
    curves = summarize(result)["by_distance"]["mae"]
    assert curves["network"][-1] == curves["trend_season"][-1]


def test_the_error_at_each_distance_is_that_of_the_same_target_times():
    result = run(dated(np.arange(200.0) ** 2), 0)
    curve = summarize(result)["by_distance"]
    times_tested = np.arange(160, 200)
    assert curve["mae"]["last_value"] == [np.mean(times_tested**2 - (times_tested - k) ** 2) for k in curve["leads"]]


@pytest.mark.parametrize(("days", "ahead", "warned"), [(365, 213, True), (365, 14, False), (800, 213, False)])
def test_a_far_forecast_from_one_year_says_that_it_knows_no_seasons(days, ahead, warned):
    result = run(dated(12 - 14 * np.cos(np.arange(days) / 58.1) + noise(days), "2023-01-01"), ahead, steps=1)
    assert (names(story(result))[-1] == "no_year") == warned


def test_a_season_that_changes_shape_is_followed():
    result = run(shifting_days(1200), 0, steps=1)
    method, periods = result.model.trend_season, result.problem.periods
    rigid = replace(method, cycles=tuple(replace(cycle, rate=0) for cycle in method.cycles))
    ends, day = np.arange(960, 1176), np.array([24])
    adapting, fixed = (
        np.abs(finish(one.follow(periods.target, periods.clock)).forecast(ends, day) - periods.later(ends, day)).mean()
        for one in (method, rigid)
    )
    assert adapting < 0.75 * fixed


def test_following_a_long_series_yields_as_it_goes():
    method, values = run(shifting_days(), 0, steps=1).model.trend_season, noise(20_000)
    assert sum(1 for _ in method.follow(values, np.arange(len(values)) / 24)) >= 20


def test_a_loaded_model_keeps_its_own_season_however_far_it_is_asked():
    seasons = 12 - 14 * np.cos(np.arange(1500) / 58.13) + noise(1500)
    year_round = dated(seasons, "2020-01-01")
    summer = year_round.part(slice(1280, 1330))
    result = finish(apply(run(year_round, 0).model, summer, ahead=145))
    assert result.future.values[-1] < 3  # mid January
    assert "future_own" in names(result.future_findings)


def file_of_days():
    days = np.datetime64("2000-01-01") + np.arange(7400).astype("m8[D]")
    rows = (f"{day},{value:.2f},{'rain' if value > 1 else 'dry'}" for day, value in zip(days, noise(7400), strict=True))
    return DataFile("\n".join(["date,heat,sky", *rows]).encode())


def test_a_model_with_a_category_and_a_weekday_reads_its_own_file():
    file = file_of_days()
    trained = run(Reader(file, {"value": "heat", "inputs": ["sky"], "calendar": ["weekday"]}).series, 0, steps=1)
    loaded = finish(apply(trained.model, Reader(file, choices_for(trained.model, {})).series, ahead=0))
    assert trained.model.columns == ("heat", "sky=rain", "sin(weekday)", "cos(weekday)")
    assert loaded.test.scores() == trained.test.scores()


def test_a_summer_model_on_winters_is_remarked_on():
    file = file_of_days()
    model = run(Reader(file, {"value": "heat", "months": [6, 7, 8], "every": "year"}).series, 0).model
    for own, remarked in (({}, False), ({"months": [1, 2, 12], "every": "year"}, True)):
        result = finish(apply(model, Reader(file, choices_for(model, own)).series))
        assert ("other_months" in names(story(result))) == remarked


def test_a_model_that_knew_no_negative_value_forecasts_them_for_data_that_has_them():
    model = run(dated(20 + noise(100)), 0).model
    assert model.never_negative
    assert (finish(apply(model, dated(noise(100) - 20), ahead=3)).future.values < -10).all()


def test_a_winter_is_asked_for_by_its_months_or_by_the_year_it_begins():
    series = Reader(file_of_days(), {"value": "heat", "months": [1, 2, 12], "every": "year"}).series
    result = run(series, steps_until(series, "2030"))
    for span in (("2029-12", "2030-02"), ("2030-01", "2030-01"), ("2029", "2029")):
        asked = figure(result, *span)
        assert (asked["last"][:4], asked["steps"]) == ("2029", 1)


def test_a_story_doubts_the_band_only_of_an_answer_that_has_one():
    result = run(dated(noise(100) * np.where(np.arange(100) < 80, 1, 30)), 200)
    near, far = (figure_of_rows(result, np.array([row])) for row in (100, 299))
    assert names(story(result, near))[::2] == ["one_banded", "band_poor"]
    assert names(story(result, far))[0] == "one_unbanded"
    assert "band_poor" not in names(story(result, far))


def test_an_untrained_network_is_not_blamed_for_a_forecast_beyond_its_reach():
    result = run(dated(noise(100)), 40, transform="plain", steps=1, rate=1e-6)
    assert not result.learned
    near, far = (figure_of_rows(result, np.array([row])) for row in (100, 139))
    assert [names(story(result, asked))[1] for asked in (near, far)] == ["untrained_alone", "part_alone_near"]


def test_looking_gives_profiles_years_and_relations():
    hours = np.arange(24 * 28)
    found = look(dated({"value": hours % 24, "twice": 2 * (hours % 24), "flat": 0 * hours}, "2023-12-18T00"))
    by_hour, by_weekday, by_month = found["profiles"]
    assert by_hour["groups"] == by_hour["lines"]["mean"] == list(range(24))
    assert (by_weekday["counts"], by_month["groups"]) == ([96] * 7, [1, 12])
    assert found["years"]["lines"] == {"2023": [None, 11.5], "2024": [11.5, None]}
    assert [relation["correlation"] for relation in found["relations"]] == [pytest.approx(1), None]
    assert all(x == pytest.approx(2 * y) for x, y in found["relations"][0]["means"])
    assert look(dated(noise(30), "1990")) == {"profiles": [], "years": None, "relations": []}


def test_errors_are_split_by_group_and_by_picked_rows():
    sunday = np.arange(700) % 7 == 6
    data = dated({"value": noise(700) * np.where(sunday, 9, 1), "rain": 1.0 * sunday}, "2024-01-01")
    result = run(dated(data.target, "2024-01-01"), 0, steps=1)
    by_weekday, split = errors_by_group(result)[0], errors_on(result, data, "rain", "above", 0)
    errors = by_weekday["lines"]["network"]
    assert np.average(errors, weights=by_weekday["counts"]) == pytest.approx(result.test.scores()["mae"])
    assert split["picked"]["mae"]["network"] == errors[6] > 3 * split["rest"]["mae"]["network"]
    assert (split["picked"]["count"], split["rest"]["count"]) == (20, 120)
