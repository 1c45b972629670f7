"""Gathers the licence of everything that the outputs carry."""

import json
import re
import zipfile
from collections.abc import Iterator

from bundler.paths import BUNDLER, NODE_MODULES, ROOT
from bundler.tools import BuildError, wasm_wheels

LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)


def _notices(npm_packages: list[str]) -> Iterator[tuple[str, str]]:
    yield "Gate Lab", (ROOT / "LICENSE").read_text(encoding="utf-8")
    for file in sorted((BUNDLER / "licences").iterdir(), key=lambda path: path.name):
        yield file.stem, file.read_text(encoding="utf-8")
    for wheel in sorted(wasm_wheels("browser.txt").iterdir()):
        with zipfile.ZipFile(wheel) as opened:
            names = [name for name in opened.namelist() if ".dist-info/" in name and LICENCE_FILE.search(name)]
            yield " ".join(wheel.name.split("-")[:2]), "\n".join(opened.read(name).decode() for name in names)
    for name in npm_packages:
        if name != "pyodide":  # its npm package has no licence file, so ours is among the above
            folder = NODE_MODULES / name
            version = json.loads((folder / "package.json").read_text(encoding="utf-8"))["version"]
            files = sorted(file for file in folder.iterdir() if LICENCE_FILE.match(file.name))
            yield f"{name} {version}", "\n".join(file.read_text(encoding="utf-8") for file in files)


def text(npm_packages: list[str]) -> str:
    sections = []
    for title, licence in _notices(npm_packages):
        if not licence.strip():
            raise BuildError(f"{title} is bundled, but has no licence file.")
        sections.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{licence.strip()}\n")
    return "\n".join(sections)
