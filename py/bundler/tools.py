"""Finds the programs that the build needs, and installs the rest inside the checkout."""

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from bundler.cache import cached, digest
from bundler.paths import BUNDLER, CACHE, REQUIREMENTS, ROOT, SITE, VENV

OLDEST_NODE = (20, 19)
WASM_WHEELS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary=:all:")


class BuildError(Exception):
    """A failure that the person who builds can act on, shown without a traceback."""


def run(job: str, *command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    if subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}, check=False).returncode:
        raise BuildError(f"Could not {job}. The cause is printed above.")


def node_program(name: str = "node") -> str:
    program = shutil.which(name)
    if program is None:
        raise BuildError(f"`{name}` was not found. Install Node.js 20.19 or newer, with npm: https://nodejs.org")
    return program


def check_node() -> None:
    version = subprocess.run([node_program(), "--version"], capture_output=True, text=True, check=True).stdout.strip()
    if tuple(int(number) for number in version.lstrip("v").split(".")[:2]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old. Install 20.19 or newer: https://nodejs.org")


def _install_once(folder: Path, lock: Path, install: Callable[[], None]) -> None:
    stamp = folder / f".installed-{digest([lock])}"
    if not stamp.exists():
        print(f"Installing {lock.relative_to(ROOT)}", flush=True)
        for old in folder.glob(".installed-*"):
            old.unlink()
        install()
        stamp.touch()


def install_node_packages(folder: Path = SITE) -> None:
    check_node()
    command = (node_program("npm"), "ci", "--ignore-scripts", "--include=dev", "--loglevel=error")
    _install_once(
        folder / "node_modules",
        folder / "package-lock.json",
        lambda: run("install the npm packages", *command, cwd=folder),
    )


def venv_python() -> Path:
    scripts = VENV / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("pip", path=scripts):
        if importlib.util.find_spec("ensurepip") is None:
            raise BuildError("Python's venv module is incomplete. On Debian or Ubuntu: sudo apt install python3-venv")
        run("create .venv", sys.executable, "-m", "venv", VENV)
    return scripts / "python"


def development_python() -> Path:
    """The checkout's own Python, with the test and lint tools installed."""
    python, lock = venv_python(), REQUIREMENTS / "dev.txt"
    command = (python, "-m", "pip", "install", "--quiet", "--require-hashes", "-r", lock)
    _install_once(VENV, lock, lambda: run("install the Python tools", *command))
    return python


def wasm_wheels(lock_name: str) -> Path:
    """A folder with the Pyodide wheels that a lock file pins."""
    lock = REQUIREMENTS / lock_name

    def download(folder: Path) -> None:
        print(f"Downloading {lock.relative_to(ROOT)}", flush=True)
        python = sys.executable if importlib.util.find_spec("pip") else venv_python()
        options = ("--quiet", "--no-deps", "--require-hashes", *WASM_WHEELS)
        run("download the wheels", python, "-m", "pip", "download", *options, "-r", lock, "-d", folder)

    return cached("wheels", [lock], download)


def run_site_tool(job: str, script: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    run(job, node_program(), SITE / "tools" / script, *arguments, env=env)


def run_in_pyodide(
    job: str, script: str, *arguments: str | Path, runtime: Path | None = None, env: Mapping[str, str] | None = None
) -> None:
    """Run a script of `in_pyodide/` under Node: on stock Pyodide, or on the compiled files in the `runtime` folder."""

    def inside(argument: str | Path) -> str:
        return f"/cache/{argument.relative_to(CACHE).as_posix()}" if isinstance(argument, Path) else argument

    path = BUNDLER / "in_pyodide" / script
    run_site_tool(job, "run-python.mjs", ROOT, CACHE, runtime or "", path, *map(inside, arguments), env=env)
