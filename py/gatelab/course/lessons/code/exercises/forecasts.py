"""Windows, MAPE and direction accuracy. Each starts with the example of its own lesson, then draws the rest."""

import numpy as np

from gatelab.cells import Array
from gatelab.course.lessons.code.exercises.exercise import Case, Exercise
from gatelab.metrics import direction_accuracy, mape
from gatelab.windows import make_windows

LAST, ACTUAL, PREDICTED = (21.0, 25, 22), (23.0, 20, 24), (24.0, 26, 23)
# A row's real move and its forecast move.
HITS, MISSES = [(1, 1), (-1, -1), (1, 1)], [(1, -1), (-1, 1)]


def _distinct(rng: np.random.Generator, count: int) -> Array:
    return rng.choice(np.arange(10.0, 100), count, replace=False)


def _draw_windows(rng: np.random.Generator) -> list[Case]:
    def case(length: int, window: int, horizon: int, rule: str = "") -> Case:
        return Case({"series": _distinct(rng, length), "window": window, "horizon": horizon}, rule)

    example = Case({"series": np.array([12.0, 10, 8, 15, 16, 15]), "window": 3, "horizon": 1})
    horizons = [case(8, 3, 2, "horizon"), case(11, 2, 4, "horizon"), case(7, 4, 3, "horizon")]
    return [example, case(7, 2, 1), case(10, 4, 1), *horizons]


def _draw_mape(rng: np.random.Generator) -> list[Case]:
    def case(signs: list[int], rule: str = "") -> Case:
        actual = _distinct(rng, len(signs)) * signs
        misses = rng.integers(1, 10, len(signs)) * (-1) ** np.arange(len(signs))
        return Case({"actual": actual, "predicted": actual + misses}, rule)

    example = Case({"actual": np.array(ACTUAL), "predicted": np.array(PREDICTED)})
    plain = [case([1] * count) for count in (4, 5, 8)]
    return [example, *plain, case([-1, 1, -1, 1], "negative_actual"), case([1, 0, 1, 1], "zero_actual")]


def _draw_directions(rng: np.random.Generator) -> list[Case]:
    def case(moves: list[tuple[int, int]], rule: str = "") -> Case:
        last = _distinct(rng, len(moves))
        real, called = rng.permutation(np.array(moves)).T * rng.integers(1, 10, (2, len(moves)))
        return Case({"last": last, "actual": last + real, "predicted": last + called}, rule)

    return [
        Case({"last": np.array(LAST), "actual": np.array(ACTUAL), "predicted": np.array(PREDICTED)}),
        case(HITS * 2 + MISSES),
        case(HITS + MISSES * 4),
        case([*HITS, *MISSES, (0, 0), (0, 1)], "flat_actual"),
        case([*HITS, (1, -1), (1, 0), (-1, 0), (-1, 0)], "flat_forecast"),
        case([(0, 1), (0, 0), (0, -1)], "all_flat"),
    ]


WINDOWS = Exercise(
    "make_windows",
    {
        "X": [
            ("last_window_missing", lambda v: v.X[:-1]),
            ("first_window_missing", lambda v: v.X[1:]),
            ("window_without_label", lambda v: np.vstack([v.X, v.series[-v.window :]])),
            ("slice_end", lambda v: v.X[:, :-1]),
            ("label_in_window", lambda v: np.column_stack([v.X, v.y])),
            ("windows_overlap", lambda v: v.X[:: v.window]),
            ("only_one_window", lambda v: v.X[0]),
            ("only_one_window", lambda v: v.X[-1]),
            ("only_one_window", lambda v: v.X[:1]),
            ("only_one_window", lambda v: v.X[-1:]),
        ],
        "y": [
            ("label_too_early", lambda v: v.X[:, -1]),
            ("label_too_early", lambda v: v.series[1 : len(v.y) + 1]),
            ("one_label", lambda v: v.y[:, None]),
        ],
    },
    _draw_windows,
    make_windows,
)

MAPE = Exercise(
    "mape",
    {
        "score": [
            ("percent_missing", lambda v: v.score / 100),
            ("mape_is_not_mae", lambda v: np.mean(abs(v.actual - v.predicted))),
            ("mape_is_not_mae", lambda v: 100 * np.mean(abs(v.actual - v.predicted))),
            ("abs_missing", lambda v: 100 * np.mean((v.actual - v.predicted) / v.actual)),
            ("abs_missing", lambda v: 100 * np.mean((v.predicted - v.actual) / v.actual)),
            ("abs_missing", lambda v: 100 * abs(np.mean((v.actual - v.predicted) / v.actual))),
            ("divide_by_actual", lambda v: mape(v.predicted, v.actual)),
            ("mean_missing", lambda v: v.score * len(v.actual)),
            ("mean_missing", lambda v: 100 * abs(v.actual - v.predicted) / v.actual),
            ("divide_each_row", lambda v: 100 * sum(abs(v.actual - v.predicted)) / sum(v.actual)),
        ]
    },
    _draw_mape,
    lambda actual, predicted: [mape(actual, predicted)],
)

DIRECTION = Exercise(
    "direction_accuracy",
    {
        "score": [
            ("share_not_percent", lambda v: 100 * v.score),
            ("share_not_count", lambda v: v.score * len(v.last)),
            ("share_not_count", lambda v: np.sign(v.actual - v.last) == np.sign(v.predicted - v.last)),
            ("counted_misses", lambda v: 1 - v.score),
            ("moves_from_last", lambda v: np.mean(np.sign(v.actual) == np.sign(v.predicted))),
            ("moves_from_last", lambda v: np.mean(np.sign(np.diff(v.actual)) == np.sign(np.diff(v.predicted)))),
            ("moves_from_last", lambda v: np.mean(np.sign(v.actual - v.last) == np.sign(v.predicted - v.actual))),
            ("signs_only", lambda v: np.mean(v.actual - v.last == v.predicted - v.last)),
        ]
    },
    _draw_directions,
    lambda last, actual, predicted: [direction_accuracy(last, actual, predicted)],
)
