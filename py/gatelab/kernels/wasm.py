"""A code writer: Python's operators and `with` blocks in, WebAssembly's binary format out.

Code is postfix, so an expression is its operands' bytes and then its opcode. That leaves an assembler nothing to do.
"""

import inspect
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Self, TypeVar


def _table(text: str) -> dict[str, bytes]:
    return {name: bytes.fromhex(code) for name, code in (entry.split(":") for entry in text.split())}


OPCODES = _table("""
    select:1b i32.lt_s:48 i32.gt_s:4a i32.add:6a i32.sub:6b i32.mul:6c i32.and:71 f64.add:a0
    i32x4.splat:fd11 i32x4.lt_s:fd39 i32x4.shl:fdab01 i32x4.shr_s:fdac01 i32x4.sub:fdb101
    v128.and:fd4e v128.andnot:fd4f v128.bitselect:fd52
    f32x4.lt:fd43 f32x4.abs:fde001 f32x4.neg:fde101 f32x4.sqrt:fde301 f32x4.add:fde401 f32x4.sub:fde501
    f32x4.mul:fde601 f32x4.div:fde701 f32x4.max:fde901 f32x4.pmin:fdea01 f32x4.pmax:fdeb01
    f32x4.convert_i32x4_s:fdfa01 f32x4.demote_f64x2_zero:fd5e
    f64x2.splat:fd14 f64x2.promote_low_f32x4:fd5f f64x2.sqrt:fdef01 f64x2.add:fdf001 f64x2.mul:fdf201 f64x2.div:fdf301
""")
# These are followed by numbers of their own: an index, an alignment and an offset, a lane, or a constant.
LOCAL_GET, LOCAL_SET, GLOBAL_GET, CALL, I32_CONST, I32_LOAD, I32_STORE = (
    bytes([n]) for n in b"\x20\x21\x23\x10\x41\x28\x36"
)
LOAD, LOAD_SPLAT, STORE, CONST, SHUFFLE, F64_LANE, STORE_32, STORE_64 = (
    bytes([0xFD, n]) for n in b"\x00\x09\x0b\x0c\x0d\x21\x5a\x5b"
)
IF, LOOP, REPEAT_IF, RETURN, END = b"\x04\x40", b"\x03\x40", b"\x0d\x00", b"\x0f", b"\x0b"


def leb(number: int) -> bytes:
    """A whole number, seven bits to a byte (signed LEB128, which also reads rightly as unsigned)."""
    return bytes([number & 127]) if -64 <= number < 64 else bytes([number & 127 | 128]) + leb(number >> 7)


def sized(content: bytes) -> bytes:
    return leb(len(content)) + content


def listed(items: Sequence[bytes]) -> bytes:
    return leb(len(items)) + b"".join(items)


class Value:
    """An expression. A plain number beside it becomes a constant of the same kind."""

    kind: ClassVar[str]  # the prefix of its instructions
    storage: ClassVar[bytes]  # the type of a variable that holds it
    constant: ClassVar[Any]  # from a number to its instruction

    def __init__(self, code: bytes) -> None:
        self.code = code

    @classmethod
    def of(cls, operand: Any) -> Self:
        return cls(operand.code if isinstance(operand, Value) else cls.constant(operand))

    @classmethod
    def apply(cls, operation: str, *operands: Any) -> Self:
        opcode = OPCODES.get(operation) or OPCODES[f"{cls.kind}.{operation}"]
        return cls(b"".join([cls.of(operand).code for operand in operands]) + opcode)

    def __add__(self, other: Any) -> Self:
        return self.apply("add", self, other)

    def __sub__(self, other: Any) -> Self:
        return self.apply("sub", self, other)

    def __mul__(self, other: Any) -> Self:
        return self.apply("mul", self, other)

    def __truediv__(self, other: Any) -> Self:
        return self.apply("div", self, other)


class Int(Value):
    kind, storage, constant = "i32", b"\x7f", staticmethod(lambda number: I32_CONST + leb(number))


class Double(Value):
    kind, storage = "f64", b"\x7c"


class Floats(Value):
    """Four float32 lanes."""

    kind, storage, constant = "f32x4", b"\x7b", staticmethod(lambda number: CONST + struct.pack("<f", number) * 4)


class Doubles(Value):
    """Two float64 lanes."""

    kind, storage, constant = "f64x2", b"\x7b", staticmethod(lambda number: CONST + struct.pack("<d", number) * 2)


class Pointer(Value):
    """Into an array of 4-byte words. As in C, adding 1 moves to the next word."""

    kind, storage, constant = Int.kind, Int.storage, staticmethod(Int.constant)

    def __add__(self, words: Any) -> Self:
        return self.apply("add", self, words * 4)

    def load(self, words: int = 0) -> Floats:
        return Floats(self.code + LOAD + b"\2" + leb(4 * words))

    def splat(self) -> Floats:
        return Floats(self.code + LOAD_SPLAT + b"\2\0")

    def integer(self) -> Int:
        return Int(self.code + I32_LOAD + b"\2\0")


Kind = TypeVar("Kind", bound=Value)


