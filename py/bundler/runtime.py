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
from bundler.paths import BUNDLER, LIBRARY, NODE_MODULES
from bundler.tools import BuildError, run_in_pyodide, wasm_wheels

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = "lib/python3.14"
PACKAGES = f"{STDLIB}/site-packages"
UNPACKED_WHEELS = ("numpy", "charset_normalizer", "micropip")
OPTIONAL_WHEELS = ("python_calamine", "segno", "xlsxwriter")
NEVER_USED = re.compile(
    r"/tests/|/f2py/|/_pyinstaller/|/_examples/|/include/|/pkgconfig/|/licenses/|/conftest\.py$|\.(pyi|pxd|a|ini|c)$"
    r"|/_(operand_flag|rational|reduction_loop|struct_ufunc|umath)_tests\."
)
SCRIPTS = BUNDLER / "in_pyodide"
NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}  # a traceback still has its lines
# The parts that hold files, in the order in which they are needed. docs/architecture.md lists them.
STAGES = ("python", "numpy", "gatelab", "course", "labs", "micropip", "rest")


@dataclass(frozen=True)
class Runtime:
    core_labs: list[str]
    limits: dict[str, object]
    sample_credits: list[str]
    packs: dict[str, dict[str, bytes]]  # part name → path in Pyodide's file system → content


def wheel(name: str) -> Path:
    return next(wasm_wheels("browser.txt").glob(f"{name}-*.whl"))


def _extract(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder, [name for name in opened.namelist() if not NEVER_USED.search(name)])


def _tree(folder: Path) -> dict[str, Path]:
    return {f"/{path.relative_to(folder).as_posix()}": path for path in files_in(folder)}


def drop_numpy_docstrings(packages: Path) -> None:
    """Empty the two modules that only attach docstrings."""
    for name in ("_add_newdocs.py", "_add_newdocs_scalars.py"):
        file = packages / "numpy" / "_core" / name
        if not file.exists():
            raise BuildError(f"A patch no longer applies: NumPy has no _core/{name} to empty.")
        file.write_bytes(b"")


def compiled_dependencies() -> Path:
    archives = {PYODIDE / "python_stdlib.zip": STDLIB} | {wheel(name): PACKAGES for name in UNPACKED_WHEELS}

    def make(folder: Path) -> None:
        print("Compiling Python's library and NumPy", flush=True)
        for archive, place in archives.items():
            _extract(archive, folder / place)
        drop_numpy_docstrings(folder / PACKAGES)
        shutil.copy(SCRIPTS / "sitecustomize.py", folder / PACKAGES)
        run_in_pyodide("compile the runtime", "compile.py", folder, env=NO_COLUMNS)

    return cached(
        "dependencies", [Path(__file__), SCRIPTS / "compile.py", SCRIPTS / "sitecustomize.py", *archives], make
    )


def _loaded_by_wheels() -> list[str]:
    archives, wheels = compiled_dependencies(), [wheel(name) for name in OPTIONAL_WHEELS]

    def make(folder: Path) -> None:
        run_in_pyodide("try the optional wheels", "survey_wheels.py", folder / "found.json", *wheels, runtime=archives)

    survey = cached("wheel-imports", [archives.name.encode(), SCRIPTS / "survey_wheels.py", *wheels], make)
    return list(json.loads((survey / "found.json").read_text(encoding="utf-8")))


def _compiled_library(dependencies: Path) -> Path:
    sources = {path: path.relative_to(LIBRARY) for path in files_in(LIBRARY)}
    sources = {path: place for path, place in sources.items() if place.parts[0] not in ("cli", "__main__.py")}

    def make(folder: Path) -> None:
        files = folder / "files"
        for source, place in sources.items():
            target = files / PACKAGES / "gatelab" / place
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        arguments = (files, files / PACKAGES, folder / "found.json", *OPTIONAL_WHEELS)
        run_in_pyodide(
            "compile and load gatelab", "survey_library.py", *arguments, runtime=dependencies, env=NO_COLUMNS
        )

    names = "\n".join(place.as_posix() for place in sources.values())
    return cached(
        "library", [dependencies.name.encode(), names.encode(), SCRIPTS / "survey_library.py", *sources], make
    )


def _import_name(place: str) -> str:
    """The name of the module in this file, or else the file's own path."""
    module = re.fullmatch(rf"/(?:{PACKAGES}|{STDLIB})/([\w/]+?)(?:/__init__)?\.(?:pyc|(?:[\w-]+\.)?so)", place)
    return module[1].replace("/", ".") if module else place


def assemble() -> Runtime:
    """Put each file into the first part that was seen to need it. Our own files, which change often, go apart."""
    dependencies = compiled_dependencies()
    library = _compiled_library(dependencies)
    found = json.loads((library / "found.json").read_text(encoding="utf-8"))
    loaded = {"python": found["python"], "numpy": found["core"], "labs": found["labs"], "micropip": _loaded_by_wheels()}
    first_need = {place: part for part, places in reversed(loaded.items()) for place in places}

    packs: dict[str, dict[str, bytes]] = {part: {} for part in STAGES}
    for place, file in (_tree(dependencies) | _tree(library / "files")).items():
        part = first_need.get(place, "micropip" if place.startswith(f"/{PACKAGES}/micropip") else "rest")
        if "gatelab" in place:
            part = "gatelab" if part == "numpy" else "course"
        packs[part][place] = file.read_bytes()

    later = {part: [_import_name(place) for place in packs[part]] for part in STAGES[STAGES.index("course") :]}
    for name in OPTIONAL_WHEELS:
        packs[name], later[name] = {f"/wheels/{wheel(name).name}": wheel(name).read_bytes()}, [name]
    packs["gatelab"]["/later.json"] = json.dumps(later).encode()
    return Runtime(found["core_labs"], found["limits"], found["sample_credits"], packs)
