"""Worksheets on windows and on scoring a forecast."""

import math

from gatelab import direction_accuracy, mae, make_windows, mape, rmse
from gatelab.questions.dice import Dice
from gatelab.questions.wording import Values


def windows(dice: Dice) -> Values:
    series = dice.distinct(7, 3, 29)
    (x, y), (far_x, far_y) = make_windows(series, 3, 1), make_windows(series, 4, 2)
    length, window, horizon = 10 * dice.whole(5, 20), dice.whole(5, 14), dice.whole(2, 4)
    samples = {"x": x.tolist(), "y": y.tolist(), "far_x": far_x.tolist(), "far_y": far_y.tolist()}
    sizes = {"length": length, "window": window, "horizon": horizon}
    count = len(make_windows(range(length), window, horizon)[1])
    return {"times": list(range(1, 8)), "series": series, **samples, **sizes, "count": count}


def metrics(dice: Dice) -> Values | None:
    """The true values divide 100, and the RMSE ends in .0 or .5, so no calculator is needed."""
    errors = [dice.pick((-1, 1)) * dice.whole(1, 7) for _ in range(4)]
    squares = [error * error for error in errors]
    if math.isqrt(sum(squares)) ** 2 != sum(squares) or len(set(squares)) == 1:
        return None
    actual = dice.shuffled((10, 20, 25, 50))
    predicted = [y + error for y, error in zip(actual, errors, strict=True)]
    last = [y + dice.pick((-1, 1)) * dice.whole(1, 5) for y in actual]
    direction = direction_accuracy(last, actual, predicted)
    if direction in (0, 1) or any(a == b for a, b in zip(last, predicted, strict=True)):
        return None

    def arrows(values: list[int]) -> list[str]:
        return ["↑" if value > before else "↓" for value, before in zip(values, last, strict=True)]

    given = {"rows": [1, 2, 3, 4], "last": last, "actual": actual, "predicted": predicted}
    worked = {"errors": list(map(abs, errors)), "squares": squares, "real": arrows(actual), "called": arrows(predicted)}
    percents = [mape([y], [y_hat]) for y, y_hat in zip(actual, predicted, strict=True)]
    scores = {"mae": mae(actual, predicted), "rmse": rmse(actual, predicted), "mape": mape(actual, predicted)}
    scores |= {"direction": 100 * direction, "hits": 4 * direction, "scaled_mae": 1000 * scores["mae"]}
    return {**given, **worked, "percents": percents, **scores}
