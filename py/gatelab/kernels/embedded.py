"""CPython's host: kernels under wasmtime. They see only its memory, so their arrays are made there."""

import ctypes
import math
from collections import defaultdict
from functools import partial
from threading import RLock
from types import SimpleNamespace
from typing import Any

import numpy as np

from gatelab.cells import Array
from gatelab.kernels.wasm import Code, Module, Pointer, Writers

PAGE_BYTES = 2**16  # the first page holds a call's arguments


class Block:
    """Lends memory to an array and its views, and is free again when the last of them has gone."""

    def __init__(self, host: "Host", shape: tuple[int, ...], dtype: Any) -> None:
        size = 1 << (4 * math.prod(shape) + 64).bit_length()  # with room for a kernel to read past the end
        self.free = host.free[size]
        with host.lock:
            self.start = self.free.pop() if self.free else host.reserve(size)
        place = host.base + self.start, False
        self.__array_interface__ = {"version": 3, "shape": shape, "typestr": np.dtype(dtype).str, "data": place}

    def __del__(self) -> None:
        if hasattr(self, "start"):
            self.free.append(self.start)


class Host:
    def __init__(self) -> None:
        import wasmtime  # here, since the browser has none

        config = wasmtime.Config()
        config.memory_may_move = False
        config.parallel_compilation = False  # its threads would not survive a fork
        self.wasmtime, self.store, self.lock = wasmtime, wasmtime.Store(wasmtime.Engine(config)), RLock()
        self.memory = wasmtime.Memory(self.store, wasmtime.MemoryType(wasmtime.Limits(1, None)))
        self.arguments = np.asarray(self.memory.get_buffer_ptr(self.store)).view(np.uint32)
        self.base, self.free = self.arguments.ctypes.data, defaultdict[int, list[int]](list)
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self))  # arrays point into its memory until the process ends

    def reserve(self, size: int) -> int:
        try:
            return self.memory.grow(self.store, math.ceil(size / PAGE_BYTES)) * PAGE_BYTES
        except self.wasmtime.WasmtimeError:
            raise MemoryError("The kernels' 4 GB are in use") from None

    def empty(self, shape: tuple[int, ...], dtype: Any) -> Array:
        return np.asarray(Block(self, shape, dtype))

    def load(self, writers: Writers) -> Any:
        """An object with a function for each writer. The arrays for one must come from `empty` or `inside`."""
        module = Module({})
        for write in writers:
            _add_entry(module, write.__name__, len(module.add(write.__name__, write).parameters))
        binary = module.encoded(f"{write.__name__}_entry" for write in writers)
        with self.lock:
            compiled = self.wasmtime.Module(self.store.engine, binary)
            entries = self.wasmtime.Instance(self.store, compiled, [self.memory]).exports(self.store)
        calls = {write.__name__: partial(self.call, entries[f"{write.__name__}_entry"]) for write in writers}
        return SimpleNamespace(**calls)

    def call(self, entry: Any, *arguments: Any) -> None:
        with self.lock:
            self.arguments[: len(arguments)] = [one if isinstance(one, int) else one.base.start for one in arguments]
            entry(self.store)

    def inside(self, array: Array, dtype: Any) -> Array:
        copy = self.empty(array.shape, dtype)
        copy[...] = array
        return copy


def _add_entry(module: Module, name: str, count: int) -> None:
    """wasmtime takes long to convert each argument, so they go through memory."""

    def write(code: Code) -> None:
        code.call(name, *((Pointer.of(0) + k).integer() for k in range(count)))

    module.add(f"{name}_entry", write)
