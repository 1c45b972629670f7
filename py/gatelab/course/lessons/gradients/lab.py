"""Lesson 4: how much of the error reaches the past."""

from itertools import repeat
from typing import TypedDict

import numpy as np

from gatelab.course import review
from gatelab.course.bridge import exposed
from gatelab.course.gradient_reach import recall_task, sizes_by_distance, untrained
from gatelab.networks import Batch, Design, ManyToOne
from gatelab.training import SGD, clipped, norm, train

ONE_EXAMPLE = Batch(np.array([review.SCORES]), np.array([review.VERDICT]))
CLIP, RATE = 1.0, 0.05
REVIEW_RATE = 0.01


class Backward(TypedDict):
    """The lists have a value for each step, in the order of time."""

    x: list[float]
    h: list[float]
    W: float
    U: float
    V: float
    y: float
    target: float
    loss: float
    slope: list[float]  # tanh′
    factor: list[float]  # U · tanh′, from this step's h back to the one before
    gradient: list[float]  # ∂loss/∂h
    share: list[float]  # the gradient's size over its size at the last step


class WeightChange(TypedDict):
    name: str
    before: float
    gradient: float
    after: float


class Learning(TypedDict):
    rate: float
    losses: list[float]  # before any update, and after each
    weights: list[WeightChange]  # the latest update, or the first that is still to come
    x: list[float]
    votes: list[float]  # each step's part of W's gradient in that update


class Reach(TypedDict):
    sizes: list[float]  # by distance from the last step, where it is 1
    clipped: list[float] | None
    length: float  # of the weights' gradient
    used_length: float  # after any clipping
    largest: float  # the size of the largest weight
    largest_after: float  # one update later


def one_unit(U: float) -> ManyToOne:
    network = ManyToOne(Design("rnn", inputs=1, units=1, outputs=1), dtype=np.float64)
    network.set_weights({"layer1.W": [[review.W]], "layer1.U": [[U]], "layer1.b": [0], "V": [[review.V]], "b_y": [0]})
    return network


def trace_back(network: ManyToOne) -> Backward:
    cell, gradients = network.cells["layer1"], network.gradients(ONE_EXAMPLE)
    h = cell.run(np.array(review.SCORES)[:, None]).h[:, 0]
    dh, slope, U = gradients.states()["layer1.h"].ravel(), 1 - h * h, cell.U.item()
    return {
        "x": list(review.SCORES),
        "h": h.tolist(),
        "W": cell.W.item(),
        "U": U,
        "V": network.V.item(),
        "y": network.predict(ONE_EXAMPLE.x).item(),
        "target": review.VERDICT,
        "loss": gradients.loss,
        "slope": slope.tolist(),
        "factor": (U * slope).tolist(),
        "gradient": dh.tolist(),
        "share": np.abs(dh / (dh[-1] or 1)).tolist(),
    }


@exposed
def backward(U: float) -> Backward:
    return trace_back(one_unit(U))


@exposed
def learn(U: float, updates: int) -> Learning:
    """Plain gradient descent on the network of `backward`."""
    network = one_unit(U)
    run = train(network, repeat(ONE_EXAMPLE), SGD(REVIEW_RATE), max(updates, 1), clip=None)
    losses = [next(run).loss for _ in range(updates - 1)]
    before, gradients, back = network.weights(), network.gradients(ONE_EXAMPLE).weights(), trace_back(network)
    losses += [next(run).loss, network.loss(ONE_EXAMPLE)]
    return {
        "rate": REVIEW_RATE,
        "losses": losses[: updates + 1],
        "weights": [
            {
                "name": name.removeprefix("layer1."),
                "before": before[name].item(),
                "gradient": gradients[name].item(),
                "after": after.item(),
            }
            for name, after in network.weights().items()
        ],
        "x": back["x"],
        "votes": (np.array(back["gradient"]) * back["slope"] * back["x"]).tolist(),
    }


def largest_weight(network: ManyToOne) -> float:
    return max(float(np.abs(array).max()) for array in network.arrays())


@exposed
def reach(length: int, scale: float, units: int, clip: bool, seed: int) -> Reach:
    """An untrained RNN whose U is an orthogonal matrix times `scale`: its gradient by distance, and one update."""
    network, batch = untrained("rnn", units, seed, scale), recall_task(length, seed)
    gradients = network.gradients(batch)
    sizes, used = sizes_by_distance(gradients), clipped(gradients.flat, CLIP) if clip else gradients.flat
    largest = largest_weight(network)
    network.move(SGD(RATE).change(used))
    return {
        "sizes": sizes.tolist(),
        "clipped": (sizes * norm(used) / norm(gradients.flat)).tolist() if clip else None,
        "length": norm(gradients.flat),
        "used_length": norm(used),
        "largest": largest,
        "largest_after": largest_weight(network),
    }
