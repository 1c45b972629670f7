"""The weights that training starts from. They can matter as much as the cell."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from gatelab.cells import Array, Cell
from gatelab.networks.design import check_choice, check_range


@dataclass(frozen=True)
class Start:
    """By default every weight is uniform in ±1/√H."""

    recurrent: Literal["uniform", "orthogonal"] = "uniform"  # an orthogonal U rotates h and keeps its length
    scale: float = 1.0  # multiplies U
    forget_bias: float | None = None  # b_f, or −b_z
    chrono: int | None = None  # the number of steps to remember (Tallec and Ollivier, 2018)
    input_scale: float = 1.0  # multiplies W

    def __post_init__(self) -> None:
        check_choice("recurrent", self.recurrent, ("uniform", "orthogonal"))
        check_range("scale", self.scale, 0, 1e6)
        check_range("input_scale", self.input_scale, 0, 1e6)
        if self.forget_bias is not None:
            check_range("forget_bias", self.forget_bias, -1e6, 1e6)
            check_choice("chrono", self.chrono, (None,))
        if self.chrono is not None:
            check_range("chrono", self.chrono, 1, 1e9)

    def cell(self, kind: type[Cell[Any]], inputs: int, units: int, rng: np.random.Generator, dtype: type) -> Cell[Any]:
        shapes = {"W": (units, inputs), "U": (units, units), "b": (units, 1)}
        W, U, b = (uniform(rng, (len(kind.weight_names(letter)), *shape), units) for letter, shape in shapes.items())
        if self.recurrent == "orthogonal":
            U = np.reshape([orthogonal(rng, units) for _ in U], U.shape)
        gates = [(kind.weight_names("b").index(f"b_{suffix}"), sign) for suffix, sign in kind.holding_signs]
        if self.forget_bias is not None:
            for gate, sign in gates[:1]:
                b[gate] = sign * self.forget_bias
        if self.chrono is not None:
            # f = σ(log u) = u / (u + 1) holds a value for about u steps, so each unit gets a span of its own.
            u = rng.uniform(1, max(self.chrono - 1, 1), (units, 1))
            for gate, sign in gates:
                b[gate] = sign * np.log(u)
        return kind((W * self.input_scale).astype(dtype), (U * self.scale).astype(dtype), b.astype(dtype))


def uniform(rng: np.random.Generator, shape: tuple[int, ...], units: int) -> Array:
    return rng.uniform(-(units**-0.5), units**-0.5, shape)


def orthogonal(rng: np.random.Generator, units: int) -> Array:
    q, r = np.linalg.qr(rng.standard_normal((units, units)))
    matrix: Array = q * np.sign(np.diag(r))  # QR's own choice of signs would favour some matrices
    return matrix
