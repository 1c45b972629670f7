"""Stand-ins for arrays. Code that runs on them computes nothing, and leaves a graph of what it would have done.

A stack of gates is a NumPy array of nodes, so slicing, unpacking, `np.exp` and `np.tanh` need no help.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from bundler.kernels import elementary
from bundler.kernels.wat import Arithmetic, Code, Kind

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "exp": elementary.exp,
    "tanh": elementary.tanh,
    "zero_below": elementary.zero_below,
}


@dataclass(frozen=True, eq=False)
class Node(Arithmetic):
    """One array: an input, or an operation on other nodes and plain numbers."""

    operation: str = "input"
    operands: tuple[Any, ...] = ()

    @classmethod
    def apply(cls, operation: str, *operands: Any) -> Any:
        if any(isinstance(operand, np.ndarray) for operand in operands):
            return NotImplemented  # NumPy then applies it to each node of the stack
        return cls(operation, operands)

    def __pow__(self, exponent: int) -> Self:
        return self if exponent == 1 else self * self ** (exponent - 1)

    def exp(self) -> "Node":
        return Node("exp", (self,))

    def tanh(self) -> "Node":
        return Node("tanh", (self,))

    def sqrt(self) -> "Node":
        return Node("sqrt", (self,))


@dataclass(frozen=True)
class Matrix:
    """One gate's U."""

    gate: int
    transposed: bool = False

    @property
    def T(self) -> Self:
        return replace(self, transposed=not self.transposed)

    def __matmul__(self, operand: Node) -> Node:
        return Node("product", (self, operand))


@dataclass(frozen=True)
class Matrices:
    """A stack of them."""

    gates: range

    def __getitem__(self, index: int | slice) -> "Matrix | Matrices":
        return Matrices(self.gates[index]) if isinstance(index, slice) else Matrix(self.gates[index])

    def __matmul__(self, operand: Node) -> Any:
        return np.array([Matrix(gate) @ operand for gate in self.gates])


def inputs(count: int) -> Any:
    return np.array([Node() for _ in range(count)])


def products_behind(nodes: Iterable[Any], known: Iterable[Node]) -> Iterator[Node]:
    """The products on the way from the known nodes to these, each once."""
    seen, waiting = set(known), list(nodes)
    while waiting:
        if isinstance(node := waiting.pop(), Node) and node not in seen:
            seen.add(node)
            waiting += node.operands
            if node.operation == "product":
                yield node


def evaluate(code: Code, kind: type[Kind], nodes: Iterable[Node], known: dict[Node, Kind]) -> list[Kind]:
    """Write the instructions that lead from the known nodes to these, with each node computed once."""
    done: dict[Node, Kind] = {}

    def value(node: Any) -> Kind:
        if not isinstance(node, Node):
            return kind.of(node)
        if node in known and node not in done:
            done[node] = code.let(known[node])
        if node not in done:
            operands, function = [value(operand) for operand in node.operands], FUNCTIONS.get(node.operation)
            done[node] = code.let(function(code, *operands) if function else kind.apply(node.operation, *operands))
        return done[node]

    return [value(node) for node in nodes]
