"""What else a training step does to large arrays. `__init__.py` has the NumPy that each one stands for."""

import math
import struct
from typing import Any

from gatelab.cells.graph import Graph
from gatelab.cells.tracer import StandIn
from gatelab.kernels.elementary import evaluate, exp
from gatelab.kernels.wasm import CONST, F64_LANE, SHUFFLE, Code, Double, Doubles, Floats, Int, Pointer, Writers
from gatelab.training.optimisers import adam_step


def _first(vector: Floats, words: Int | int, others: float) -> Floats:
    """The first words of a vector, with `others` in the lanes that lie past the end of an array."""
    if words == 4:
        return vector
    inside = Floats.apply("i32x4.lt_s", Floats(CONST + struct.pack("<4i", 0, 1, 2, 3)), Int.apply("i32x4.splat", words))
    return Floats.apply("v128.bitselect", vector, others, inside)


def _across(code: Code, operation: str, vector: Floats) -> Floats:
    """The sum or the largest of the four lanes, in every lane."""
    for swap in (4, 8):
        swapped = vector.code * 2 + SHUFFLE + bytes(byte ^ swap for byte in range(16))
        vector = code.let(Floats.apply(operation, vector, Floats(swapped)))
    return vector


def _widened(vector: Floats) -> Doubles:
    return Doubles.apply("promote_low_f32x4", vector)


def add_rows(code: Code, totals: Pointer, places: Pointer, rows: Pointer, count: Int, columns: Int) -> None:
    with code.loop(count) as i:
        total, row = code.let(totals + (places + i).integer() * columns), code.let(rows + i * columns)
        for j, words in code.chunks(columns, 4):
            code.store(total + j, (total + j).load() + (row + j).load(), words)


def take_rows(code: Code, taken: Pointer, places: Pointer, rows: Pointer, count: Int, columns: Int) -> None:
    with code.loop(count) as i:
        out, row = code.let(taken + i * columns), code.let(rows + (places + i).integer() * columns)
        for j, words in code.chunks(columns, 4):
            code.store(out + j, (row + j).load(), words)


def sum_of_squares(code: Code, array: Pointer, size: Int) -> Double:
    totals = [code.let(Doubles.of(0)) for _ in range(4)]  # apart, so that no addition waits for the one before
    for i, words in code.chunks(size, 8, 2):
        for k, total in enumerate(totals if words == 8 else totals[:1]):
            pair = code.let(_widened(_first((array + i).load(2 * k), 4 if isinstance(words, int) else words, 0)))
            code.set(total, total + pair * pair)
    both = code.let(sum(totals[1:], totals[0]))
    return Double(both.code + F64_LANE + b"\0") + Double(both.code + F64_LANE + b"\1")


def softmax(
    code: Code, probabilities: Pointer, highest: Pointer, totals: Pointer, scores: Pointer, count: Int, columns: Int
) -> None:
    with code.loop(count) as i:
        row, out = code.let(scores + i * columns), code.let(probabilities + i * columns)
        top, total = code.let(Floats.of(-math.inf)), code.let(Floats.of(0))
        for j, words in code.chunks(columns, 4):
            code.set(top, Floats.apply("pmax", top, _first((row + j).load(), words, -math.inf)))
        top = _across(code, "pmax", top)
        for j, words in code.chunks(columns, 4):
            power = code.let(exp(code, _first((row + j).load() - top, words, -math.inf)))
            code.set(total, total + power)
            code.store(out + j, power, words)
        total = _across(code, "add", total)
        for j, words in code.chunks(columns, 4):
            code.store(out + j, (out + j).load() / total, words)
        code.store(highest + i, top, 1)
        code.store(totals + i, total, 1)


def adam(
    code: Code,
    change: Pointer,
    gradient: Pointer,
    mean: Pointer,
    mean_square: Pointer,
    size: Int,
    mean_factor: Double,
    square_factor: Double,
) -> None:
    """`adam_step`, traced. The two averages are float64, and are updated in place."""
    graph = Graph()
    given: list[Any] = [StandIn(graph, graph.add("state", k)) for k in range(5)]
    traced: Any = adam_step(*given)
    factors = [code.let(Doubles.apply("splat", factor)) for factor in (mean_factor, square_factor)]
    for i, count in code.chunks(size, 2):
        averages = [mean + i * 2, mean_square + i * 2]
        values = [_widened((gradient + i).load()), *(Doubles.of(place.load()) for place in averages), *factors]
        step, *updated = evaluate(code, Doubles, graph, [one.place for one in traced], dict(enumerate(values)))
        code.store(change + i, Floats.apply("demote_f64x2_zero", step), count)
        for place, value in zip(averages, updated, strict=True):
            code.store(place, value, count * 2)


WRITERS: Writers = [add_rows, take_rows, sum_of_squares, softmax, adam]
