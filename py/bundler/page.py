"""Bundles the TypeScript, styles and prose, and writes the HTML that ties them to the runtime."""

import json
import os
import re
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

from bundler import notices, runtime, sentences, snippets
from bundler.cache import digest, files_in
from bundler.parts import Asset, asset, binary_parts, data_part, script, script_part, worker_part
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
    service_worker: bytes

    @property
    def pieces(self) -> list[Asset]:
        return [piece for pieces in self.parts.values() for piece in pieces]

    def manifest(self, **flags: bool) -> dict[str, object]:
        """What the page knows of its own files. site/src/platform/python/parts.ts has the type."""
        manifest = {
            "page": [self.boot.name, self.style.name, self.app.name],
            "parts": {name: [[a.name, len(a.content)] for a in assets] for name, assets in self.parts.items()},
            "coreLabs": self.core_labs,
            "publicUrl": os.environ.get("GATELAB_PUBLIC_URL", ""),
            **flags,
        }
        return {**manifest, "version": digest([json.dumps(manifest).encode(), self.service_worker])}

    def html(self, shell: str, **flags: bool) -> str:
        """One of `shells`, with these flags in its manifest."""
        data = json.dumps(self.manifest(**flags), separators=(",", ":")).replace("<", "\\u003c")
        return shells(self.boot, self.style, self.app)[shell].replace("{{manifest}}", data)


def shells(boot: Asset, style: Asset, app: Asset) -> dict[str, str]:
    """index.html as the site and the single file have it, with `{{slots}}`. The page fills them too, to copy itself."""
    start, middle, end = re.split("<!-- (?:head|body) -->", (SITE / "index.html").read_text(encoding="utf-8"))
    start += '<script type="application/json" id="manifest">{{manifest}}</script>\n'

    def inline(tag: str, file: Asset, attributes: str = "") -> str:
        return f'<{tag} id="{file.name}"{attributes}>{{{{{file.name}}}}}</{tag}>'

    head_and_body = {
        "site": (
            f'<script src="assets/{boot.name}"></script>\n<link rel="stylesheet" href="assets/{style.name}">',
            f'<script src="assets/{app.name}"></script>',
        ),
        "single": (
            inline("script", boot, " data-single-file") + inline("style", style),
            inline("script", app) + "{{pieces}}",
        ),
    }
    return {name: start + head + middle + body + end for name, (head, body) in head_and_body.items()}


def write_generated_sources() -> None:
    """What the TypeScript takes from the Python: the words for codes, the code that lessons show, and limits."""
    messages = {
        f"{file.stem}.{name}": words
        for file in files_in(LIBRARY / "messages")
        if file.suffix == ".toml"
        for name, words in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }
    GENERATED.mkdir(exist_ok=True)
    for name, data in {
        "messages": messages,
        "sentences": sentences.of_lessons(),
        "questions": sentences.question_ids(),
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

    boot, app = (script(name, built.pop(f"{name}.js")) for name in ("boot", "app"))
    style = asset("app", "css", built.pop("app.css"))
    licences = notices.text(json.loads(built.pop("packages.json")), python.sample_credits)
    service_worker = built.pop("sw.js")
    parts = {
        "worker": [worker_part(built.pop("worker.js"))],
        **binary_parts(python.packs),
        **{Path(name).stem: [script_part(Path(name).stem, source)] for name, source in built.items()},
        "notices": [data_part("notices", licences)],
        "shells": [data_part("shells", shells(boot, style, app))],
    }
    return Page(boot, app, style, parts, python.core_labs, licences, service_worker)
