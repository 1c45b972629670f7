"""Worksheets on the cells.

A student reads σ and tanh from a table and rounds each line to two places. Only numbers for which that gives the
library's own result, rounded, are used. So the key is both what the cell computes and what careful work finds.
"""

import math

from gatelab import GRU, LSTM, sigmoid
from gatelab.labs.stepper import leak
from gatelab.questions.dice import Dice
from gatelab.questions.one_unit import gradient_through, step_of
from gatelab.questions.wording import Values, rounded

TABLE_LIMIT = 2  # the table runs from −2 to 2 in tenths


def table_sigmoid(a: float) -> float:
    return rounded(float(sigmoid(a)))


def table_tanh(a: float) -> float:
    return rounded(math.tanh(a))


def _in_table(a: float) -> bool:
    return 0 < abs(a) <= TABLE_LIMIT and a == rounded(a, 1)


def _weights(dice: Dice, suffixes: str) -> dict[str, float]:
    """U is even in its tenths, so that U × 0.5 has one decimal place."""
    weights: dict[str, float] = {}
    for suffix in suffixes:
        W, U, b = dice.tenths(-0.4, 0.8), 2 * dice.tenths(-0.3, 0.5), dice.tenths(-0.5, 0.9)
        weights |= {f"W_{suffix}": W, f"U_{suffix}": U, f"b_{suffix}": b}
    return weights


def _sum(weights: Values, suffix: str, x: float, h: float) -> float:
    return rounded(weights[f"W_{suffix}"] * x + weights[f"U_{suffix}"] * h + weights[f"b_{suffix}"], 4)


def _agrees(by_hand: Values, exact: Values) -> bool:
    return all(by_hand[name] == rounded(value) for name, value in exact.items())


def _columns(weights: Values, suffixes: str) -> dict[str, list[float]]:
    return {letter: [weights[f"{letter}_{suffix}"] for suffix in suffixes] for letter in "WUb"}


def lstm(dice: Dice) -> Values | None:
    weights, x, h_prev, c_prev = _weights(dice, "fico"), dice.whole(1, 2), 0.5, dice.pick((0.8, 1.2, 1.5, 2))
    sums = {f"a_{suffix}": _sum(weights, suffix, x, h_prev) for suffix in "fico"}
    f, i, o = (table_sigmoid(sums[f"a_{gate}"]) for gate in "fio")
    candidate = table_tanh(sums["a_c"])
    kept, added = rounded(f * c_prev), rounded(i * candidate)
    c = rounded(kept + added)
    if len({*sums.values(), c}) < 5 or not all(map(_in_table, [*sums.values(), c])):
        return None
    hand = {"f": f, "i": i, "o": o, "candidate": candidate, "c": c, "tanh_c": table_tanh(c)}
    hand["h"] = rounded(o * hand["tanh_c"])
    if not _agrees(hand, step_of("lstm", x, (h_prev, c_prev), **weights)):
        return None
    given = {"x": x, "h_prev": h_prev, "c_prev": c_prev, "sets": ["f", "i", "c̃", "o"], **_columns(weights, "fico")}
    return {**given, **weights, **sums, **hand, "kept": kept, "added": added, "percent": 100 * f}


def gru(dice: Dice) -> Values | None:
    weights, x, h_prev = _weights(dice, "zrh"), dice.whole(1, 2), dice.pick((0.5, -0.5))
    weights["U_h"] = dice.pick((-2, -1, 1, 2))
    a_z, a_r = _sum(weights, "z", x, h_prev), _sum(weights, "r", x, h_prev)
    z, r = table_sigmoid(a_z), table_sigmoid(a_r)
    used = rounded(r * h_prev)
    a_h = _sum(weights, "h", x, used)
    if a_z == a_r or not all(map(_in_table, (a_z, a_r, a_h))):
        return None
    candidate = table_tanh(a_h)
    kept, added = rounded((1 - z) * h_prev), rounded(z * candidate)
    hand = {"z": z, "r": r, "candidate": candidate, "h": rounded(kept + added)}
    if not _agrees(hand, step_of("gru", x, (h_prev,), **weights)):
        return None
    D, H = dice.whole(2, 5), dice.whole(3, 10)
    given = {"x": x, "h_prev": h_prev, "sets": ["z", "r", "h̃"], **_columns(weights, "zrh"), "D": D, "H": H}
    steps = {"a_z": a_z, "a_r": a_r, "a_h": a_h, "used": used, "kept": kept, "added": added, "f": 1 - z}
    counts = {"gru_count": GRU.parameter_count(D, H), "lstm_count": LSTM.parameter_count(D, H)}
    return {**given, **weights, **steps, **hand, **counts}


def gradients(dice: Dice) -> Values | None:
    U, states = dice.tenths(0.5, 0.9), [n / 10 for n in dice.distinct(3, 2, 7)]
    factors = [rounded(gradient_through(U, [h])) for h in states]
    product = rounded(math.prod(factors))
    if product != rounded(gradient_through(U, states)):
        return None
    steps, large, f = dice.whole(4, 6), dice.whole(2, 3), dice.pick((0.8, 0.9))
    weight, gradient = dice.tenths(0.3, 0.9), dice.pick((-3, -2, 2, 3))
    first = {"U": U, "times": [1, 2, 3], "states": states, "factors": factors, "product": product}
    second = {"steps": steps, "halved": 2**steps, "large": large, "grown": gradient_through(large, [0] * steps)}
    descent = {"weight": weight, "gradient": gradient, "updated": weight - 0.1 * gradient}
    return {**first, **second, "f": f, "belt": leak(f, 3)[-1], **descent}
