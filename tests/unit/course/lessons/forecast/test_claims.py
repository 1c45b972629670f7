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
    ("name", "least", "bound", "said"),
    [
        ("airline", 0, 0.5, {"better", "linear_wins"}),
        ("co2", 0, 0.35, {"better"}),
        ("seattle", 0.95, 1, {"delayed_copy"}),
    ],
)
def test_the_median_of_five_seeds_beats_the_last_value(name, least, bound, said):
    below = 0
    for seed in range(5):
        result = default_run(name, seed)
        ratio = result.test.scores()["mae"] / result.test.scores("last_value")["mae"]
        below += ratio < bound
        if seed == 0:  # the run that a student sees first
            assert least < ratio < bound
            assert {f"forecast.{code}" for code in said} <= {found["code"] for found in result.findings}
        if below == 3:  # three of five below the bound put the median there
            break
    assert below == 3


def test_plain_scaling_loses_to_the_last_value_on_a_trend():
    result = finish(forecast(load_sample("co2"), Settings(transform="plain")))
    assert result.test.scores()["mae"] > result.test.scores("last_value")["mae"]


def test_the_airline_network_has_far_more_weights_than_samples():
    result = finish(forecast(load_sample("airline"), Settings(steps=1)))
    assert len(result.problem.train) == 80
    assert result.model.network.parameter_count > 1000


@pytest.mark.parametrize(("seed", "units"), [(0, 16), (1, 32)])
def test_a_random_walk_is_not_beaten(seed, units):
    result = finish(forecast(random_walk(seed=seed), Settings(units=units)))
    assert result.findings[0]["code"] == "forecast.no_better"
