"""The numbers of this lesson's worksheet. Its words are in worksheet.toml."""

import math

from gatelab import direction_accuracy, mae, mape, rmse
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values


def numbers(rng: RandomGenerator) -> Values | None:
    """The true values divide 100, and the RMSE ends in .0 or .5, so no calculator is needed."""
    errors = [rng.pick((-1, 1)) * rng.whole(1, 7) for _ in range(4)]
    squares = [error * error for error in errors]
    if math.isqrt(sum(squares)) ** 2 != sum(squares) or len(set(squares)) == 1:
        return None
    actual = rng.shuffled((10, 20, 25, 50))
    predicted = [y + error for y, error in zip(actual, errors, strict=True)]
    last = [y + rng.pick((-1, 1)) * rng.whole(1, 5) for y in actual]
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
