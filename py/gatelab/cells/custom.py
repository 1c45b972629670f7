"""A cell from its forward step alone, and the plain data as which it travels.

That data is the traced graph. Its `code` is there to be read, and is never run.
"""

import inspect
import json
import keyword
from collections import namedtuple
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, ClassVar, cast

import numpy as np

from gatelab.cells import CELLS
from gatelab.cells.base import Cell, CellGraph, CellSpec, State, StepGradients
from gatelab.cells.graph import ELEMENTWISE, PRODUCTS, Formulas, Node
from gatelab.cells.maths import Array
from gatelab.cells.tracer import LARGEST_NUMBER, MOST_NODES, MOST_STATES, last_line, traced_function
from gatelab.errors import Refusal
from gatelab.stored import conforms, require

VERSION = 1
MOST_WEIGHTS, LONGEST_NAME, LONGEST_CODE = 40, 40, 10_000
LETTERS = {"input": "W", "product": "U", "transposed": "U", "weight": "b"}  # the stack in which a node's weight lies


class CustomCell(Cell[Any]):
    """Its W, U and b stack the weights of each shape, in the order in which the formulas first use them."""

    spec: ClassVar[CellGraph]
    formulas: ClassVar[Formulas]
    names: ClassVar[dict[str, list[str]]]
    trace: ClassVar[Any]

    @classmethod
    def weight_names(cls, letter: str) -> list[str]:
        return cls.names[letter]

    def evaluate(self, wanted: Sequence[int], Wx: Array, state: State, gradient: State = ()) -> list[Array]:
        given = [("input", self.names["W"], Wx), ("weight", self.names["b"], self.b)]
        given += [("state", self.state_names, state), ("gradient", self.state_names, gradient)]  # type: ignore[list-item]
        leaves = {
            Node(leaf, name): part for leaf, names, parts in given for name, part in zip(names, parts, strict=False)
        }
        with np.errstate(all="ignore"):  # whoever takes the results checks that they are finite
            return self.formulas.graph.evaluate(wanted, leaves, dict(zip(self.names["U"], self.U, strict=True)))

    def step(self, Wx: Array, state: State) -> Any:
        return self.trace(*self.evaluate(self.spec["results"], Wx, state))

    def step_gradients(self, Wx: Array, now: Any, state: State, gradient: State) -> StepGradients:
        formulas = self.formulas
        groups = [
            formulas.gradients("input", self.names["W"]),
            formulas.gradients("weight", self.names["b"]),
            formulas.gradients("state", self.state_names),
            *([left, right] for _, left, right in formulas.outer_products),
        ]
        values = iter(self.evaluate([place for group in groups for place in group], Wx, state, gradient))
        dWx, db, d_state, *pairs = ([next(values) for _ in group] for group in groups)
        dU = np.zeros_like(self.U)
        for (name, _, _), (left, right) in zip(formulas.outer_products, pairs, strict=True):
            dU[self.names["U"].index(name)] += left @ right.T
        return StepGradients(np.array(dWx), dU, np.reshape(db, (-1, *Wx.shape[1:])), tuple(d_state))


def traced_kind(step: Callable[..., Any]) -> type[CustomCell]:
    nodes, states, shown = traced_function(step)
    try:
        code = inspect.getsource(step)[:LONGEST_CODE]
    except OSError:  # typed at a prompt
        code = ""
    name = step.__name__.replace("<lambda>", "cell")
    weights = {node.label for node in nodes if node.operation in LETTERS}
    line = step.__code__.co_firstlineno + 1
    if len(weights) > MOST_WEIGHTS:
        raise Refusal("custom.many_weights", limit=MOST_WEIGHTS, line=line)
    shown = {variable: place for variable, place in shown.items() if _is_name(variable)}
    for word in (name, *states, *weights):
        if not _is_name(word):
            raise Refusal("custom.name", name=word[:LONGEST_NAME], limit=LONGEST_NAME, line=line)
    spec: CellGraph = {
        "version": VERSION,
        "name": f"my_{name}" if name.lower() in CELLS else name,
        "code": code,
        "states": list(states),
        "shown": list(shown)[:MOST_NODES],
        "results": [*states.values(), *list(shown.values())[:MOST_NODES]],
        "nodes": [[operation, *([] if label is None else [label]), *operands] for operation, label, operands in nodes],
    }
    return custom_kind(spec)


def custom_kind(spec: object) -> type[CustomCell]:
    """The class of a graph from anywhere. A kernel trusts what it is told, so every part is checked."""
    if isinstance(spec, dict) and type(spec.get("version")) is int and spec["version"] > VERSION:
        raise Refusal("stored.newer", version=str(spec["version"]))
    try:
        require(isinstance(spec, dict) and len(spec["nodes"]) <= MOST_NODES and conforms(spec, CellGraph))
        return _kind(json.dumps(spec, sort_keys=True))
    except (LookupError, TypeError, ValueError, OverflowError):
        raise Refusal("custom.damaged") from None


