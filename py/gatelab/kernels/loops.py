"""A cell's formulas, written as two loops over time.

Arrays are packed (gatelab.networks.packing): a row for each example at each step, and a column for each unit.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gatelab.cells.graph import PRODUCTS, Formulas, Node
from gatelab.kernels.elementary import FUNCTIONS, evaluate, zero_below
from gatelab.kernels.wasm import Code, Floats, Int, Pointer

WIDE = 16  # units at a time, going forward


class Rows(NamedTuple):
    """Where this step's values of a node lie. With a stride of 0, all examples share one row."""

    first: Pointer
    stride: Int | int


Targets = list[tuple[int, Rows]]


class Loops:
    def __init__(self, formulas: Formulas, W: Sequence[str], U: Sequence[str], b: Sequence[str], floor: float) -> None:
        """W, U and b name the weights in each stack. A state's gradient below `floor` becomes 0."""
        self.formulas, self.graph, self.W, self.U, self.b, self.floor = formulas, formulas.graph, W, U, b, floor
        nodes, states = self.graph.nodes, formulas.state_names
        self.d_inputs, self.d_weights = formulas.gradients("input", W), formulas.gradients("weight", b)
        self.d_before = formulas.gradients("state", states)
        self.factors = [place for _, *pair in formulas.outer_products for place in pair]
        # The step back needs some of the forward step's values, so those are kept, after the new states.
        results = [*self.d_inputs, *self.d_weights, *self.d_before, *self.factors]
        back = self.graph.behind(results, formulas.forward)
        used = {*results, *(operand for place in back for operand in nodes[place].operands)}
        # A difference such as 1 − z is quicker to compute again than to store, if its operands are there anyway.
        at_hand = used | {one for one in formulas.forward if nodes[one].operation == "number"}
        used -= {one for one in used if nodes[one].operation == "subtract" and at_hand >= {*nodes[one].operands}}
        others = [one for one in formulas.forward if one in used and nodes[one].operands]
        self.kept = [*formulas.new_state, *(one for one in others if one not in formulas.new_state)]
        self.products, self.products_back = (
            [place for place in part if nodes[place].operation in PRODUCTS] for part in (formulas.forward, back)
        )
        # A bound on the planes of scratch space: each product's result and operand, and the factors of dU.
        self.spare = 2 * max(len(self.products), len(self.products_back)) + len(self.factors)

    def forward(self, code: Code, bounds: Pointer, T: Int, H: Int, given: Pointer, Wx: Pointer, trace: Pointer) -> None:
        """`given` holds the start, U, Uᵀ and b. `trace` gets a plane for each kept node, and then has scratch space."""
        with code.loop(T) as t:
            step = Step(self, code, bounds, t, T, H, given, Wx, trace)
            step.compute(step.kept, [], self.products, [])

    def backward(
        self,
        code: Code,
        bounds: Pointer,
        T: Int,
        H: Int,
        given: Pointer,
        Wx: Pointer,
        trace: Pointer,
        d_outputs: Pointer,
        d_outputs_row: Int,  # 0 repeats one row
        totals: Pointer,  # a row that is left alone, the final state's gradient (which becomes the start's), dU and db
        by_step: Pointer,  # gets the gradients of the states, and then of Wx
    ) -> None:
        states = self.formulas.state_names
        with code.loop(T) as done:
            step = Step(self, code, bounds, code.let(T - 1 - done), T, H, given, Wx, trace)
            step.known.update(step.kept)
            d_carried, dWx = totals + H, by_step + step.N * H * len(states)
            dU = d_carried + step.B * H * len(states)
            db = dU + H * H * len(self.U)
            from_above = Rows(code.let(d_outputs + step.first * d_outputs_row), d_outputs_row)
            wanted: Targets = []
            for k, name in enumerate(states):
                place, carried = self.graph.places[Node("gradient", name)], step.in_batch(d_carried, k)
                step.arriving[place] = [carried, from_above] if k == 0 else [carried]
                wanted += [(place, step.in_sequence(by_step, k)), (self.d_before[k], carried)]
            wanted += [(place, step.in_gates(dWx, k)) for k, place in enumerate(self.d_inputs)]
            sums = [(place, Rows(code.let(db + H * k), 0)) for k, place in enumerate(self.d_weights)]
            step.compute(wanted, sums, self.products_back, self.factors)
            for name, left, right in self.formulas.outer_products:
                (A, A_column), (X, X_row) = step.known[left], step.known[right]
                code.call("product", dU + H * H * self.U.index(name), A, X, H, step.rows, H, 1, A_column, X_row, 1)


