"""The browser's host: kernels as a CPython extension module for Pyodide, which work in place on NumPy's own arrays."""

import importlib.util
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from gatelab.kernels.wasm import (
    END,
    GLOBAL_GET,
    I32_STORE,
    RETURN,
    Code,
    Double,
    Int,
    Module,
    Pointer,
    Signature,
    Value,
    Writers,
    leb,
    listed,
    sized,
)

# The module's own memory, in words: a PyModuleDef, a PyMethodDef for each function, and their names.
METHODS, NAMES, NAME_BYTES = 32, 96, 32
OB_TYPE, DATA, FLAGS, C_CONTIGUOUS = 1, 2, 8, 1  # three words of a PyArrayObject, fixed by NumPy's ABI, and a flag
METH_FASTCALL = 0x80
# Asks Emscripten's loader for 1,024 bytes of memory and 15 places in the function table. It must be the first section.
DYLINK_SECTION = b"\x00\x10\x08dylink.0\x01\x05\x80\x08\x04\x0f\x00"
FROM_LOADER = {"__indirect_function_table": b"\1\x70\0\0", "__memory_base": b"\3\x7f\0", "__table_base": b"\3\x7f\0"}
MEMORY, TABLE = Pointer(GLOBAL_GET + b"\0"), Int(GLOBAL_GET + b"\1")
FROM_CPYTHON: dict[str, Signature] = {
    "PyModuleDef_Init": ([Int], Int),
    "PyLong_AsLong": ([Int], Int),
    "PyLong_FromLong": ([Int], Int),
    "PyFloat_AsDouble": ([Int], Double),
    "PyFloat_FromDouble": ([Double], Int),
    "PyErr_BadArgument": ([], Int),
    "PyErr_Occurred": ([], Int),
}
READERS: dict[type[Value], str] = {Pointer: "address", Int: "PyLong_AsLong", Double: "PyFloat_AsDouble"}
_numbers = count()
empty, inside = np.empty, np.ascontiguousarray  # all of NumPy's memory is in reach


def _address(code: Code, array: Pointer) -> Int:
    """Of an array's first element. Anything but a C-contiguous array raises an error."""
    contiguous = Int.apply("and", (array + FLAGS).integer(), C_CONTIGUOUS)
    with code.when(Int.apply("select", (array + OB_TYPE).integer() - id(np.ndarray), 1, contiguous)):
        code.body.append(code.result_of("PyErr_BadArgument").code + RETURN)
    return (array + DATA).integer()


def _add_method(module: Module, name: str) -> None:
    function = module.functions[name]

    def write(code: Code, owner: Int, objects: Pointer, given: Int) -> Int:
        with code.when(given - len(function.parameters)):
            code.body.append(code.result_of("PyErr_BadArgument").code + RETURN)
        arguments = [
            code.let(type(parameter).of(code.result_of(READERS[type(parameter)], (objects + k).integer())))
            for k, parameter in enumerate(function.parameters)
        ]
        with code.when(code.result_of("PyErr_Occurred")):
            code.body.append(Int.of(0).code + RETURN)
        code.call(name, *arguments)
        return code.result_of("PyFloat_FromDouble") if function.result else code.result_of("PyLong_FromLong", 0)

    module.add(f"{name}_method", write)


def _binary(title: str, writers: Writers) -> bytes:
    module = Module(FROM_CPYTHON)
    for write in (*writers, _address):
        module.add(write.__name__.strip("_"), write)
    names = [title, *(write.__name__ for write in writers)]
    assert len(names) < 16 and max(map(len, names)) < NAME_BYTES
    methods = [leb(len(module.signatures) + k) for k in range(len(writers))]
    for name in names[1:]:
        _add_method(module, name)

    def initialise(code: Code) -> Int:
        name_at = [MEMORY + (NAMES + k * NAME_BYTES // 4) for k in range(len(names))]
        words: dict[int, Value] = {5: name_at[0], 8: MEMORY + METHODS}  # m_name and m_methods
        for k, name in enumerate(name_at[1:]):
            words |= enumerate([name, TABLE + k, Int.of(METH_FASTCALL)], METHODS + 4 * k)
        code.body += [MEMORY.code + word.code + I32_STORE + b"\2" + leb(4 * place) for place, word in words.items()]
        return code.result_of("PyModuleDef_Init", MEMORY)

    module.add(f"PyInit_{title}", initialise)
    data = bytes(4 * NAMES) + b"".join(name.encode().ljust(NAME_BYTES, b"\0") for name in names)
    segments = {9: [b"\0" + TABLE.code + END + listed(methods)], 11: [b"\0" + MEMORY.code + END + sized(data)]}
    binary = module.encoded([f"PyInit_{title}"], FROM_LOADER, segments)
    return binary[:8] + DYLINK_SECTION + binary[8:]


def load(writers: Writers) -> Any:
    """A module with a function for each writer. It is never freed, so ask once for each."""
    title = f"_gatelab_kernels_{next(_numbers)}"
    file = Path(f"/tmp/{title}.so")  # in Pyodide's own file system, in memory
    file.write_bytes(_binary(title, writers))
    spec: Any = importlib.util.spec_from_file_location(title, file)
    module = importlib.util.module_from_spec(spec)
    file.unlink()
    return module
