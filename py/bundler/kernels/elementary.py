"""Functions for which WebAssembly has no instruction. Each is good to a few units in the last place, and keeps NaN."""

import math

from bundler.kernels.wat import Code, Floats, Int

LN_2_HIGH = 355 / 512  # so few bits that its product with n is exact
ROUNDER = 1.5 * 2**23 + 127  # adding this rounds to a whole n, and leaves the exponent of 2ⁿ in the lowest bits


def _split(code: Code, x: Floats, least: float, most: float) -> tuple[Floats, Floats]:
    """2ⁿ and eʳ − 1, where x = n ln 2 + r and r is small enough for six terms of Taylor's series."""
    x = code.let(Floats.apply("pmin", Floats.apply("pmax", x, least), most))
    rounded = code.let(x * math.log2(math.e) + ROUNDER)
    n = code.let(rounded - ROUNDER)
    r = code.let(x - n * LN_2_HIGH - n * (math.log(2) - LN_2_HIGH))
    square = code.let(r * r)
    series = r + square * ((1 / 2 + r * (1 / 6)) + square * ((1 / 24 + r * (1 / 120)) + square * (1 / 720)))
    return code.let(Floats.apply("i32x4.shl", rounded, Int.of(23))), series


def exp(code: Code, x: Floats) -> Floats:
    power, series = _split(code, x, -88, 89)  # at these ends 2ⁿ is 0 and infinity
    return power * (series + 1)


def tanh(code: Code, x: Floats) -> Floats:
    """From e²ˣ − 1, which keeps its digits near 0 where 1 − 2 / (1 + e²ˣ) would lose them."""
    power, series = _split(code, x + x, -20, 20)
    less_one = code.let(power * series + (power - 1))
    return less_one / (less_one + 2)


def zero_below(code: Code, x: Floats, floor: Floats) -> Floats:
    return Floats.apply("v128.andnot", x, Floats.apply("lt", Floats.apply("abs", x), floor))
