"""A cell's `step` and `step_back`, traced, and written as two loops over time.

Arrays are packed (gatelab.networks.packing): a row for each example at each step, and a column for each unit.
"""

from typing import Any, NamedTuple

import numpy as np

from bundler.kernels.tracer import Matrices, Matrix, Node, evaluate, inputs, products_behind
from bundler.kernels.wat import Code, Floats, Int, Pointer
from gatelab.cells import Cell
from gatelab.networks.bptt import negligible


class Place(NamedTuple):
    """Where this step's rows of a node lie."""

    first: Pointer
    stride: Int | int


Places = dict[Node, Place]


class Step:
    """Writes one turn of a time loop. The rows of step t run from `bounds[t]` to `bounds[t + 1]`."""

    def __init__(self, code: Code, bounds: Pointer, t: Int, T: Int, H: Int) -> None:
        self.code, self.bounds, self.t, self.H = code, bounds, t, H
        self.first = code.let((bounds + t).integer())
        self.rows = code.let((bounds + t + 1).integer() - self.first)
        self.B, self.N = code.let((bounds + 1).integer()), code.let((bounds + T).integer())

    def in_sequence(self, array: Pointer, plane: int) -> Place:
        """Of an array (planes, N, H)."""
        return Place(self.code.let(array + (self.N * plane + self.first) * self.H), self.H)

    def in_batch(self, array: Pointer, plane: int) -> Place:
        """Of an array (planes, B, H)."""
        return Place(self.code.let(array + self.B * plane * self.H), self.H)

    def in_gates(self, array: Pointer, gate: int, gates: int) -> Place:
        """Of an array (N, gates, H)."""
        return Place(self.code.let(array + (self.first * gates + gate) * self.H), self.H * gates)

    def state_before(self, trace: Pointer, start: Pointer, plane: int) -> Place:
        place = self.in_batch(start, plane)
        with self.code.when(self.t):
            self.code.set(place.first, trace + (self.N * plane + (self.bounds + (self.t - 1)).integer()) * self.H)
        return place

    def compute(self, known: Places, wanted: list[tuple[Node, Place]], products: Places, U: Pointer) -> None:
        """In turns: every product whose operand is ready, and then one fused loop for all that can follow."""
        H = self.H
        while wanted:
            for node, place in products.items():
                matrix, operand = node.operands
                if node not in known and operand in known:
                    (A, stride), X = known[operand], U + H * H * matrix.gate
                    self.code.call("product", place.first, A, X, self.rows, H, H, stride, 1, H, 0)
                    known[node] = place
            ready = [(node, place) for node, place in wanted if not any(products_behind([node], known))]
            self.fused_loop(known, ready)
            wanted = [entry for entry in wanted if entry not in ready]
            known |= dict(ready)

    def fused_loop(self, known: Places, wanted: list[tuple[Node, Place]]) -> None:
        with self.code.loop(self.rows) as row:
            for unit, words in self.code.chunks(self.H, 4):
                loads = {node: (first + (row * stride + unit)).load() for node, (first, stride) in known.items()}
                values = evaluate(self.code, Floats, [node for node, _ in wanted], loads)
                for (_, (first, stride)), value in zip(wanted, values, strict=True):
                    self.code.store(first + (row * stride + unit), value, words)


def gate_of(product: Node) -> int:
    return int(product.operands[0].gate)


