"""Writes the core site, and the single file and the SCORM package that wrap it."""

import html
import re
import runpy
import shutil
from pathlib import Path

from bundler.page import Page, bundle
from bundler.paths import DIST, LIBRARY


def _site_files(page: Page, **flags: bool) -> dict[str, bytes]:
    index = page.html(
        head=f'<script src="assets/{page.boot.name}"></script>\n'
        f'<link rel="stylesheet" href="assets/{page.style.name}">',
        body=f'<script src="assets/{page.app.name}"></script>',
        **flags,
    )
    assets = [page.boot, page.app, page.style, *(piece for pieces in page.parts.values() for piece in pieces)]
    return {
        "index.html": index.encode(),
        "NOTICES.txt": page.notices.encode(),
        **{f"assets/{file.name}": file.content for file in assets},
    }


def _write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "assets").mkdir(parents=True)
    for name, content in {**files, ".nojekyll": b""}.items():
        (folder / name).write_bytes(content)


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
        head=f"<script data-single-file>{_inline(page.boot.content)}</script>"
        f"<style>{page.style.content.decode()}</style>",
        body=f"<script>{_inline(page.app.content)}</script>{inert}",
    )


def _scorm_package(page: Page) -> bytes:
    # By path, since importing the library would need NumPy.
    package = runpy.run_path(str(LIBRARY / "course" / "teacher" / "scorm.py"))["package"]
    return bytes(package(_site_files(page, scorm=True), "게이트 랩 (Gate Lab)"))


def build_site(folder: Path) -> None:
    _write(folder, _site_files(bundle()))


def build(with_downloads: bool = False) -> None:
    """`with_downloads` also puts the single file and the SCORM package into the site, for a host to offer."""
    page = bundle()
    wrapped = {"gatelab.html": _single_file(page).encode(), "gatelab-scorm.zip": _scorm_package(page)}
    _write(DIST / "site", _site_files(page, downloads=True) | wrapped if with_downloads else _site_files(page))
    for name, content in wrapped.items():
        (DIST / name).write_bytes(content)
    print("Built dist/site/, dist/gatelab.html and dist/gatelab-scorm.zip", flush=True)
