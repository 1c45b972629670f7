"""Lesson 1: the few ideas that the other lessons are built from."""

from collections.abc import Callable
from typing import Any, Literal, TypedDict

import numpy as np

from gatelab.cells.maths import sigmoid
from gatelab.course.bridge import exposed

Activation = Literal["sigmoid", "tanh"]
ACTIVATIONS: dict[Activation, Callable[[Any], Any]] = {"sigmoid": sigmoid, "tanh": np.tanh}
INPUT, TARGET = 2.0, 3.0  # the one example that descent learns from
VALUES = (0.8, -0.6, 0.9)  # the vector that meets the gates
NUDGE = 0.001


class FunctionGraph(TypedDict):
    """A function's curve, and one point on it."""

    xs: list[float]
    ys: list[float]
    x: float
    y: float


class Neuron(TypedDict):
    product: float
    total: float
    graph: FunctionGraph  # the output against the input


class Squashing(TypedDict):
    sigmoid: FunctionGraph
    tanh: FunctionGraph


class Gating(TypedDict):
    gates: list[float]
    values: list[float]
    passed: list[float]


class DescentStep(TypedDict):
    w: float
    y: float
    loss: float
    slope: float


class Descent(TypedDict):
    x: float
    target: float
    graph: FunctionGraph  # the loss against w
    path: list[DescentStep]  # the start, and the place after each step
    next_w: float


class ChainLink(TypedDict):
    graph: FunctionGraph
    slope: float


class Chain(TypedDict):
    links: list[ChainLink]
    product: float
    nudge: float
    moved: float  # how far the output really moves when the input is nudged
    measured: float  # that, over the nudge


def graph(function: Callable[[Any], Any], x: float, low: float, high: float) -> FunctionGraph:
    xs = np.linspace(low, high, 121)
    return {"xs": xs.tolist(), "ys": function(xs).tolist(), "x": x, "y": float(function(x))}


@exposed
def neuron(x: float, w: float, b: float, activation: Activation) -> Neuron:
    curve = graph(lambda x: ACTIVATIONS[activation](w * x + b), x, -3, 3)
    return {"product": w * x, "total": w * x + b, "graph": curve}


@exposed
def squash(a: float) -> Squashing:
    return {"sigmoid": graph(sigmoid, a, -6, 6), "tanh": graph(np.tanh, a, -6, 6)}


@exposed
def gate(gates: list[float]) -> Gating:
    passed = np.array(gates) * np.array(VALUES)
    return {"gates": gates, "values": list(VALUES), "passed": passed.tolist()}


def step_down(w: float, x: float, target: float, rate: float) -> tuple[DescentStep, float]:
    y = w * x
    loss = (y - target) ** 2
    slope = 2 * (y - target) * x
    next_w = w - rate * slope
    return {"w": w, "y": y, "loss": loss, "slope": slope}, next_w


@exposed
def descend(start: float, rate: float, steps: int) -> Descent:
    w, path = start, []
    for _ in range(steps + 1):
        here, w = step_down(w, INPUT, TARGET, rate)
        path.append(here)
    curve = graph(lambda w: step_down(w, INPUT, TARGET, rate)[0]["loss"], path[-1]["w"], -1.5, 4.5)
    return {"x": INPUT, "target": TARGET, "graph": curve, "path": path, "next_w": w}


@exposed
def chain(x: float, first: float, last: float) -> Chain:
    """y = last · tanh(first · x): the product of the three slopes, beside the slope that a small nudge measures."""
    times = graph(lambda x: first * x, x, -3, 3)
    bend = graph(np.tanh, times["y"], -3, 3)
    again = graph(lambda h: last * h, bend["y"], -3, 3)
    slopes = [first, 1 - bend["y"] ** 2, last]
    moved = float(last * np.tanh(first * (x + NUDGE))) - again["y"]
    return {
        "links": [{"graph": curve, "slope": slope} for curve, slope in zip((times, bend, again), slopes, strict=True)],
        "product": float(np.prod(slopes)),
        "nudge": NUDGE,
        "moved": moved,
        "measured": moved / NUDGE,
    }


def rehearse() -> None:
    """Take every path, so that the build sees each module that this lab needs."""
    neuron(1, 1, 0, "sigmoid")
    squash(0)
    gate([1, 0.5, 0])
    descend(0, 0.1, 1)
    chain(0, 1, 1)
