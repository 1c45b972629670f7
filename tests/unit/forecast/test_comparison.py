import json

import numpy as np
import pytest

from gatelab.errors import Refusal
from gatelab.forecast import Settings, finish, forecast
from gatelab.forecast.comparison import compare, input_sets
from gatelab.forecast.findings import number
from gatelab.messages import word
from gatelab.samples.generated import random_walk
from gatelab.timeseries import TimeSeries

QUICK = Settings(window=3, units=4, steps=50, rate=0.03)


def driven(lag=1, count=400):
    """A target that follows `cause` after `lag` steps, beside a column of no use."""
    cause, useless, noise = np.random.default_rng(0).normal(size=(3, count))
    return TimeSeries.of({"target": np.roll(cause, lag) + 0.3 * noise, "cause": cause, "useless": useless})


def said(comparison):
    json.dumps(comparison, allow_nan=False)
    assert all(
        word(found["code"], found["values"], language) for found in comparison["findings"] for language in ("ko", "en")
    )
    return [found["code"].removeprefix("forecast.") for found in comparison["findings"]]


def test_the_input_that_helps_is_named():
    comparison = finish(compare(driven(), QUICK, {"inputs": input_sets(["cause", "useless"])}, 3))
    assert said(comparison)[:2] + said(comparison)[3:] == ["input_better", "input_better", "input_unclear"]
    assert comparison["findings"][0]["values"]["inputs"] == "cause"


def test_a_window_that_reaches_the_cause_wins():
    comparison = finish(compare(driven(lag=2), Settings(units=8, steps=100, rate=0.03), {"window": [1, 2]}, 3))
    assert (comparison["winner"]["window"], comparison["effects"][0]["best"]) == (2, 2)
    assert said(comparison) == ["compare_winner", "window_matters"]


def test_random_walks_seldom_have_a_winner():
    settings = Settings(window=3, units=2, steps=25, transform="change")
    winners = [
        finish(compare(random_walk(150, seed), settings, {"cell": ["rnn", "gru"]}, 2))["winner"] for seed in range(20)
    ]
    assert sum(winner is not None for winner in winners) <= 1


def test_results_come_after_every_run_and_one_seed_names_no_winner():
    so_far = [item for item in compare(driven(), QUICK, {"inputs": [[], ["cause"]]}, 2) if item]
    assert [(item["done"], item["total"]) for item in so_far] == [(1, 4), (2, 4), (3, 4), (4, 4)]
    assert [len(item["groups"][0]["runs"]) for item in so_far] == [1, 1, 2, 2]
    assert [said(item)[0] for item in so_far] == [
        "compare_early",
        "compare_one_seed",
        "compare_one_seed",
        "compare_winner",
    ]


def test_a_stopped_comparison_quotes_its_own_table():
    job = compare(driven(), QUICK, {"inputs": [[], ["cause"]]}, 3)
    stopped = next(item for item in job if item and item["done"] == 5)
    without, helped = (group["mean"] for group in stopped["groups"])
    assert stopped["findings"][1]["values"] == {"inputs": "cause", "without": number(without), "with": number(helped)}
    assert [level["mean"] for level in stopped["effects"][0]["levels"]] == [without, helped]


def test_every_group_is_scored_on_the_same_times():
    values = random_walk(200).target.copy()
    values[170] = np.nan
    comparison = finish(compare(TimeSeries.of({"value": values}), Settings(steps=1, rate=1e-6), {"window": [2, 10]}, 2))
    assert comparison["samples"] == 40 - 10  # the longer window holds the blank ten times
    assert [group["mean"] for group in comparison["groups"]] == pytest.approx(
        [comparison["baselines"]["trend_season"]] * 2
    )
    assert said(comparison) == ["compare_untrained"]


def test_a_groups_settings_repeat_its_first_run():
    group = finish(compare(driven(), QUICK, {"cell": ["rnn", "gru"]}, 1))["groups"][1]
    result = finish(forecast(driven(), Settings(**group["settings"]), 0))
    assert result.test.scores()["mae"] == pytest.approx(group["runs"][0]["test"], rel=1e-5)


def test_the_choice_does_not_see_the_test_period():
    series = driven()
    wild = TimeSeries.of({name: np.append(column[:320], -50 * column[320:]) for name, column in series.columns.items()})
    honest, changed = (finish(compare(one, QUICK, {"units": [1, 4]}, 2)) for one in (series, wild))
    assert [group["validation"] for group in changed["groups"]] == pytest.approx(
        [group["validation"] for group in honest["groups"]]
    )
    assert changed["chosen"]["units"] == honest["chosen"]["units"]
    assert changed["chosen"]["mean"] > 10 * honest["chosen"]["mean"]


def test_the_columns_of_one_input_go_together():
    names = ["rain", "sin(hour)", "cos(hour)", "day=off", "day=on"]
    assert input_sets(names) == [[], names[:1], names[1:3], names[3:], names]


@pytest.mark.parametrize(
    ("vary", "seeds", "code"),
    [
        ({}, 0, "bad_seeds"),
        ({"window": list(range(1, 50))}, 5, "too_many_runs"),
        ({"window": [3, 0]}, 2, "bad_window"),
        ({"inputs": [["absent"]]}, 2, "other_columns"),
    ],
)
def test_a_bad_request_is_refused_before_any_run(vary, seeds, code):
    with pytest.raises(Refusal) as refusal:
        next(item for item in compare(driven(), QUICK, vary, seeds) if item)
    assert refusal.value.code == f"forecast.{code}"
