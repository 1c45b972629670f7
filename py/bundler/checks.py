"""Runs the linters, the type checkers, the tests and the benchmarks."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence

from bundler import outputs, page, runtime
from bundler.paths import NODE_MODULES, ROOT
from bundler.tools import (
    BuildError,
    development_python,
    install_node_packages,
    node_program,
    run,
    run_in_pyodide,
    wasm_wheels,
)

IMPORT_PATH = {"PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT / "tests")])}
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # as the gatelab command has it
CLAIMS = "pyodide_only and not wide"
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"  # it has no __main__


def lint(fix: bool) -> None:
    install_node_packages()
    python, node = development_python(), node_program()
    run("pass ruff format", python, "-m", "ruff", "format", "--quiet", *([] if fix else ["--diff"]))
    run("pass ruff", python, "-m", "ruff", "check", *(["--fix"] if fix else []))
    run("keep imports one way", python, "-c", LINT_IMPORTS, "--no-cache", "--no-logo", env=IMPORT_PATH)
    biome = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    run("pass Biome", node, biome, "check", "--error-on-warnings", *(["--write"] if fix else []))
    run("pass mypy", python, "-m", "mypy")
    page.write_generated_sources()
    run("write the bridge's types", python, "-m", "bundler.bridge_types", env=IMPORT_PATH)
    run("pass tsc", node, NODE_MODULES / "typescript" / "bin" / "tsc", "--project", "site")


def test_in_pyodide(arguments: Sequence[str]) -> None:
    install_node_packages()
    wheels = (*wasm_wheels("browser-tests.txt").iterdir(), *map(runtime.wheel, runtime.OPTIONAL_WHEELS))
    run_in_pyodide(
        "pass the tests in Pyodide",
        "run_tests.py",
        *wheels,
        "--",
        *(arguments or ["tests/unit"]),
        runtime=runtime.compiled_dependencies(),
    )


def test(arguments: Sequence[str], wide: bool = False) -> None:
    """With no arguments: a pytest worker a core, and Pyodide's run beside them. `wide` runs all that is left out."""
    outputs.build()
    python = development_python()
    if arguments:
        run("pass the tests", python, "-m", "pytest", *arguments)
        return
    under_cpython = ["--numprocesses=logical", "--dist=worksteal", "-m", "wide" if wide else "not wide"]
    in_pyodide = ["test-pyodide", "tests/unit", "-m", f"not ({CLAIMS})" if wide else CLAIMS]
    with tempfile.TemporaryFile() as log:
        pyodide = subprocess.Popen([sys.executable, ROOT / "build.py", *in_pyodide], stdout=log, stderr=log)
        try:
            run("pass the tests", python, "-m", "pytest", *under_cpython, env=ONE_THREAD)
        finally:
            pyodide.wait()
            log.seek(0)
            print(log.read().decode(), flush=True)
    if pyodide.returncode:
        raise BuildError("Could not pass the tests in Pyodide. The cause is printed above.")


def bench(names: Sequence[str]) -> None:
    outputs.build()
    run("run the benchmarks", development_python(), "-m", "benchmarks", *names, env=IMPORT_PATH | ONE_THREAD)
