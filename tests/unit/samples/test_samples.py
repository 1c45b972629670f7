import numpy as np
import pytest

from gatelab.errors import Refusal
from gatelab.messages import word
from gatelab.samples import CREDITS, load_sample
from gatelab.samples.generated import generate, random_walk


@pytest.mark.parametrize(
    ("name", "rows", "step", "first"),
    [
        ("airline", 144, "month", 112),
        ("co2", 664, "month", 319.44),
        ("seattle", 1461, "day", 12.8),
        ("jfk", 364, "day", 2.7),
        ("dust", 360, "day", 16.71),
    ],
)
def test_samples_are_whole(name, rows, step, first):
    series = load_sample(name)
    assert (len(series), series.step, series.target[0]) == (rows, step, first)
    assert np.isfinite(series.values).all()


@pytest.mark.parametrize("name", CREDITS)
def test_samples_and_their_columns_have_words(name):
    for key in (name, f"{name}_about", *load_sample(name).columns):
        assert word(f"samples.{key}", {}, "ko")


def test_generated_ingredients_add_up():
    assert generate(length=5, season=2, period=4, trend=1, noise=0).target.tolist() == [100, 103, 102, 101, 104]
    assert np.diff(random_walk(4000).target).std() == pytest.approx(1, abs=0.05)


def test_impossible_requests_are_refused():
    with pytest.raises(Refusal, match="period"):
        generate(period=0)
    with pytest.raises(Refusal, match="no sample"):
        load_sample("moon")
