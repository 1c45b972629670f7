"""Assembles the Python that the browser runs: Pyodide's library, the wheels and `gatelab`, all as bytecode.

Stock Pyodide compiles its standard library at every start, so shipping bytecode is most of our head start.
"""

import json
import re
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from bundler.cache import cached, files_in
from bundler.kernels.build import with_kernels
from bundler.paths import BUNDLER, LIBRARY, NODE_MODULES
from bundler.tools import run_in_pyodide, wasm_wheels

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = "lib/python3.14"
PACKAGES = f"{STDLIB}/site-packages"
UNPACKED_WHEELS = ("numpy", "charset_normalizer")
OPTIONAL_WHEELS = ("python_calamine", "segno", "xlsxwriter")
NEVER_USED = re.compile(
    r"/tests/|/f2py/|/_pyinstaller/|/_examples/|/include/|/pkgconfig/|/licenses/|/conftest\.py$|\.(pyi|pxd|a|ini|c)$"
    r"|/_(operand_flag|rational|reduction_loop|struct_ufunc|umath)_tests\."
)
RECIPE = [Path(__file__), *files_in(BUNDLER / "in_pyodide")]


@dataclass(frozen=True)
class Runtime:
    core_labs: list[str]
    limits: dict[str, object]
    packs: dict[str, dict[str, Path]]  # part name → path in Pyodide's file system → file here


def wheel(name: str) -> Path:
    return next(wasm_wheels("browser.txt").glob(f"{name}-*.whl"))


def _extract(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder, [name for name in opened.namelist() if not NEVER_USED.search(name)])


def _tree(folder: Path) -> dict[str, Path]:
    return {f"/{path.relative_to(folder).as_posix()}": path for path in files_in(folder)}


def compiled_dependencies() -> Path:
    archives = {PYODIDE / "python_stdlib.zip": STDLIB} | {wheel(name): PACKAGES for name in UNPACKED_WHEELS}
    archives[wheel("micropip")] = PACKAGES

    def make(folder: Path) -> None:
        print("Compiling Python's library and NumPy", flush=True)
        for archive, place in archives.items():
            _extract(archive, folder / place)
        for documentation in (folder / PACKAGES / "numpy" / "_core").glob("_add_newdocs*.py"):
            documentation.write_bytes(b"")  # these only attach docstrings
        shutil.copy(BUNDLER / "in_pyodide" / "sitecustomize.py", folder / PACKAGES)
        run_in_pyodide("compile the runtime", "compile.py", folder, "no-docstrings")

    return with_kernels(cached("dependencies", [*RECIPE, *archives], make), PACKAGES)


def _compiled_library(dependencies: Path) -> Path:
    sources = {path: path.relative_to(LIBRARY) for path in files_in(LIBRARY)}
    sources = {path: place for path, place in sources.items() if place.parts[0] not in ("cli", "__main__.py")}

    def make(folder: Path) -> None:
        for source, place in sources.items():
            target = folder / "files" / PACKAGES / "gatelab" / place
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        run_in_pyodide("compile gatelab", "compile.py", folder / "files", "docstrings", runtime=dependencies)
        run_in_pyodide("rehearse the core labs", "list_core.py", folder / "core.json", runtime=dependencies)

    names = "\n".join(place.as_posix() for place in sources.values())
    return cached("library", [dependencies.name.encode(), names.encode(), *sources], make)


def assemble() -> Runtime:
    """Split the files into what start-up imports (`core`), all else (`rest`) and what is installed on first use."""
    dependencies = compiled_dependencies()
    library = _compiled_library(dependencies)
    core = json.loads((library / "core.json").read_text(encoding="utf-8"))
    # The rehearsal imported gatelab from its sources.
    loaded = {re.sub(r"^/repo/py/(.*\.py)$", rf"/{PACKAGES}/\1c", name) for name in core["files"]}

    packs: dict[str, dict[str, Path]] = {"core": {}, "rest": {}, "micropip": {}}
    for place, file in (_tree(dependencies) | _tree(library / "files")).items():
        pack = "core" if place in loaded else "micropip" if place.startswith(f"/{PACKAGES}/micropip") else "rest"
        packs[pack][place] = file
    for name in OPTIONAL_WHEELS:
        packs[name] = {f"/wheels/{wheel(name).name}": wheel(name)}
    return Runtime(core["labs"], core["limits"], packs)
