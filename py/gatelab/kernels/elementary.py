"""The graph's operations on vectors. Each is good to a few units in the last place, and keeps NaN."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gatelab.cells.graph import Graph
from gatelab.kernels.wasm import Code, Floats, Int, Kind

LN_2 = math.log(2)
LN_2_HIGH = 355 / 512  # so few bits that its product with n is exact
ROUNDER = 1.5 * 2**23 + 127  # adding this rounds to a whole n, and leaves the exponent of 2ⁿ in the lowest bits
POWER_OF_TWO = (
    0.00133240053,
    0.00966620486,
    0.0555052395,
    0.240223521,
    0.693147136,
)  # a least-squares fit to (2ʳ − 1) / r
SMALLEST_NORMAL = 2.0**-126


def _polynomial(code: Code, r: Floats, coefficients: Sequence[float]) -> Floats:
    """By Horner's rule, from the highest power down."""
    total = code.constant(coefficients[0])
    for coefficient in coefficients[1:]:
        total = code.let(total * r + code.constant(coefficient))
    return total


def _split(
    code: Code, x: Floats, scale: float, least: float, most: float, exact: bool = False
) -> tuple[Floats, Floats]:
    """2ⁿ and 2ʳ − 1, where scale · x = (n + r) ln 2, n is whole and within the limits, and |r| ≤ ½.

    Unless `exact`, a large x loses digits, which σ and tanh never show.
    """
    k = code.constant
    bits = code.let(Floats.apply("pmin", Floats.apply("pmax", x * k(scale / LN_2), k(least)), k(most)))
    rounded = code.let(bits + k(ROUNDER))
    n = code.let(rounded - k(ROUNDER))
    if exact:
        x = Floats.apply("pmin", Floats.apply("pmax", x, k(least * LN_2)), k(most * LN_2))
    r = code.let((x - n * k(LN_2_HIGH) - n * k(LN_2 - LN_2_HIGH)) * k(1 / LN_2) if exact else bits - n)
    series = code.let(r * _polynomial(code, r, POWER_OF_TWO))
    return code.let(Floats.apply("i32x4.shl", rounded, Int.of(23))), series


def exp(code: Code, x: Floats) -> Floats:
    power, series = _split(code, x, 1, -127, 128, exact=True)  # at these ends 2ⁿ is 0 and infinity
    return power * (series + code.constant(1))


def sigmoid(code: Code, x: Floats) -> Floats:
    one = code.constant(1)
    power, series = _split(code, x, -1, -127, 128)
    return one / code.let(power * (series + one) + one)


def tanh(code: Code, x: Floats) -> Floats:
    """From e²ˣ − 1, which keeps its digits near 0 where 1 − 2 / (1 + e²ˣ) would lose them."""
    power, series = _split(code, x, 2, -29, 29)
    less_one = code.let(power * series + (power - code.constant(1)))
    return less_one / (less_one + code.constant(2))


def log(code: Code, x: Floats) -> Floats:
    """n ln 2 + 2 artanh((m − 1) / (m + 1)), where x = 2ⁿ m and m lies between √½ and √2. A subnormal counts as 0."""
    n = code.let(Floats.apply("i32x4.shr_s", Floats.apply("i32x4.sub", x, 0.5**0.5), Int.of(23)))
    m = code.let(Floats.apply("i32x4.sub", x, Floats.apply("i32x4.shl", n, Int.of(23))))
    r = code.let((m - 1) / (m + 1))
    series = r * _polynomial(code, code.let(r * r), [2 / 9, 2 / 7, 2 / 5, 2 / 3, 2])
    small = code.let(Floats.apply("lt", x, SMALLEST_NORMAL))
    ordinary = Floats.apply("v128.andnot", Floats.apply("lt", x, math.inf), small)
    otherwise = Floats.apply("sqrt", x) - Floats.apply("v128.and", small, math.inf)  # NaN, −∞ or ∞
    return Floats.apply("v128.bitselect", Floats.apply("convert_i32x4_s", n) * LN_2 + series, otherwise, ordinary)


def softplus(code: Code, x: Floats) -> Floats:
    power = code.let(exp(code, Floats.apply("neg", Floats.apply("abs", x))))
    total = code.let(power + 1)
    rounded_away = (power - (total - 1)) / total
    return Floats.apply("pmax", x, 0) + (log(code, total) + rounded_away)


def positive(code: Code, x: Floats) -> Floats:
    return Floats.apply("v128.and", Floats.apply("lt", 0, x), 1)


def zero_below(x: Floats, floor: Floats) -> Floats:
    return Floats.apply("v128.andnot", x, Floats.apply("lt", Floats.apply("abs", x), floor))


FUNCTIONS: dict[str, Callable[..., Any]] = {one.__name__: one for one in (exp, sigmoid, tanh, log, softplus, positive)}
INSTRUCTIONS = {"subtract": "sub", "multiply": "mul", "divide": "div", "maximum": "max", "negative": "neg"}


def evaluate(
    code: Code, kind: type[Kind], graph: Graph, wanted: Sequence[int], known: Mapping[int, Kind]
) -> list[Kind]:
    """Write the instructions that lead from the known nodes to the wanted ones, with each node computed once."""
    done: dict[int, Kind] = {}

    def value(place: int) -> Kind:
        if place not in done:  # a known node is loaded where it is first used, which spares registers
            done[place] = code.let(known[place])
        return done[place]

    for place in graph.behind(wanted, known):
        operation, label, operands = graph.nodes[place]
        if operation == "number":
            done[place] = kind.of(code.constant(label) if kind is Floats else label)
        elif operation in FUNCTIONS:
            done[place] = code.let(FUNCTIONS[operation](code, *map(value, operands)))
        else:
            done[place] = code.let(kind.apply(INSTRUCTIONS.get(operation, operation), *map(value, operands)))
    return [value(place) for place in wanted]
