"""Working a cell by hand, on a worksheet.

A student reads σ and tanh from a table and rounds each line to two places. Only numbers for which that gives the
library's own result, rounded, are used. So the key is both what the cell computes and what careful work finds.
"""

import math

from gatelab import sigmoid
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values, rounded

TABLE_LIMIT = 2  # the table runs from −2 to 2 in tenths


def table_sigmoid(a: float) -> float:
    return rounded(float(sigmoid(a)))


def table_tanh(a: float) -> float:
    return rounded(math.tanh(a))


def in_table(a: float) -> bool:
    return 0 < abs(a) <= TABLE_LIMIT and a == rounded(a, 1)


def draw_weights(rng: RandomGenerator, suffixes: str) -> dict[str, float]:
    """U is even in its tenths, so that U × 0.5 has one decimal place."""
    weights: dict[str, float] = {}
    for suffix in suffixes:
        W, U, b = rng.tenths(-0.4, 0.8), 2 * rng.tenths(-0.3, 0.5), rng.tenths(-0.5, 0.9)
        weights |= {f"W_{suffix}": W, f"U_{suffix}": U, f"b_{suffix}": b}
    return weights


def weighted_sum(weights: Values, suffix: str, x: float, h: float) -> float:
    return rounded(weights[f"W_{suffix}"] * x + weights[f"U_{suffix}"] * h + weights[f"b_{suffix}"], 4)


def agrees(by_hand: Values, exact: Values) -> bool:
    return all(by_hand[name] == rounded(value) for name, value in exact.items())


def columns(weights: Values, suffixes: str) -> dict[str, list[float]]:
    return {letter: [weights[f"{letter}_{suffix}"] for suffix in suffixes] for letter in "WUb"}