class TracedCell:
    def __init__(self, kind: type[Cell[Any]]) -> None:
        self.name, self.gates, states = kind.name, len(kind.suffixes), len(kind.state_names)
        self.Wx, self.b, self.state = inputs(self.gates), inputs(self.gates), tuple(inputs(states))
        unused: Any = None
        U: Any = Matrices(range(self.gates))
        cell = kind(unused, U, self.b)

        now = cell.step(self.Wx, self.state)
        self.products = list(products_behind(now, []))
        # The backward pass needs the step's results, and whatever each U was multiplied by.
        operands = dict.fromkeys(node.operands[1] for node in self.products)
        self.kept = [*now, *(node for node in operands if node not in (*now, *self.state))]

        self.d_output, self.d_later = Node(), inputs(states)  # the gradients from above, and from the step after
        totals = [self.d_later[0] + self.d_output, *self.d_later[1:]]
        self.d_state: Any = tuple(Node("zero_below", (total, negligible(np.float32))) for total in totals)
        self.da, self.d_before = cell.step_back(now, self.state, self.d_state)
        self.products_back = list(products_behind([*self.da, *self.d_before], self.kept))
        self.operands_back = [node.operands[1] for node in self.products_back if node.operands[1] not in list(self.da)]

        # U.T @ d in `step_back` shows that d is the gradient of U @ x in `step`. So dU = d xᵀ.
        ahead, back = (sorted(self.products, key=gate_of), sorted(self.products_back, key=gate_of))
        once_each = [Matrix(gate, transposed) for transposed in (False, True) for gate in range(self.gates)]
        if [node.operands[0] for node in ahead + back] != once_each:
            raise ValueError(f"{kind.__name__} must use each gate's U once in `step`, and its U.T once in `step_back`")
        self.factors_of_dU = [(d.operands[1], x.operands[1]) for d, x in zip(back, ahead, strict=True)]

    def functions(self) -> list[Code]:
        return [Code(f"{self.name}_{write.__name__}", write) for write in (self.planes, self.forward, self.backward)]

    def planes(self, code: Code) -> Int:
        """How many planes the caller must give `trace` and `scratch`."""
        return Int.of(max(len(self.kept), len(self.products), len(self.products_back) + len(self.operands_back)))

    def forward(
        self,
        code: Code,
        bounds: Pointer,
        T: Int,
        H: Int,
        trace: Pointer,
        scratch: Pointer,
        start: Pointer,
        U_transposed: Pointer,  # with examples in rows, U h is h Uᵀ
        b: Pointer,
        Wx: Pointer,
    ) -> None:
        with code.loop(T) as t:
            step = Step(code, bounds, t, T, H)
            known = {node: step.state_before(trace, start, k) for k, node in enumerate(self.state)}
            known |= {node: step.in_gates(Wx, k, self.gates) for k, node in enumerate(self.Wx)}
            known |= {node: Place(code.let(b + H * k), 0) for k, node in enumerate(self.b)}
            wanted = [(node, step.in_sequence(trace, k)) for k, node in enumerate(self.kept)]
            products = {node: step.in_batch(scratch, k) for k, node in enumerate(self.products)}
            step.compute(known, wanted, products, U_transposed)

    def backward(
        self,
        code: Code,
        bounds: Pointer,
        T: Int,
        H: Int,
        trace: Pointer,
        scratch: Pointer,
        start: Pointer,
        U: Pointer,
        d_outputs: Pointer,
        d_outputs_row: Int,  # 0 repeats one row
        d_carried: Pointer,  # comes in as the final state's gradient, and goes out as the start's
        d_states: Pointer,
        da: Pointer,
        dU: Pointer,
    ) -> None:
        with code.loop(T) as done:
            step = Step(code, bounds, code.let(T - 1 - done), T, H)
            carried = [step.in_batch(d_carried, k) for k in range(len(self.state))]
            das = [step.in_gates(da, k, self.gates) for k in range(self.gates)]
            spare = {node: step.in_batch(scratch, k) for k, node in enumerate(self.products_back + self.operands_back)}

            known = {node: step.state_before(trace, start, k) for k, node in enumerate(self.state)}
            known |= {node: step.in_sequence(trace, k) for k, node in enumerate(self.kept)}
            known |= dict(zip(self.d_later, carried, strict=True))
            known[self.d_output] = Place(code.let(d_outputs + step.first * d_outputs_row), d_outputs_row)
            wanted = [(node, step.in_sequence(d_states, k)) for k, node in enumerate(self.d_state)]
            wanted += [*zip(self.da, das, strict=True), *zip(self.d_before, carried, strict=True)]
            wanted += [(node, spare[node]) for node in self.operands_back]
            step.compute(known, wanted, {node: spare[node] for node in self.products_back}, U)

            for gate, (d, x) in enumerate(self.factors_of_dU):
                (A, A_column), (X, X_row) = known[d], known[x]
                code.call("product", dU + H * H * gate, A, X, H, step.rows, H, 1, A_column, X_row, 1)
