"""Wraps functions as a CPython extension module for Pyodide, so that they work in place on NumPy's own arrays."""

from bundler.kernels.wat import Code, Double, Int, Pointer, Value, call

NAME = "_gatelab_kernels"
# The module's own memory, in words: a PyModuleDef, a Py_buffer, a PyMethodDef for each function, and their names.
VIEW, METHODS, NAMES, NAME_BYTES = 16, 32, 288, 32
METH_FASTCALL = 0x80
# Asks Emscripten's loader for 4,096 bytes of memory and 63 places in the function table. It must be the first section.
DYLINK_SECTION = b"\x00\x10\x08dylink.0\x01\x05\x80\x20\x04\x3f\x00"

IMPORTS = """
(import "env" "memory" (memory 0))
(import "env" "__indirect_function_table" (table 0 funcref))
(import "env" "__memory_base" (global $memory i32))
(import "env" "__table_base" (global $table i32))
(import "env" "PyModuleDef_Init" (func $PyModuleDef_Init (param i32) (result i32)))
(import "env" "PyObject_GetBuffer" (func $PyObject_GetBuffer (param i32 i32 i32) (result i32)))
(import "env" "PyBuffer_Release" (func $PyBuffer_Release (param i32)))
(import "env" "PyLong_AsLong" (func $PyLong_AsLong (param i32) (result i32)))
(import "env" "PyLong_FromLong" (func $PyLong_FromLong (param i32) (result i32)))
(import "env" "PyFloat_AsDouble" (func $PyFloat_AsDouble (param i32) (result f64)))
(import "env" "PyFloat_FromDouble" (func $PyFloat_FromDouble (param f64) (result i32)))
(import "env" "PyErr_BadArgument" (func $PyErr_BadArgument (result i32)))
(import "env" "PyErr_Occurred" (func $PyErr_Occurred (result i32)))
"""
MEMORY = Pointer("(global.get $memory)")
FROM_PYTHON: dict[type[Value], str] = {Pointer: "address", Int: "PyLong_AsLong", Double: "PyFloat_AsDouble"}


def _address(code: Code, array: Int) -> Int:
    """Of an array's first element. One that is not C-contiguous raises an error."""
    with code.when(Int.apply("eqz", call("PyObject_GetBuffer", array, MEMORY + VIEW, 0))):
        code.call("PyBuffer_Release", MEMORY + VIEW)
    return (MEMORY + VIEW).integer()


def _method(function: Code) -> Code:
    def write(code: Code, module: Int, objects: Pointer, count: Int) -> Int:
        with code.when(count - len(function.parameters)):
            code.lines.append("(return (call $PyErr_BadArgument))")
        arguments = [
            code.let(type(parameter).of(call(FROM_PYTHON[type(parameter)], (objects + k).integer())))
            for k, parameter in enumerate(function.parameters)
        ]
        with code.when(call("PyErr_Occurred")):
            code.lines.append("(return (i32.const 0))")
        code.call(function.name, *arguments)
        if isinstance(function.result, Double):
            return call("PyFloat_FromDouble")
        return call("PyLong_FromLong") if function.result else call("PyLong_FromLong", 0)

    return Code(f"{function.name}_method", write)


def module_text(functions: list[Code]) -> str:
    methods = [_method(function) for function in functions]
    names = [NAME, *(function.name for function in functions)]
    assert len(names) < 64 and max(map(len, names)) < NAME_BYTES

    def initialise(code: Code) -> Int:
        name_at = [MEMORY + (NAMES + k * NAME_BYTES // 4) for k in range(len(names))]
        words: dict[int, Value] = {5: name_at[0], 8: MEMORY + METHODS}  # m_name and m_methods
        for k, name in enumerate(name_at[1:]):
            words |= enumerate([name, Int("(global.get $table)") + k, Int.of(METH_FASTCALL)], METHODS + 4 * k)
        code.lines += [f"(i32.store {MEMORY + place} {word})" for place, word in words.items()]
        return call("PyModuleDef_Init", MEMORY)

    data = "\\00" * 4 * NAMES + "".join(name + "\\00" * (NAME_BYTES - len(name)) for name in names)
    parts = [
        IMPORTS,
        f'(data {MEMORY} "{data}")',
        f"(elem (global.get $table) {' '.join(f'${method.name}' for method in methods)})",
        f'(export "PyInit_{NAME}" (func $initialise))',
        *map(str, [*functions, *methods, Code("address", _address), Code("initialise", initialise)]),
    ]
    return "\n".join(["(module", *parts, ")"])
