import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.significance import beats_all, difference, student_tails


@pytest.mark.parametrize(
    ("t", "freedom", "p"), [(12.706, 1, 0.05), (2.228, 10, 0.05), (2.750, 30, 0.01), (1.96, 1e6, 0.05), (0, 4, 1)]
)
def test_students_tails_match_the_tables(t, freedom, p):
    assert student_tails(t, freedom) == pytest.approx(p, rel=2e-3)


def share_called_better(count, horizon, ratio, trials=300):
    """Two forecasters whose errors each sum `horizon` shocks, so that neighbours overlap."""
    rng, called = np.random.default_rng(0), 0
    for _ in range(trials):
        ours, theirs = (
            np.abs(np.convolve(rng.normal(size=count + horizon - 1), np.ones(horizon), "valid")) for _ in "ab"
        )
        called += difference(ratio * ours, theirs, horizon).answer == "better"
    return called / trials


@pytest.mark.parametrize(("count", "horizon"), [(8, 1), (30, 1), (26, 6), (30, 12), (200, 12)])
def test_equals_are_called_better_at_most_one_time_in_twenty(count, horizon):
    assert share_called_better(count, horizon, 1) <= 0.05


@pytest.mark.parametrize(("count", "horizon", "ratio"), [(30, 1, 0.4), (400, 1, 0.8), (200, 6, 0.5)])
def test_a_real_gain_is_found(count, horizon, ratio):
    assert share_called_better(count, horizon, ratio, 100) > 0.8


@pytest.mark.parametrize(("count", "likeness"), [(100, 0.8), (100, 0.5), (400, 0.9), (40, 0.7)])
def test_lasting_luck_gives_a_false_verdict_about_one_time_in_twenty(count, likeness):
    shocks = np.random.default_rng(0).normal(size=(600, count + 99))
    luck = (np.convolve(row, likeness ** np.arange(100), "valid") for row in shocks)
    assert np.mean([difference(10 + one, np.full(count, 10.0), 1).p < 0.05 for one in luck]) < 0.07


def test_a_gap_that_seeds_explain_is_no_gap():
    samples = 1 + 0.01 * np.random.default_rng(0).random((3, 500))
    theirs = np.ones(500)
    assert difference(samples * [[0.7], [0.9], [1.1]], theirs).answer == "too_close"
    assert difference(samples * 0.9, theirs).answer == "better"


def test_a_steady_gap_under_one_percent_is_a_tie():
    assert difference(np.full(500, 0.995), np.ones(500)).answer == "too_close"


def test_a_winner_must_beat_each_other():
    losses = [np.full(50, loss) for loss in (1.0, 1.001, 2.0)]
    assert (beats_all(0, losses), beats_all(0, losses[::2]), beats_all(0, losses[:1])) == (False, True, False)


@given(
    st.lists(st.tuples(st.floats(0, 1e9), st.floats(0, 1e9)), min_size=1, max_size=30), st.none() | st.integers(1, 9)
)
def test_swapping_the_two_mirrors_the_answer(pairs, overlap):
    ours, theirs = np.array(pairs).T
    answer = difference(ours, theirs, overlap).answer
    assert difference(theirs, ours, overlap).answer == {"better": "worse", "worse": "better"}.get(answer, answer)
    assert answer != "better" or ours.mean() < theirs.mean()
