"""What the forecast lesson says of the default settings."""

import pytest

from gatelab.forecast import Settings, finish, forecast
from gatelab.samples import load_sample
from gatelab.samples.generated import random_walk
from gatelab.timeseries import TimeSeries

pytestmark = pytest.mark.pyodide_only


def default_run(name, seed):
    table = load_sample(name)
    return finish(forecast(TimeSeries({table.name: table.target}, table.times), Settings(seed=seed)))


@pytest.mark.parametrize(
    ("name", "bound", "said"),
    [("airline", 0.5, {"better", "linear_wins"}), ("co2", 0.35, {"better"}), ("seattle", 1, {"delayed_copy"})],
)
def test_the_median_of_five_seeds_beats_the_last_value(name, bound, said):
    below = 0
    for seed in range(5):
        result = default_run(name, seed)
        below += result.test.scores()["mae"] / result.test.scores("last_value")["mae"] < bound
        if seed == 0:
            assert {f"forecast.{code}" for code in said} <= {found["code"] for found in result.findings}
        if below == 3:  # three of five below the bound put the median there
            break
    assert below == 3


def test_plain_scaling_loses_to_the_last_value_on_a_trend():
    result = finish(forecast(load_sample("co2"), Settings(transform="plain")))
    assert result.test.scores()["mae"] > result.test.scores("last_value")["mae"]


@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk_is_not_beaten(seed):
    assert finish(forecast(random_walk(seed=seed))).findings[0]["code"] == "forecast.no_better"
