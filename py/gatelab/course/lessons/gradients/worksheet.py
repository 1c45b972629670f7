"""The numbers of this lesson's worksheet. Its words are in worksheet.toml."""

import math

from gatelab.course.questions.one_unit import gradient_through
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values, rounded


def numbers(rng: RandomGenerator) -> Values | None:
    U, states = rng.tenths(0.5, 0.9), [n / 10 for n in rng.distinct(3, 2, 7)]
    factors = [rounded(gradient_through(U, [h])) for h in states]
    product = rounded(math.prod(factors))
    if product != rounded(gradient_through(U, states)):
        return None
    steps, large, f = rng.whole(4, 6), rng.whole(2, 3), rng.pick((0.8, 0.9))
    weight, gradient = rng.tenths(0.3, 0.9), rng.pick((-3, -2, 2, 3))
    first = {"U": U, "times": [1, 2, 3], "states": states, "factors": factors, "product": product}
    second = {"steps": steps, "halved": 2**steps, "large": large, "grown": gradient_through(large, [0] * steps)}
    descent = {"weight": weight, "gradient": gradient, "updated": weight - 0.1 * gradient}
    return {**first, **second, "f": f, "belt": f**3, **descent}
