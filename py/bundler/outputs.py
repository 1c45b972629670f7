"""Writes the core site and the single file that wraps it."""

import html
import json
import re
import shutil
from pathlib import Path

from bundler import notices
from bundler.page import Page, bundle
from bundler.parts import asset
from bundler.paths import DIST
from bundler.tools import install_node_packages


def _write_site(page: Page, licences: str, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "assets").mkdir(parents=True)
    for file in [page.script, page.style, *(piece for pieces in page.parts.values() for piece in pieces)]:
        (folder / "assets" / file.name).write_bytes(file.content)
    index = page.html(
        style=f'<link rel="stylesheet" href="assets/{page.style.name}">',
        script=f'<script src="assets/{page.script.name}"></script>',
    )
    (folder / "index.html").write_bytes(index.encode())
    (folder / "NOTICES.txt").write_bytes(licences.encode())
    (folder / ".nojekyll").touch()


def _inline(script: bytes) -> str:
    # Inside a script element these would end it early, or hide its end.
    return re.sub(r"<(?=/script|!--)", r"\\x3c", script.decode(), flags=re.IGNORECASE)


def _single_file(page: Page) -> str:
    inert = "".join(
        f'\n<script type="text/plain" id="{html.escape(piece.name)}">{_inline(piece.content)}</script>'
        for pieces in page.parts.values()
        for piece in pieces
    )
    return page.html(
        style=f"<style>{page.style.content.decode()}</style>",
        script=f"<script data-single-file>{_inline(page.script.content)}</script>{inert}",
    )


def build_site(folder: Path) -> Page:
    install_node_packages()
    page = bundle()
    licences = notices.text(page.npm_packages)
    page.parts["notices"] = [asset("notices", "js", f"gatelabPart({json.dumps(licences)});\n".encode())]
    _write_site(page, licences, folder)
    return page


def build() -> None:
    page = build_site(DIST / "site")
    (DIST / "gatelab.html").write_bytes(_single_file(page).encode())
    print("Built dist/site/ and dist/gatelab.html", flush=True)