class Code:
    """One function. `write(code, *parameters)` fills its body, and the annotations give the parameters' kinds."""

    def __init__(self, module: "Module", write: Callable[..., Value | None]) -> None:
        _, *declared = inspect.signature(write).parameters.values()
        self.module, self.body, self.variables = module, list[bytes](), list[Value]()
        self.constants: dict[float, Floats] = {}
        self.parameters = [self.variable(parameter.annotation) for parameter in declared]
        self.result = write(self, *self.parameters)

    def encoded(self) -> bytes:
        variables = listed([b"\1" + value.storage for value in self.variables[len(self.parameters) :]])
        constants = [Floats.of(number).code + LOCAL_SET + one.code[1:] for number, one in self.constants.items()]
        return sized(b"".join([variables, *constants, *self.body, self.result.code if self.result else b"", END]))

    def variable(self, kind: type[Kind]) -> Kind:
        self.variables.append(variable := kind(LOCAL_GET + leb(len(self.variables))))
        return variable

    def constant(self, number: float) -> Floats:
        """Made once, before any loop. An engine would build the vector again wherever it stood."""
        if number not in self.constants:
            self.constants[number] = self.variable(Floats)
        return self.constants[number]

    def let(self, value: Kind) -> Kind:
        """A new variable, so that the value is computed once."""
        self.set(variable := self.variable(type(value)), value)
        return variable

    def set(self, variable: Value, value: Value) -> None:
        self.body.append(value.code + LOCAL_SET + variable.code[1:])

    def result_of(self, name: str, *arguments: Value | int) -> Int:
        index = list(self.module.signatures).index(name)
        return Int(b"".join(Int.of(argument).code for argument in arguments) + CALL + leb(index))

    def call(self, name: str, *arguments: Value | int) -> None:
        self.body.append(self.result_of(name, *arguments).code)

    def store(self, pointer: Pointer, vector: Value, words: Int | int = 4, offset: int = 0) -> None:
        """Write the first words of a vector."""
        if words in (4, 2):
            instruction, lane = (STORE, b"") if words == 4 else (STORE_64, b"\0")
            self.body.append(pointer.code + vector.code + instruction + b"\2" + leb(4 * offset) + lane)
            return
        vector = self.let(vector)
        for k in range(3):
            with self.when(Int.apply("gt_s", words, k)):
                self.body.append(pointer.code + vector.code + STORE_32 + b"\2" + leb(4 * (offset + k)) + leb(k))

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        self.body.append(condition.code + IF)
        yield
        self.body.append(END)

    @contextmanager
    def loop(self, stop: Int, step: int = 1, counter: Int | None = None) -> Iterator[Int]:
        """Count up from 0, or on from `counter`, while below `stop`."""
        counter, stop = counter or self.let(Int.of(0)), self.let(stop)
        with self.when(below := Int.apply("lt_s", counter, stop)):
            self.body.append(LOOP)
            yield counter
            self.set(counter, counter + step)
            self.body.append(below.code + REPEAT_IF + END)

    def interleaved(self, cases: Iterable[int]) -> Iterator[int]:
        """Shuffle together the statements written for each case, so that the processor works on all at once."""
        body, parts = self.body, []
        for case in cases:
            parts.append(part := list[bytes]())
            self.body = part
            yield case
        self.body = body
        body += [statement for turn in zip(*parts, strict=True) for statement in turn]

    def chunks(self, count: Int, *sizes: int) -> Iterator[tuple[Int, Int | int]]:
        """Cover `count` items with chunks of each size in turn, then the remainder. Yields each start and size."""
        start = self.let(Int.of(0))
        for size in sizes:
            with self.loop(count - (size - 1), size, start):
                yield start, size
        if sizes[-1] > 1:
            with self.when(remainder := self.let(count - start)):
                yield start, remainder


Signature = tuple[Iterable[Value | type[Value]], Value | type[Value] | None]


class Module:
    """Functions that work on their host's memory. Each may call the imported ones, and those added before it."""

    def __init__(self, imported: dict[str, Signature]) -> None:
        self.imported, self.signatures, self.functions = imported, dict(imported), dict[str, Code]()

    def add(self, name: str, write: Callable[..., Value | None]) -> Code:
        code = self.functions[name] = Code(self, write)
        self.signatures[name] = code.parameters, code.result
        return code

    def encoded(
        self,
        exported: Iterable[str],
        imports: dict[str, bytes] | None = None,
        more: dict[int, list[bytes]] | None = None,
    ) -> bytes:
        """`imports` describes what the host gives besides its memory, and `more` holds further sections by number."""
        index = {name: leb(k) for k, name in enumerate(self.signatures)}  # of a function, and of its type
        given = {"memory": b"\2\0\0", **(imports or {}), **{name: b"\0" + index[name] for name in self.imported}}
        sections = {
            1: [
                b"\x60" + listed([one.storage for one in parameters]) + listed([result.storage] if result else [])
                for parameters, result in self.signatures.values()
            ],
            2: [sized(b"env") + sized(name.encode()) + description for name, description in given.items()],
            3: [index[name] for name in self.functions],
            7: [sized(name.encode()) + b"\0" + index[name] for name in exported],
            10: [code.encoded() for code in self.functions.values()],
            **(more or {}),
        }
        return b"\0asm\1\0\0\0" + b"".join(leb(number) + sized(listed(sections[number])) for number in sorted(sections))


Writers = Sequence[Callable[..., Value | None]]
