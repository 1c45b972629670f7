"""The build step. Tracing needs NumPy, so it runs in Pyodide, and `wabt` assembles the text that it writes."""

import shutil
from pathlib import Path

from bundler.cache import cached, files_in
from bundler.kernels.extension import DYLINK_SECTION, NAME
from bundler.paths import LIBRARY, NODE_MODULES
from bundler.tools import node_program, run, run_in_pyodide

TRACED = [*files_in(LIBRARY / "cells"), LIBRARY / "networks" / "bptt.py", LIBRARY / "training" / "optimisers.py"]


def assemble(text: Path) -> Path:
    """The extension module, beside its text."""
    binary = text.with_name(f"{NAME}.so")
    run("assemble the kernels", node_program(), NODE_MODULES / "wabt" / "bin" / "wat2wasm", text, "-o", binary)
    content = binary.read_bytes()
    binary.write_bytes(content[:8] + DYLINK_SECTION + content[8:])
    return binary


def with_kernels(runtime: Path, packages: str) -> Path:
    """A copy of a runtime folder that has the kernels among its packages."""

    def write(folder: Path) -> None:
        run_in_pyodide("trace the cells", "write_kernels.py", folder / "kernels.wat", runtime=runtime)
        assemble(folder / "kernels.wat")

    def combine(folder: Path) -> None:
        shutil.copytree(runtime, folder, dirs_exist_ok=True)
        shutil.copy(kernels, folder / packages)

    kernels = cached("kernels", [*files_in(Path(__file__).parent), *TRACED], write) / f"{NAME}.so"
    return cached("runtime", [runtime.name.encode(), kernels], combine)