class _HashableGraph(dict[str, Any]):
    """So that a checked graph can be a key, as a cell's name can."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self["name"])


@lru_cache(maxsize=64)
def _kind(text: str) -> type[CustomCell]:
    spec = cast(CellGraph, _HashableGraph(json.loads(text)))
    states, fields = spec["states"], spec["states"] + spec["shown"]
    require(spec["version"] == VERSION and len(spec["code"]) <= LONGEST_CODE and spec["name"].lower() not in CELLS)
    require(1 <= len(states) <= MOST_STATES and len(spec["shown"]) <= MOST_NODES)
    require(all(map(_is_name, [spec["name"], *fields])) and len(spec["results"]) == len(fields))
    nodes = [_node(place, states, *entry) for place, entry in enumerate(spec["nodes"])]
    require(len(set(nodes)) == len(nodes) and all(0 <= place < len(nodes) for place in spec["results"]))
    formulas = Formulas(nodes, states, spec["results"][: len(states)])
    names = {
        letter: list(dict.fromkeys(node.label for node in nodes if LETTERS.get(node.operation) == letter))
        for letter in "WUb"
    }
    require(len(formulas.forward) == len(nodes) and names["W"] and sum(map(len, names.values())) <= MOST_WEIGHTS)
    members = {"spec": spec, "formulas": formulas, "names": names, "trace": namedtuple("Step", fields)}
    kind: Any = type(spec["name"], (CustomCell,), members | {"name": spec["name"], "state_names": tuple(states)})
    kind.holding_signs = _holding_signs(kind)
    return cast(type[CustomCell], kind)


def _is_name(word: object) -> bool:
    plain = isinstance(word, str) and word.isidentifier() and not keyword.iskeyword(word) and word[0] != "_"
    return plain and len(str(word)) <= LONGEST_NAME


def _node(place: int, states: list[str], operation: Any, *operands: Any) -> Node:
    label: Any = None
    if operation not in ELEMENTWISE:
        label, operands = operands[0], operands[1:]
        if operation == "number":
            require(not isinstance(label, str) and abs(label) <= LARGEST_NUMBER)
            label = float(label)
        elif operation == "state":
            require(label in states)
        else:
            require(_is_name(label) and LETTERS[operation] == (label[0] if label[0] in "WU" else "b"))
    require(len(operands) == (ELEMENTWISE[operation].operands if label is None else operation in PRODUCTS))
    require(all(type(operand) is int and 0 <= operand < place for operand in operands))
    return Node(operation, label, operands)


def _holding_signs(kind: type[CustomCell]) -> tuple[tuple[str, int], ...]:
    """`Start` treats b_f, b_z and b_i as it does in our cells. Papers differ on whether z keeps or replaces, so try."""
    W, U, b = (np.zeros((len(kind.names[letter]), 1, 1)) for letter in "WUb")
    ones = tuple(np.ones((1, 1)) for _ in kind.state_names)

    def share_kept(bias: str, value: int) -> float:
        cell = kind(W, U, b + value * (np.array(kind.names["b"]) == bias)[:, None, None])
        return float(np.sum(cell.step_gradients(W, None, ones, ones).state))

    for suffix in "fz":  # far to each side, since sLSTM's stabiliser has a kink at −1
        if (bias := f"b_{suffix}") in kind.names["b"] and (gain := share_kept(bias, 4) - share_kept(bias, -4)):
            return (suffix, 1 if gain > 0 else -1), *[("i", -1)] * ("b_i" in kind.names["b"])
    return ()


def cell_from_source(source: str, filename: str = "<cell>") -> CellGraph:
    """Run a file that holds one cell. This runs its code, so it is for the user's own file alone."""
    names: dict[str, Any] = {"__name__": "cell_file"}
    try:
        exec(compile(source, filename, "exec"), names)
    except (Exception, SystemExit) as error:
        if isinstance(error, Refusal) and error.code.startswith("custom."):
            raise
        line = error.lineno if isinstance(error, SyntaxError) else last_line(error, filename)
        raise Refusal("custom.failed", line=line or 1, error=f"{type(error).__name__}: {error}") from error
    return only_cell(names, source)


def only_cell(names: dict[str, Any], source: str) -> CellGraph:
    """The one cell among a program's variables, with the whole program as its code."""
    if len(source) > LONGEST_CODE:
        raise Refusal("custom.long_code", limit=f"{LONGEST_CODE:,}")
    kinds = {one for one in names.values() if isinstance(one, type) and issubclass(one, CustomCell)}
    if len(kinds) != 1:
        raise Refusal("custom.one_cell", found=len(kinds))
    return custom_kind({**kinds.pop().spec, "code": source}).spec


def cell_kind(cell: object) -> type[Cell[Any]]:
    """The class of a cell that is given by its name, as its graph, or as that class."""
    if isinstance(cell, dict):
        return custom_kind(cell)
    if isinstance(cell, type) and (issubclass(cell, CustomCell) or cell in CELLS.values()):
        return cast(type[Cell[Any]], cell)
    if isinstance(cell, str) and cell in CELLS:
        return CELLS[cell]
    if inspect.isfunction(cell):
        raise Refusal("custom.undecorated", name=cell.__name__)
    raise Refusal("network.choice", name="cell", value=str(cell), choices=", ".join(CELLS))


def checked_cell(cell: object) -> CellSpec:
    """The same cell as plain data that can be stored, compared and used as a key."""
    kind = cell_kind(cell)
    return kind.spec if issubclass(kind, CustomCell) else kind.name


def cell_title(cell: CellSpec) -> str:
    return cell.upper() if isinstance(cell, str) else cell["name"]
