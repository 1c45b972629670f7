"""What all cells share: their weights, and the loop over time."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypedDict, TypeVar

import numpy as np

from gatelab.cells.checks import check_names, check_shape, finite_array, weight_array
from gatelab.cells.maths import Array, huge_product

CellName = Literal["rnn", "lstm", "gru"]
State = tuple[Array, ...]  # (h,), or (h, c) for the LSTM
Step = TypeVar("Step", bound=tuple[Array, ...])  # everything that one step computed, the new state first


class CellGraph(TypedDict):
    """A custom cell as plain data. Each node is an operation, a name or number if it has one, and earlier nodes."""

    version: int
    name: str
    code: str
    states: list[str]
    shown: list[str]  # the other variables of its code
    results: list[int]  # the nodes of the new states, and then of those variables
    nodes: list[list[str | float]]


CellSpec = CellName | CellGraph


class StepGradients(NamedTuple):
    Wx: Array
    U: Array  # summed over the examples
    b: Array
    state: State


class Cell(ABC, Generic[Step]):
    """A recurrent cell with H units and D inputs.

    Its k weight sets are stacked in the order of `suffixes`, so that one product serves every gate:
    W is (k, H, D), U is (k, H, H) and b is (k, H, 1). A step takes B examples at once, one in each column,
    so h and every gate are (H, B).
    """

    name: ClassVar[CellName]
    suffixes: ClassVar[tuple[str, ...]]
    state_names: ClassVar[tuple[str, ...]] = ("h",)
    # The sign of bias that makes each gate hold on to the state. The first is the gate that sets the share kept.
    holding_signs: ClassVar[tuple[tuple[str, int], ...]] = ()

    def __init__(self, W: Array, U: Array, b: Array) -> None:
        self.W, self.U, self.b = W, U, b

    @abstractmethod
    def step(self, Wx: Array, state: State) -> Step:
        """One step forward. `Wx` is W @ x, which needs no state and so is computed for all steps beforehand."""

    def step_back(self, now: Step, state: State, gradient: State) -> tuple[Array, State]:
        """The chain rule, back through the step from `state` to `now`: the gradients of a and of the old state.

        a = W x + U h_prev + b is the sum inside σ or tanh. `dq` always means ∂loss/∂q.
        """
        raise NotImplementedError  # a custom cell derives `step_gradients` from its forward step

    def step_gradients(self, Wx: Array, now: Step, state: State, gradient: State) -> StepGradients:
        da, d_state = self.step_back(now, state, gradient)
        return StepGradients(da, self.gradient_of_U(da, now, state), da, d_state)  # Wx and b are added into the same a

    def gradient_of_U(self, da: Array, now: Step, state: State) -> Array:
        """One step's share of it, summed over the examples."""
        dU: Array = da @ state[0].T
        return dU

    @cached_property
    def units(self) -> int:
        return int(self.W.shape[1])

    @cached_property
    def inputs(self) -> int:
        return int(self.W.shape[2])

    @classmethod
    def parameter_count(cls, inputs: int, units: int) -> int:
        W, U, b = (len(cls.weight_names(letter)) for letter in "WUb")
        return units * (W * inputs + U * units + b)

    @classmethod
    def weight_names(cls, letter: str) -> list[str]:
        return [f"{letter}_{suffix}" if suffix else letter for suffix in cls.suffixes]

    @classmethod
    def from_weights(cls, /, **named: object) -> Self:
        """A float64 cell from W (H, D), U (H, H) and b (H,) for each suffix: W_f, U_f, b_f and so on."""
        check_names(list(named), [name for letter in "WUb" for name in cls.weight_names(letter)])
        first = cls.weight_names("W")[0]
        H, D = weight_array(first, named[first], ("H", "D")).shape
        W, U, b = (
            np.reshape([weight_array(name, named[name], shape) for name in cls.weight_names(letter)], (-1, *shape))
            for letter, shape in (("W", (H, D)), ("U", (H, H)), ("b", (H,)))
        )
        return cls(W, U, b[:, :, None])

    def weights(self) -> dict[str, Array]:
        """Copies of the weights, named as `from_weights` takes them."""
        return self.by_name(self.W.copy(), self.U.copy(), self.b.copy())

    @classmethod
    def by_name(cls, W: Array, U: Array, b: Array) -> dict[str, Array]:
        """Name the parts of stacked weights, or of their gradients. The parts are views, not copies."""
        stacks = {"W": W, "U": U, "b": b[:, :, 0]}
        return {name: stack[k] for letter, stack in stacks.items() for k, name in enumerate(cls.weight_names(letter))}

    def zero_state(self, batch: int) -> State:
        return tuple(np.zeros((self.units, batch), self.U.dtype) for _ in self.state_names)

    def unroll(self, Wxs: Array, state: State) -> list[Step]:
        """Take every step in turn, each from the state that the one before left."""
        steps = []
        for Wx in Wxs:
            steps.append(now := self.step(Wx, state))
            state = now[: len(state)]
        return steps

    def run(self, xs: object, start: State | None = None) -> Step:
        """The trace of one sequence xs (T, D): each quantity of `step`, as a float64 (T, H).

        It begins from zeros, or from `start`, which holds an (H,) array for each of `state_names`.
        """
        sequence = finite_array("xs", xs)
        if sequence.shape == (0,):
            sequence = sequence.reshape(0, self.inputs)
        check_shape("xs", sequence, ("T", self.inputs))
        Wxs = huge_product(self.W.astype(np.float64), sequence[:, None, :, None])
        state = self.zero_state(1)
        if start is not None:
            given = finite_array("start", start)
            check_shape("start", given, (len(state), self.units))
            state = tuple(given[:, :, None])
        with np.errstate(over="ignore"):  # σ and tanh take an infinite sum to their limit
            steps = self.unroll(Wxs, state)
        blank = self.step(
            np.zeros((len(self.W), self.units, 1)), self.zero_state(1)
        )  # tells the trace's fields even when T = 0
        return type(blank)(*(np.array([now[k] for now in steps]).reshape(-1, self.units) for k in range(len(blank))))
