"""A step's formulas as a graph: how one is recorded, evaluated in NumPy, and differentiated."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from gatelab.cells.maths import Array, sigmoid


class Node(NamedTuple):
    """One number for each unit. Its operands are earlier nodes, by their places in the graph."""

    operation: str
    label: Any = None  # a weight's or a state's name, or a number's value
    operands: tuple[int, ...] = ()


class Operation(NamedTuple):
    compute: Callable[..., Any]
    chain_rule: Callable[..., Any]  # from the result's gradient d, the result y and the operands, to their gradients
    operands: int = 1


def _positive(a: "Term") -> "Term":
    return a.apply("positive", a)


ELEMENTWISE = {
    "add": Operation(np.add, lambda d, y, a, b: (d, d), 2),
    "subtract": Operation(np.subtract, lambda d, y, a, b: (d, -d), 2),
    "multiply": Operation(np.multiply, lambda d, y, a, b: (d * b, d * a), 2),
    "divide": Operation(np.divide, lambda d, y, a, b: (d / b, -(d / b) * y), 2),
    "maximum": Operation(np.maximum, lambda d, y, a, b: (d * _positive(a - b), d - d * _positive(a - b)), 2),
    "negative": Operation(np.negative, lambda d, y, a: (-d,)),
    "sigmoid": Operation(sigmoid, lambda d, y, a: (d * y * (1 - y),)),
    "tanh": Operation(np.tanh, lambda d, y, a: (d * (1 - y * y),)),
    "exp": Operation(np.exp, lambda d, y, a: (d * y,)),
    "log": Operation(np.log, lambda d, y, a: (d / a,)),
    "sqrt": Operation(np.sqrt, lambda d, y, a: (d / (2 * y.apply("maximum", y, 1e-12)),)),  # finite at 0
    "softplus": Operation(lambda a: np.logaddexp(0, a), lambda d, y, a: (d * a.apply("sigmoid", a),)),
    "positive": Operation(lambda a: (a > 0).astype(a.dtype), lambda d, y, a: (0,)),
}
# U @ a and U.T @ a. The gradient goes back through each by the other.
PRODUCTS = {"product": "transposed", "transposed": "product"}


class Graph:
    """Nodes in the order of computing. A formula that is written twice gets one node."""

    def __init__(self, nodes: Iterable[Node] = ()) -> None:
        self.nodes = list(nodes)
        self.places = {node: place for place, node in enumerate(self.nodes)}

    def add(self, operation: str, label: Any = None, *operands: int) -> int:
        node = Node(operation, label, operands)
        node = self._as_sigmoid(node) or node
        if node not in self.places:
            self.places[node] = len(self.nodes)
            self.nodes.append(node)
        return self.places[node]

    def _as_sigmoid(self, node: Node) -> Node | None:
        """1 / (1 + exp(−a)) becomes one node, whose gradient stays finite where exp overflows."""
        one = self.places.get(Node("number", 1.0))
        if node.operation != "divide" or node.operands[0] != one:
            return None
        for operation in ("add", "exp", "negative"):
            inner = [place for place in node.operands if place != one]
            if len(inner) != 1 or (node := self.nodes[inner[0]]).operation != operation:
                return None
        return Node("sigmoid", None, node.operands)

    def behind(self, wanted: Iterable[int], known: Iterable[int] = ()) -> list[int]:
        """The nodes that must be computed on the way from the known ones to the wanted ones, in order."""
        needed, stops = set(wanted), set(known)
        for place in range(max(needed, default=-1), -1, -1):
            if place in needed and place not in stops:
                needed.update(self.nodes[place].operands)
        return sorted(needed - stops)

    def evaluate(self, wanted: Sequence[int], leaves: Mapping[Node, Array], U: Mapping[str, Array]) -> list[Array]:
        """With a column for each example. The first of `leaves` gives the shape and the precision."""
        like, values = next(iter(leaves.values())), dict[int, Array]()
        for place in self.behind(wanted):
            operation, label, operands = node = self.nodes[place]
            if operation in ELEMENTWISE:
                values[place] = ELEMENTWISE[operation].compute(*(values[operand] for operand in operands))
            elif operation in PRODUCTS:
                values[place] = (U[label] if operation == "product" else U[label].T) @ values[operands[0]]
            else:
                values[place] = np.full_like(like, label if operation == "number" else leaves[node])
        return [values[place] for place in wanted]


class Term:
    """A node that arithmetic can be written with. It computes nothing, and adds each operation to its graph."""

    def __init__(self, graph: Graph, place: int) -> None:
        self.graph, self.place = graph, place

    def node(self, operation: str, label: Any = None, *operands: int) -> Self:
        return type(self)(self.graph, self.graph.add(operation, label, *operands))

    def term(self, operand: Any) -> "Term":
        return operand if isinstance(operand, Term) else self.node("number", float(operand))

    def apply(self, operation: str, *operands: Any) -> Self:
        return self.node(operation, None, *(self.term(operand).place for operand in operands))

    def __add__(self, other: Any) -> Self:
        return self.apply("add", self, other)

    def __sub__(self, other: Any) -> Self:
        return self.apply("subtract", self, other)

    def __rsub__(self, other: Any) -> Self:
        return self.apply("subtract", other, self)

    def __mul__(self, other: Any) -> Self:
        return self.apply("multiply", self, other)

    def __truediv__(self, other: Any) -> Self:
        return self.apply("divide", self, other)

    def __rtruediv__(self, other: Any) -> Self:
        return self.apply("divide", other, self)

    def __neg__(self) -> Self:
        return self.apply("negative", self)

    __radd__, __rmul__ = __add__, __mul__


class Formulas:
    """One step forward, and the step back that the chain rule derives from it, as places in one graph.

    The leaves are `input` (W @ x, by the name of W), `weight`, `state` and `number`. The step back adds `gradient`,
    for what comes back to each new state.
    """

    def __init__(self, nodes: Iterable[Node], state_names: Sequence[str], new_state: Sequence[int]) -> None:
        self.graph, self.state_names, self.new_state = Graph(nodes), state_names, new_state
        graph = self.graph
        self.forward = graph.behind(new_state)
        zero = Term(graph, graph.add("number", 0.0))
        d: dict[int, Term] = {}

        def gather(place: int, share: Any) -> None:  # a node that was used twice gets the sum of both gradients
            d[place] = d[place] + share if place in d else zero.term(share)

        for name, place in zip(state_names, new_state, strict=True):
            gather(place, zero.node("gradient", name))
        self.outer_products: list[tuple[str, int, int]] = []  # each adds left @ right.T to the gradient of its U
        for place in reversed(self.forward):
            operation, label, operands = graph.nodes[place]
            if operation in ELEMENTWISE:
                terms = (Term(graph, one) for one in (place, *operands))
                for operand, share in zip(operands, ELEMENTWISE[operation].chain_rule(d[place], *terms), strict=True):
                    gather(operand, share)
            elif operation in PRODUCTS:
                gather(operands[0], zero.node(PRODUCTS[operation], label, d[place].place))
                left, right = (d[place].place, operands[0])[:: 1 if operation == "product" else -1]
                self.outer_products.append((label, left, right))
        self._gradients = {graph.nodes[place]: term.place for place, term in d.items()}
        self._zero = zero.place

    def gradients(self, leaf: str, names: Iterable[str]) -> list[int]:
        """For one example at one step."""
        return [self._gradients.get(Node(leaf, name), self._zero) for name in names]
