"""Compile gatelab, and write down what Python loads: to start, for the core labs, and for all labs.

It also notes what the rest of the build takes from the library: the limits and the samples' credits.

Arguments: the folder that holds gatelab, its site-packages, the JSON file to write, the optional wheels' names.
"""

import ast
import importlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from bundler.in_pyodide.compile import compile_folder
from bundler.in_pyodide.loaded import loaded_files

# What NumPy and datetime import inside functions that the labs call. Any other such import fetches the remainder.
HIDDEN_IMPORTS = ["numpy.ma", "_strptime"]


def late_imports(source: str) -> Iterator[str]:
    """The modules that a file may load after its own import: inside a function, or as `np.random` does."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), _, 0):
                yield module
            case ast.Attribute(ast.Name("np"), name):
                yield f"numpy.{name}"


def load_every_lab(sources: dict[str, str], optional_wheels: list[str]) -> None:
    import contextlib
    import encodings
    import pkgutil

    for module in sources:
        try:
            importlib.import_module(module)
        except ModuleNotFoundError as error:
            if error.name not in optional_wheels:
                raise
    late = {name for source in sources.values() for name in late_imports(source)}
    codecs = (f"encodings.{found.name}" for found in pkgutil.iter_modules(encodings.__path__))
    for name in (*sorted(late), *codecs):
        with contextlib.suppress(ImportError):  # an optional wheel, another system's codec, or no module at all
            importlib.import_module(name)
    put_off = [name for name, module in sys.modules.items() if type(module).__module__ == "sitecustomize"]
    for name in put_off:
        del sys.modules[name]
    for name in (*put_off, *HIDDEN_IMPORTS):
        importlib.import_module(name)


def main(folder: Path, packages: Path, report: Path, optional_wheels: list[str]) -> None:
    found: dict[str, object] = {"python": loaded_files()}
    sources = {
        ".".join(file.relative_to(packages).with_suffix("").parts).removesuffix(".__init__"): file.read_text("utf-8")
        for file in sorted(packages.rglob("*.py"))
    }
    compile_folder(folder, keep_docstrings=True)
    sys.path.insert(0, str(packages))

    from gatelab.course import bridge, dispatch

    opened: list[object] = []
    sys.addaudithook(lambda event, arguments: opened.append(arguments[0]) if event == "open" else None)
    for lab in dispatch.CORE_LABS:
        dispatch.load_lab(lab).rehearse()
    found |= {"core": [*loaded_files(), *map(str, opened)], "core_labs": dispatch.CORE_LABS}
    if unused := sys.modules["sitecustomize"].PUT_OFF:
        sys.exit(f"sitecustomize.py puts off {unused}, which start-up no longer imports.")

    load_every_lab(sources, optional_wheels)
    found["labs"] = loaded_files()
    found["limits"] = {
        bridge.lab_name(module): {name: {"min": least, "max": most} for name, (least, most) in ranges.items()}
        for module in sources
        if module.startswith("gatelab.course.") and (ranges := getattr(sys.modules.get(module), "LIMITS", None))
    }
    homes = map(importlib.import_module, ("gatelab.samples", "gatelab.classify.samples"))
    samples = [entry for home in homes for entry in home.CREDITS.items()]
    found["sample_credits"] = [f"{name}: {one['source']['en']}. {one['licence']['en']}" for name, one in samples]
    report.write_text(json.dumps(found).replace(f'"{folder}/', '"/'), encoding="utf-8")


main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
