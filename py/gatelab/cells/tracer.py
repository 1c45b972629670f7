"""Runs a cell's forward step on stand-ins for its arrays, and keeps the graph of what it did."""

import inspect
import io
import re
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from itertools import zip_longest
from numbers import Real
from types import CodeType, FrameType
from typing import Any, NoReturn, Self

import numpy as np

from gatelab.cells.base import Cell
from gatelab.cells.graph import ELEMENTWISE, PRODUCTS, Formulas, Graph, Node, Term
from gatelab.cells.maths import Array
from gatelab.errors import Refusal

LARGEST_NUMBER = 1e30
MOST_NODES = 200  # an LSTM has 32
MOST_STATES = 8
NEW = re.compile("^(new|next)_|_(new|next|t)$")  # as in h_new, the new h


def _refusing(code: str) -> Callable[..., Any]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise Refusal(code)

    return refuse


class StandIn(Term):
    """H numbers whose values are not known yet. Whatever would need those values is refused."""

    def term(self, operand: Any) -> Any:
        if len(self.graph.nodes) > 10 * MOST_NODES:  # a loop that does not end stops here
            raise Refusal("custom.too_long", limit=MOST_NODES)
        if isinstance(operand, Misfit):
            operand.refuse()
        if isinstance(operand, np.ndarray) and operand.ndim == 0:
            operand = operand.item()
        if not (isinstance(operand, StandIn) or (isinstance(operand, Real) and abs(float(operand)) <= LARGEST_NUMBER)):
            raise Refusal("custom.operand")
        return super().term(operand)

    def __pow__(self, exponent: Any) -> Self:
        if isinstance(exponent, Real) and float(exponent).is_integer():  # by products, since the base may be negative
            if exponent <= 0:
                return 1 / self**-exponent if exponent else self.node("number", 1.0)
            if exponent % 2 == 0:
                return (self * self) ** (exponent // 2)
            return self if exponent == 1 else self * self ** (exponent - 1)
        if isinstance(exponent, Real) and exponent == 0.5:
            return self.apply("sqrt", self)
        return self.apply("exp", self.apply("log", self) * exponent)

    def __rpow__(self, base: Any) -> Self:
        return self.apply("exp", self * self.apply("log", base))

    def __abs__(self) -> Self:
        return self.apply("maximum", self, 0) + self.apply("maximum", -self, 0)

    def __pos__(self) -> Self:
        return self

    copy = __pos__

    def clip(self, a_min: Any = None, a_max: Any = None) -> Any:
        raised = self if _no_limit(a_min) else np.maximum(self, a_min)
        return raised if _no_limit(a_max) else np.minimum(raised, a_max)

    def __repr__(self) -> str:
        return "(H,)"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "dtype":  # NumPy asks for these, and does without
            raise AttributeError(name)
        raise Refusal("custom.function", name=f".{name}")

    def __array_ufunc__(self, function: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        name = function.__name__
        if method != "__call__" or options:
            raise Refusal("custom.across_units")
        if any(isinstance(operand, np.ndarray) and operand.dtype == object for operand in operands):  # a stack of gates
            return np.frompyfunc(function, len(operands), 1)(*map(_boxed, operands))
        if name == "matmul":
            return operands[0] @ operands[1] if isinstance(operands[0], StandIn) else self.__rmatmul__(operands[0])
        if name in ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal"):
            raise Refusal("custom.branch")
        if name in ELEMENTWISE and name != "positive":
            return self.apply(name, *operands)
        if name == "logaddexp" and isinstance(operands[0], Real) and operands[0] == 0:
            return self.apply("softplus", operands[1])
        if name not in REWRITTEN:
            raise Refusal("custom.function", name=name)
        return REWRITTEN[name](
            *(one if isinstance(one, Real) and name == "power" else self.term(one) for one in operands)
        )

    def __array_function__(self, function: Callable[..., Any], types: object, given: Any, options: Any) -> Any:
        if function is np.clip:
            return self.term(given[0]).clip(*given[1:], **options)
        if function in (np.concatenate, np.hstack, np.vstack, np.append):
            raise Refusal("custom.joined")
        if function is np.dot:
            return given[0] @ given[1]
        if function in (np.ones_like, np.zeros_like):
            return self.term(function is np.ones_like)
        raise Refusal("custom.function", name=function.__name__)

    # NumPy calls these two on each member of a stack of gates.
    def exp(self) -> Self:
        return self.apply("exp", self)

    def tanh(self) -> Self:
        return self.apply("tanh", self)

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _refusing("custom.branch")
    __float__ = __int__ = __round__ = __mod__ = __floordiv__ = _refusing("custom.one_number")
    __matmul__ = __rmatmul__ = dot = _refusing("custom.matrix_first")
    __getitem__ = __setitem__ = __len__ = sum = mean = std = max = min = _refusing("custom.across_units")
    shape = size = property(_refusing("custom.across_units"))


def _no_limit(bound: Any) -> bool:
    return bound is None or (isinstance(bound, float) and np.isinf(bound))


def _boxed(operand: Any) -> Any:
    """Inside an array, where NumPy does not ask a stand-in how to apply a function."""
    box = np.empty((), object)
    box[()] = operand
    return operand if isinstance(operand, np.ndarray) else box


REWRITTEN: dict[str, Callable[..., Any]] = {
    "absolute": abs,
    "square": lambda a: a * a,
    "power": lambda a, b: a**b if isinstance(a, StandIn) else b.__rpow__(a),
    "reciprocal": lambda a: 1 / a,
    "minimum": lambda a, b: -np.maximum(-a, -b),
    "log1p": lambda a: np.log(1 + a),
    "expm1": lambda a: np.exp(a) - 1,
    "logaddexp": lambda a, b: a + a.apply("softplus", b - a),
}


class Misfit(StandIn):
    """x or a matrix. Neither has one number for each unit, so each can stand only in a product.

    A matrix may be a sum of weights, each with a plain factor, as U − Uᵀ is. Its product is the sum of theirs.
    """

    def __init__(self, graph: Graph, name: str, parts: Sequence[tuple[Any, str, str]] = ()) -> None:
        self.graph, self.name = graph, name
        self.parts = parts or [(1, "input" if name.startswith("W") else "product", name)]  # factor, operation, weight

    def __repr__(self) -> str:
        return {"x": "(D,)", "W": "(H, D)", "U": "(H, H)"}[self.name[0]]

    def refuse(self) -> NoReturn:
        raise Refusal("custom.bare_x") if self.name == "x" else Refusal("custom.bare_matrix", name=self.name)

    def node(self, operation: str, label: Any = None, *operands: int) -> Any:
        return StandIn(self.graph, self.graph.add(operation, label, *operands))

    def apply(self, operation: str, *operands: Any) -> Any:
        factors = [one for one in operands if isinstance(one, Real)]
        match operation, operands:
            case _ if self.name == "x":
                self.refuse()
            case "negative", _:
                return self * -1
            case "multiply", _ if factors:
                parts = [(factors[0] * factor, kind, name) for factor, kind, name in self.parts]
            case "divide", (_, Real() as divisor):
                return self * (1 / divisor)
            case "subtract", (Misfit() as first, Misfit() as second):
                return first + -second
            case "add", (Misfit() as first, Misfit() as second) if first.name[0] == second.name[0]:
                parts = [*first.parts, *second.parts]
            case _:
                self.refuse()
        if len(parts) > MOST_NODES:
            raise Refusal("custom.too_long", limit=MOST_NODES)
        return Misfit(self.graph, self.name, parts)

    @property
    def T(self) -> "Misfit":
        if not self.name.startswith("U"):
            self.refuse()
        return Misfit(self.graph, self.name, [(factor, PRODUCTS[kind], name) for factor, kind, name in self.parts])

    def __matmul__(self, operand: Any) -> Any:
        if isinstance(operand, list | tuple):
            raise Refusal("custom.joined")
        is_x = isinstance(operand, Misfit) and operand.name == "x"
        if self.name == "x":
            raise Refusal("custom.matrix_first")
        if is_x != self.name.startswith("W"):
            raise Refusal("custom.needs_W" if is_x else "custom.needs_U", name=self.name)
        places = [] if is_x else [self.term(operand).place]
        products = [(factor, self.node(operation, name, *places)) for factor, operation, name in self.parts]
        first, *others = (product if factor == 1 else factor * product for factor, product in products)
        return sum(others, first)

    dot = __matmul__


class Weights:
    """The `w` of a cell. Naming a weight makes it."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("_"):
            raise AttributeError(name)
        if name.startswith(("W", "U")):
            return Misfit(self._graph, name)
        return StandIn(self._graph, self._graph.add("weight", name))

    __getitem__ = __getattr__


def traced_class(kind: type[Cell[Any]]) -> Formulas:
    """The formulas of a cell whose `step` is written on stacks of gates, as the library's three are."""
    graph = Graph()

    def stack(leaf: str, names: Any) -> Any:
        return np.array([StandIn(graph, graph.add(leaf, name)) for name in names], object)

    Wx, b = stack("input", kind.weight_names("W")), stack("weight", kind.weight_names("b"))
    U = np.array([Misfit(graph, name) for name in kind.weight_names("U")], object)
    now: Any = kind(Wx, U, b).step(Wx, tuple(stack("state", kind.state_names)))
    return Formulas(graph.nodes, kind.state_names, [part.place for part in now[: len(kind.state_names)]])


class Recording(Graph):
    """The graph of a function, with the line that made each node."""

    def __init__(self, code: CodeType) -> None:
        super().__init__()
        self.code, self.lines = code, defaultdict[int, int](lambda: code.co_firstlineno)
        self.frame: FrameType | None = None  # a frame that is held keeps its variables after it returns

    def add(self, operation: str, label: Any = None, *operands: int) -> int:
        place = super().add(operation, label, *operands)
        for frame, line in traceback.walk_stack(sys._getframe()):
            if frame.f_code.co_filename == self.code.co_filename:
                self.lines.setdefault(place, line)
            if frame.f_code is self.code:
                self.frame = frame
                break
        return place

    def record(self, step: Callable[..., Any], states: list[str]) -> dict[str, int]:
        """The places of the new states."""
        before = [StandIn(self, self.add("state", name)) for name in states]
        answer = step(Misfit(self, "x"), *before, Weights(self))
        parts = answer if isinstance(answer, tuple | list | np.ndarray) else [] if answer is None else [answer]
        if len(parts) != len(states):
            raise Refusal("custom.returns", states=", ".join(states), found=len(parts))
        return {name: before[0].term(part).place for name, part in zip(states, parts, strict=True)}

    def check_first_step(self, new_state: Iterable[int]) -> None:
        """Refuses a divisor, or the operand of a log, that is 0 whatever the weights while the states are 0."""
        rng, places = np.random.default_rng(0), self.behind(new_state)
        leaves = {node: rng.normal(size=64) * (node.operation != "state") for node in self.nodes}
        U = defaultdict[str, Array](lambda: rng.normal(size=(64, 64)) / 8)
        with np.errstate(all="ignore"):
            values = dict(zip(places, self.evaluate(places, leaves, U), strict=True))
        for place in places:
            operation, _, operands = self.nodes[place]
            if operation in ("divide", "log") and not values[operands[-1]].any():
                raise Refusal("custom.zero", line=self.lines[place])


def traced_function(step: Callable[..., Any]) -> tuple[list[Node], dict[str, int], dict[str, int]]:
    """The nodes of `step(x, h, …, w)`, with the places of its new states and of its other variables, by name."""
    code = step.__code__
    graph, again = Recording(code), Recording(code)
    try:
        states = _state_names(step)
        new_state = graph.record(step, states)
        variables = {
            name: value.place
            for name, value in (graph.frame.f_locals if graph.frame else {}).items()
            if type(value) is StandIn and graph.nodes[value.place].operation != "state"
        }
        by_stem = {NEW.sub("", name): place for name, place in variables.items() if place in new_state.values()}
        named = [by_stem.get(NEW.sub("", name), -1) for name in states]
        if named != [*new_state.values()] and sorted(named) == sorted(new_state.values()):
            raise Refusal("custom.order", states=", ".join(states))
        traced = _pruned(graph, new_state, variables)
        with redirect_stdout(io.StringIO()):  # a random number or a counter would otherwise become a constant
            again.record(step, states)
        for place, (first, second) in enumerate(zip_longest(graph.nodes, again.nodes)):
            if first != second:
                raise Refusal("custom.changing", line=(graph if first else again).lines[place])
        graph.check_first_step(new_state.values())
        return traced
    except Refusal as refusal:
        end = graph.frame.f_lineno if graph.frame else max(line for _, _, line in code.co_lines() if line)
        raise Refusal(refusal.code, **{"line": last_line(refusal, code.co_filename) or end, **refusal.values}) from None


def _state_names(step: Callable[..., Any]) -> list[str]:
    """An argument with a default is a constant."""
    parameters = inspect.signature(step).parameters.values()
    given = [one.name for one in parameters if one.default is one.empty]
    misplaced = "x" in given[1:] or "w" in given[:-1] or len(given) > step.__code__.co_argcount
    if misplaced or not 1 <= len(given) - 2 <= MOST_STATES:
        raise Refusal("custom.arguments", limit=MOST_STATES, line=step.__code__.co_firstlineno + 1)
    return [name if name.removesuffix("_prev") in given else name.removesuffix("_prev") for name in given[1:-1]]


def last_line(error: BaseException, filename: str) -> int | None:
    steps = traceback.walk_tb(error.__traceback__)
    return next((line for frame, line in reversed([*steps]) if frame.f_code.co_filename == filename), None)


def _pruned(
    graph: Graph, new_state: dict[str, int], variables: dict[str, int]
) -> tuple[list[Node], dict[str, int], dict[str, int]]:
    """Without what the new state does not depend on."""
    moved = {place: new for new, place in enumerate(graph.behind(new_state.values()))}
    nodes = [graph.nodes[place] for place in moved]
    if len(nodes) > MOST_NODES:
        raise Refusal("custom.too_long", limit=MOST_NODES)
    reaching = list(new_state.values())[:1]  # what reaches the output, at once or through other states
    for _ in new_state:
        reaching = graph.behind(reaching)
        reaching += [new_state[node.label] for place in reaching if (node := graph.nodes[place]).operation == "state"]
    if all(graph.nodes[place].operation != "input" for place in reaching):
        raise Refusal("custom.no_input", name=next(iter(new_state)))
    shown = {
        name: moved[place]
        for name, place in variables.items()
        if place in moved and place not in new_state.values() and name not in new_state and not name.startswith("_")
    }
    nodes = [node._replace(operands=tuple(moved[place] for place in node.operands)) for node in nodes]
    return nodes, {name: moved[place] for name, place in new_state.items()}, shown
