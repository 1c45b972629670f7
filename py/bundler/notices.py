"""Gathers the licence of everything that the outputs carry."""

import json
import re
import tomllib
import zipfile
from collections.abc import Iterator
from typing import Any

from bundler.cache import files_in
from bundler.paths import BUNDLER, NODE_MODULES, ROOT
from bundler.tools import BuildError, wasm_wheels

LICENCES = BUNDLER / "licences"
LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)
COMPILED_IN = tomllib.loads((LICENCES / "compiled-in.toml").read_text(encoding="utf-8"))

Notice = tuple[str, str]  # a title and a text


def crate_line(crate: dict[str, Any]) -> str:
    """One component of a CycloneDX SBOM."""
    name, offered = crate["name"], crate["licenses"][0]["expression"]
    holder = COMPILED_IN["crates"].get(name, {}).get("copyright")
    if not holder and (" AND " in offered or not re.search("Apache-2.0|Unlicense", offered)):
        raise BuildError(f"The crate {name} ({offered}) needs its copyright line in {LICENCES / 'compiled-in.toml'}.")
    return ". ".join(filter(None, [f"{name} {crate['version']}", offered, holder, crate.get("author")]))


def _of_wheels() -> Iterator[Notice]:
    for wheel in files_in(wasm_wheels("browser.txt")):
        title = " ".join(wheel.name.split("-")[:2])
        with zipfile.ZipFile(wheel) as opened:
            about = [name for name in opened.namelist() if ".dist-info/" in name and not name.endswith("/")]
            yield title, "\n".join(opened.read(name).decode() for name in about if LICENCE_FILE.search(name))
            for sbom in (name for name in about if name.endswith(".cyclonedx.json")):
                lines = map(crate_line, json.loads(opened.read(sbom))["components"])
                note = "Where a crate offers Apache-2.0, it is used under that. The licences' texts end this file."
                yield f"The Rust crates of {title}", "\n".join([note, "", *lines])


def _of_npm_packages(bundled: list[str]) -> Iterator[Notice]:
    def about(name: str) -> Any:
        return json.loads((NODE_MODULES / name / "package.json").read_text(encoding="utf-8"))

    names = set(bundled) - {"pyodide"}  # its npm package has no licence file, so ours is in licences/
    # A package may hold copies of its dependencies, as docx does.
    names |= {other for name in names for other in about(name).get("dependencies", {}) if "@types/" not in other}
    for name in sorted(names):
        files = sorted(file for file in (NODE_MODULES / name).iterdir() if LICENCE_FILE.match(file.name))
        yield f"{name} {about(name)['version']}", "\n".join(file.read_text(encoding="utf-8") for file in files)


def _notices(npm_packages: list[str], sample_credits: list[str]) -> Iterator[Notice]:
    texts = [file for file in files_in(LICENCES) if file.suffix == ".txt"]
    yield "Gate Lab", (ROOT / "LICENSE").read_text(encoding="utf-8")
    yield "The sample data", "\n".join(sample_credits)
    yield from ((file.stem, file.read_text(encoding="utf-8")) for file in texts if file.parent == LICENCES)
    lines = (f"{name}. {one['licence']}. {one['copyright']}" for name, one in COMPILED_IN["interpreter"].items())
    yield "Also in the interpreter", "\n".join(["The licences' texts end this file.", "", *lines])
    yield from _of_wheels()
    yield from _of_npm_packages(npm_packages)
    yield from ((f"Text of {file.stem}", file.read_text(encoding="utf-8")) for file in texts if file.parent != LICENCES)


def text(npm_packages: list[str], sample_credits: list[str]) -> str:
    sections = []
    for title, licence in _notices(npm_packages, sample_credits):
        if not licence.strip():
            raise BuildError(f"{title} is bundled, but has no licence file.")
        sections.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{licence.strip()}\n")
    return "\n".join(sections)
