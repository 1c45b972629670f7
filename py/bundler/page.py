"""Bundles the TypeScript, styles and prose, and writes the HTML that ties them to the runtime."""

import json
import os
import re
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

from bundler import notices, runtime, sentences, snippets
from bundler.parts import Asset, asset, binary_part, pack, script_part, worker_part
from bundler.paths import GENERATED, LIBRARY, SITE
from bundler.tools import install_node_packages, run_site_tool


@dataclass(frozen=True)
class Page:
    boot: Asset
    app: Asset
    style: Asset
    parts: dict[str, list[Asset]]  # in the order in which start-up needs them
    core_labs: list[str]
    notices: str

    def html(self, head: str, body: str, **flags: bool) -> str:
        """index.html, with this markup at the end of its head and its body, and these flags in its manifest."""
        manifest = {
            "parts": {name: [[a.name, len(a.content)] for a in assets] for name, assets in self.parts.items()},
            "coreLabs": self.core_labs,
            "publicUrl": os.environ.get("GATELAB_PUBLIC_URL", ""),
            **flags,
        }
        data = json.dumps(manifest, separators=(",", ":")).replace("<", "\\u003c")
        tag = f'<script type="application/json" id="manifest">{data}</script>\n'
        start, middle, end = re.split("<!-- (?:head|body) -->", (SITE / "index.html").read_text(encoding="utf-8"))
        return start + tag + head + middle + body + end


def write_generated_sources() -> None:
    """What the TypeScript takes from the Python: the words for codes, the code that lessons show, and limits."""
    messages = {
        f"{file.stem}.{name}": words
        for file in sorted((LIBRARY / "messages").glob("*.toml"))
        for name, words in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }
    GENERATED.mkdir(exist_ok=True)
    for name, data in {
        "messages": messages,
        "sentences": sentences.of_lessons(),
        "snippets": snippets.requested(),
        "limits": runtime.assemble().limits,
    }.items():
        (GENERATED / f"{name}.json").write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")


def bundle() -> Page:
    install_node_packages()
    python = runtime.assemble()
    write_generated_sources()
    with tempfile.TemporaryDirectory() as folder:
        run_site_tool("bundle the page", "bundle.mjs", folder)
        built = {file.name: file.read_bytes() for file in sorted(Path(folder).iterdir())}

    boot, app = (asset(name, "js", built.pop(f"{name}.js")) for name in ("boot", "app"))
    style = asset("app", "css", built.pop("app.css"))
    licences = notices.text(json.loads(built.pop("packages.json")))
    parts = {
        "worker": [worker_part(built.pop("worker.js"))],
        "wasm": binary_part("wasm", (runtime.PYODIDE / "pyodide.asm.wasm").read_bytes()),
        **{name: binary_part(name, pack(files)) for name, files in python.packs.items()},
        **{Path(name).stem: [script_part(Path(name).stem, source)] for name, source in built.items()},
        "notices": [asset("notices", "js", f"gatelabPart({json.dumps(licences)});\n".encode())],
    }
    return Page(boot, app, style, parts, python.core_labs, licences)
