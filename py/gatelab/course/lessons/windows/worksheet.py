"""The numbers of this lesson's worksheet. Its words are in worksheet.toml."""

from gatelab import make_windows
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values


def numbers(rng: RandomGenerator) -> Values:
    series = rng.distinct(7, 3, 29)
    (x, y), (far_x, far_y) = make_windows(series, 3, 1), make_windows(series, 4, 2)
    length, window, horizon = 10 * rng.whole(5, 20), rng.whole(5, 14), rng.whole(2, 4)
    samples = {"x": x.tolist(), "y": y.tolist(), "far_x": far_x.tolist(), "far_y": far_y.tolist()}
    sizes = {"length": length, "window": window, "horizon": horizon}
    count = len(make_windows(range(length), window, horizon)[1])
    return {"times": list(range(1, 8)), "series": series, **samples, **sizes, "count": count}
