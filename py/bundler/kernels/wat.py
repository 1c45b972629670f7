"""A code writer: Python's operators and `with` blocks in, WebAssembly text out."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self, TypeVar


class Arithmetic:
    """Sends every operator to `apply`, under the name of its WebAssembly instruction."""

    @classmethod
    def apply(cls, operation: str, *operands: Any) -> Self:
        raise NotImplementedError

    def __add__(self, other: Any) -> Self:
        return self.apply("add", self, other)

    def __sub__(self, other: Any) -> Self:
        return self.apply("sub", self, other)

    def __mul__(self, other: Any) -> Self:
        return self.apply("mul", self, other)

    def __truediv__(self, other: Any) -> Self:
        return self.apply("div", self, other)

    def __neg__(self) -> Self:
        return self.apply("neg", self)

    def __rsub__(self, other: Any) -> Self:
        return self.apply("sub", other, self)

    def __rtruediv__(self, other: Any) -> Self:
        return self.apply("div", other, self)

    __radd__, __rmul__ = __add__, __mul__


class Value(Arithmetic):
    """An expression. A plain number beside it becomes a constant of the same kind."""

    kind: ClassVar[str]  # the prefix of its instructions
    storage: ClassVar[str]  # the type of a variable that holds it
    constant: ClassVar[str]

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text

    @classmethod
    def of(cls, operand: Any) -> Self:
        return cls(operand.text if isinstance(operand, Value) else cls.constant.format(operand))

    @classmethod
    def apply(cls, operation: str, *operands: Any) -> Self:
        instruction = operation if "." in operation or operation == "select" else f"{cls.kind}.{operation}"
        return cls(f"({instruction} {' '.join(cls.of(operand).text for operand in operands)})")


class Int(Value):
    kind, storage, constant = "i32", "i32", "(i32.const {})"


class Double(Value):
    kind, storage, constant = "f64", "f64", "(f64.const {})"


class Floats(Value):
    """Four float32 lanes."""

    kind, storage, constant = "f32x4", "v128", "(v128.const f32x4 {0} {0} {0} {0})"


class Doubles(Value):
    """Two float64 lanes."""

    kind, storage, constant = "f64x2", "v128", "(v128.const f64x2 {0} {0})"


class Pointer(Value):
    """Into an array of 4-byte words. As in C, adding 1 moves to the next word."""

    kind, storage, constant = "i32", "i32", "(i32.const {})"

    def __add__(self, words: Any) -> Self:
        return self.apply("add", self, Int.of(words) * 4)

    def load(self, words: int = 0) -> Floats:
        return Floats(f"(v128.load offset={4 * words} {self})")

    def splat(self) -> Floats:
        return Floats(f"(v128.load32_splat {self})")

    def integer(self) -> Int:
        return Int(f"(i32.load {self})")


Kind = TypeVar("Kind", bound=Value)


class Code:
    """One function. `write(code, *parameters)` fills its body, and the annotations give the parameters' kinds."""

    def __init__(self, name: str, write: Callable[..., Value | None]) -> None:
        self.name = name
        self.lines: list[str] = []
        self.variables: list[Value] = []
        _, *declared = inspect.signature(write).parameters.values()
        self.parameters: list[Value] = [
            parameter.annotation(f"(local.get ${parameter.name})") for parameter in declared
        ]
        self.result = write(self, *self.parameters)

    def __str__(self) -> str:
        head = [f"(param {variable_name(value)} {value.storage})" for value in self.parameters]
        head += [f"(result {self.result.storage})"] if self.result else []
        head += [f"(local {variable_name(value)} {value.storage})" for value in self.variables]
        return "\n".join([f"(func ${self.name}", " ".join(head), *self.lines, f"{self.result or ''})"])

    def let(self, value: Kind) -> Kind:
        """A new variable, so that the value is computed once."""
        variable = type(value)(f"(local.get $v{len(self.variables)})")
        self.variables.append(variable)
        self.set(variable, value)
        return variable

    def set(self, variable: Value, value: Value) -> None:
        self.lines.append(f"(local.set {variable_name(variable)} {value})")

    def call(self, name: str, *arguments: Value | int) -> None:
        self.lines.append(str(call(name, *arguments)))

    def store(self, pointer: Pointer, vector: Value, words: Int | int = 4) -> None:
        """Write the first words of a vector."""
        if words == 4:
            self.lines.append(f"(v128.store {pointer} {vector})")
        elif words == 2:
            self.lines.append(f"(v128.store64_lane 0 {pointer} {vector})")
        else:
            vector = self.let(vector)
            for lane in range(3):
                with self.when(Int.apply("gt_s", words, lane)):
                    self.lines.append(f"(v128.store32_lane {lane} {pointer + lane} {vector})")

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        self.lines.append(f"(if {condition} (then")
        yield
        self.lines.append("))")

    @contextmanager
    def loop(self, stop: Int, step: int = 1, counter: Int | None = None) -> Iterator[Int]:
        """Count up from 0, or on from `counter`, while below `stop`."""
        counter, stop = counter or self.let(Int.of(0)), self.let(stop)
        with self.when(below := Int.apply("lt_s", counter, stop)):
            self.lines.append("(loop")
            yield counter
            self.set(counter, counter + step)
            self.lines.append(f"(br_if 0 {below}))")

    def chunks(self, count: Int, *sizes: int) -> Iterator[tuple[Int, Int | int]]:
        """Cover `count` items with chunks of each size in turn, then the remainder. Yields each start and size."""
        start = self.let(Int.of(0))
        for size in sizes:
            with self.loop(count - (size - 1), size, start):
                yield start, size
        if sizes[-1] > 1:
            with self.when(remainder := self.let(count - start)):
                yield start, remainder


def variable_name(variable: Value) -> str:
    return variable.text.removeprefix("(local.get ").removesuffix(")")


def call(name: str, *arguments: Value | int) -> Int:
    return Int(f"(call ${name} {' '.join(Int.of(argument).text for argument in arguments)})")