class Step:
    """Writes one turn of a time loop. The rows of step t run from `bounds[t]` to `bounds[t + 1]`."""

    def __init__(
        self,
        loops: Loops,
        code: Code,
        bounds: Pointer,
        t: Int,
        T: Int,
        H: Int,
        given: Pointer,
        Wx: Pointer,
        trace: Pointer,
    ) -> None:
        self.loops, self.graph, self.code, self.H = loops, loops.graph, code, H
        self.first = code.let((bounds + t).integer())
        self.rows = code.let((bounds + t + 1).integer() - self.first)
        self.B, self.N = code.let((bounds + 1).integer()), code.let((bounds + T).integer())
        self.kept = [(place, self.in_sequence(trace, k)) for k, place in enumerate(loops.kept)]
        self.spare = (self.in_batch(trace + self.N * H * len(loops.kept), plane) for plane in range(loops.spare))
        self.arriving: dict[int, list[Rows]] = {}  # what adds up to each state's gradient
        self.U = given + self.B * H * len(loops.formulas.state_names)
        self.U_transposed, b = (self.U + H * H * (stacks * len(loops.U)) for stacks in (1, 2))
        leaves = {Node("input", name): self.in_gates(Wx, k) for k, name in enumerate(loops.W)}
        leaves |= {Node("weight", name): Rows(code.let(b + H * k), 0) for k, name in enumerate(loops.b)}
        for k, name in enumerate(loops.formulas.state_names):
            before = leaves[Node("state", name)] = self.in_batch(given, k)
            with code.when(t):
                code.set(before.first, trace + (self.N * k + (bounds + (t - 1)).integer()) * H)
        self.known = {self.graph.places[leaf]: rows for leaf, rows in leaves.items() if leaf in self.graph.places}

    def in_sequence(self, array: Pointer, plane: int) -> Rows:
        """Of an array (planes, N, H)."""
        return Rows(self.code.let(array + (self.N * plane + self.first) * self.H), self.H)

    def in_batch(self, array: Pointer, plane: int) -> Rows:
        """Of an array (planes, B, H)."""
        return Rows(self.code.let(array + self.B * plane * self.H), self.H)

    def in_gates(self, array: Pointer, gate: int) -> Rows:
        """Of an array (N, gates, H)."""
        gates = len(self.loops.W)
        return Rows(self.code.let(array + (self.first * gates + gate) * self.H), self.H * gates)

    def compute(self, wanted: Targets, sums: Targets, products: list[int], factors: list[int]) -> None:
        """In turns: every product whose operand is ready, and then one fused loop for all that can follow."""
        H, known, nodes = self.H, self.known, self.graph.nodes
        placed = {*known, *dict(wanted), *products}
        operands = dict.fromkeys([*(nodes[place].operands[0] for place in products), *factors])
        wanted = wanted + [(place, next(self.spare)) for place in operands if place not in placed]
        while wanted or sums or not known.keys() >= {*products}:
            for place in products:
                operation, name, (operand,) = nodes[place]
                if place not in known and operand in known:
                    # With examples in rows, U h is h Uᵀ.
                    X = (self.U_transposed if operation == "product" else self.U) + H * H * self.loops.U.index(name)
                    (A, A_row), known[place] = known[operand], next(self.spare)
                    self.code.call("product", known[place].first, A, X, self.rows, H, H, A_row, 1, H, 0)
            ready, ready_sums = ([one for one in part if self.is_ready(one[0], products)] for part in (wanted, sums))
            for group in self.groups(ready) if ready or ready_sums else []:
                self.fused_loop(group, ready_sums)
                known |= dict(group) | known
            wanted, sums = [one for one in wanted if one not in ready], [one for one in sums if one not in ready_sums]

    def groups(self, ready: Targets) -> list[Targets]:
        """Going forward, each σ or tanh gets a loop of its own. Each is a long chain of instructions that wait for one
        another, and only in a short loop can the processor work on the next units meanwhile."""
        if self.arriving:
            return [ready]
        ready = sorted(ready, key=lambda target: target[0])
        ends = [k + 1 for k, (place, _) in enumerate(ready) if self.graph.nodes[place].operation in FUNCTIONS]
        return [ready[first:end] for first, end in pairwise([0, *ends[:-1], len(ready)])]

    def is_ready(self, place: int, products: list[int]) -> bool:
        return {*products}.isdisjoint(self.graph.behind([place], self.known))

    def fused_loop(self, wanted: Targets, sums: Targets) -> None:
        code, results = self.code, [place for place, _ in wanted + sums]
        needed = {
            *results,
            *(one for place in self.graph.behind(results, self.known) for one in self.graph.nodes[place].operands),
        }
        arriving = {place: parts for place, parts in self.arriving.items() if place not in self.known}
        known = {place: rows for place, rows in self.known.items() if place in needed}
        used = [
            *known.values(),
            *(rows for _, rows in wanted + sums),
            *(rows for parts in arriving.values() for rows in parts),
        ]
        with code.loop(self.rows) as row:
            starts = {rows: code.let(rows.first + row * rows.stride) for rows in dict.fromkeys(used)}
            for unit, words in code.chunks(self.H, *([4] if self.arriving else [WIDE, 4])):
                at = {rows: start + unit for rows, start in starts.items()}
                for offset in code.interleaved(range(0, WIDE if words == WIDE else 4, 4)):
                    loads = {place: at[rows].load(offset) for place, rows in known.items()}
                    for place, (first, *others) in arriving.items():
                        total = code.let(sum((at[rows].load(offset) for rows in others), at[first].load(offset)))
                        loads[place] = zero_below(total, code.constant(self.loops.floor))
                    values = evaluate(code, Floats, self.graph, results, loads)
                    for k, ((_, rows), value) in enumerate(zip(wanted + sums, values, strict=True)):
                        stored = value if k < len(wanted) else at[rows].load(offset) + value
                        code.store(at[rows], stored, 4 if words == WIDE else words, offset)
