"""What the forecast lesson says of its samples, beyond the one seed that its predictions run."""

import pytest

from gatelab.forecast import Settings, finish, forecast
from gatelab.samples import load_sample
from gatelab.samples.generated import random_walk
from gatelab.timeseries import TimeSeries

pytestmark = pytest.mark.pyodide_only


def run(name, **settings):
    table = load_sample(name)
    return finish(forecast(TimeSeries({table.name: table.target}, table.times), Settings(**settings), ahead=0))


def ratio(result):
    return result.test.scores()["mae"] / result.test.scores("last_value")["mae"]


@pytest.mark.parametrize(
    ("name", "transform", "least", "bound", "said"),
    [
        ("airline", None, 0, 0.5, {"better"}),
        ("airline", "alone", 0, 0.5, {"better", "linear_wins"}),
        ("co2", None, 0, 0.35, {"better"}),
        ("co2", "change", 0, 0.35, {"better"}),
        ("seattle", "alone", 0.95, 1, {"delayed_copy"}),
    ],
)
def test_the_median_of_five_seeds_beats_the_last_value(name, transform, least, bound, said):
    below = 0
    for seed in range(5):
        result = run(name, transform=transform, seed=seed)
        below += ratio(result) < bound
        if seed == 0:  # the run that a student sees first
            assert least < ratio(result) < bound
            assert {f"forecast.{code}" for code in said} <= {found["code"] for found in result.findings}
        if below == 3:  # three of five below the bound put the median there
            break
    assert below == 3


def test_plain_scaling_loses_to_the_last_value_on_a_trend():
    assert ratio(run("co2", transform="plain")) > 1


@pytest.mark.parametrize(("seed", "units"), [(0, 16), (1, 32)])
def test_a_random_walk_is_not_beaten(seed, units):
    result = finish(forecast(random_walk(seed=seed), Settings(units=units), ahead=0))
    assert result.findings[0]["code"] in ("forecast.no_better", "forecast.worse")
