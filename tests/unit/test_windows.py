import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab import make_windows
from gatelab.errors import Refusal
from gatelab.scaling import Scaler
from gatelab.windows import split_by_time


def test_the_worked_example():
    x, y = make_windows([12, 10, 8, 15, 16, 15], window=3, horizon=1)
    assert x.tolist() == [[12, 10, 8], [10, 8, 15], [8, 15, 16]]
    assert y.tolist() == [15, 16, 15]


@given(st.integers(1, 9), st.integers(1, 9), st.integers(0, 9))
def test_the_label_lies_the_horizon_after_the_window(window, horizon, spare):
    x, y = make_windows(range(window + horizon + spare), window, horizon)
    assert x.tolist() == [list(range(start, start + window)) for start in range(spare + 1)]
    assert (y - x[:, -1] == horizon).all()


def test_a_series_of_vectors():
    x, y = make_windows(np.arange(10).reshape(5, 2), 3)
    assert x.shape == (2, 3, 2)
    assert y.tolist() == [[6, 7], [8, 9]]


@pytest.mark.parametrize(
    ("window", "horizon", "cause"),
    [(3, 1, "too_short"), (0, 1, "not_positive"), (1, 0, "not_positive"), (1.5, 1, "not_positive")],
)
def test_impossible_windows_are_refused(window, horizon, cause):
    with pytest.raises(Refusal) as refusal:
        make_windows([1, 2, 3], window, horizon)
    assert refusal.value.code == f"windows.{cause}"


@given(st.integers(0, 500), st.floats(0, 0.49), st.floats(0, 0.49))
def test_a_split_keeps_every_item_once_and_in_order(count, validation, test):
    split = split_by_time(count, validation, test)
    assert [*split.train, *split.validation, *split.test] == list(range(count))
    assert abs(len(split.test) - count * test) <= 0.5


def test_scaling_is_undone_and_survives_constant_columns():
    values = np.column_stack([np.arange(7) * 1e12, np.full(7, 0.1), np.zeros(7)])
    scaler = Scaler.fit(values)
    assert scaler.apply(values).std(axis=0).tolist() == pytest.approx([1, 0, 0])
    np.testing.assert_allclose(scaler.undo(scaler.apply(values)), values)
