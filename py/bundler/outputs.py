"""Writes the core site, and the single file and the SCORM package that wrap it."""

import re
import runpy
import shutil
from pathlib import Path

from bundler import offline
from bundler.page import Page, bundle
from bundler.paths import DIST, LIBRARY


def _site_files(page: Page, **flags: bool) -> dict[str, bytes]:
    return {
        "index.html": page.html("site", **flags).encode(),
        "NOTICES.txt": page.notices.encode(),
        **{f"assets/{file.name}": file.content for file in (page.boot, page.app, page.style, *page.pieces)},
    }


def _hosted_files(page: Page, **flags: bool) -> dict[str, bytes]:
    return offline.installable(_site_files(page, **flags), page.manifest(**flags)["version"], page.service_worker)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "assets").mkdir(parents=True)
    for name, content in {**files, ".nojekyll": b""}.items():
        (folder / name).write_bytes(content)


def _single_file(page: Page) -> str:
    slots = {file.name: file.content.decode() for file in (page.boot, page.style, page.app)}
    slots["pieces"] = "".join(
        f'\n<script type="text/plain" id="{piece.name}">{piece.content.decode()}</script>' for piece in page.pieces
    )
    return re.sub(r"\{\{([\w.]+)\}\}", lambda slot: slots[slot[1]], page.html("single"))


def _scorm_package(page: Page) -> bytes:
    # By path, since importing the library would need NumPy.
    package = runpy.run_path(str(LIBRARY / "course" / "teacher" / "scorm.py"))["package"]
    return bytes(package(_site_files(page, scorm=True), "게이트 랩 (Gate Lab)"))


def build_site(folder: Path) -> None:
    _write(folder, _hosted_files(bundle()))


def build(with_downloads: bool = False) -> None:
    """`with_downloads` also puts the single file and the SCORM package into the site, for a host to offer."""
    page = bundle()
    wrapped = {"gatelab.html": _single_file(page).encode(), "gatelab-scorm.zip": _scorm_package(page)}
    _write(DIST / "site", _hosted_files(page, downloads=True) | wrapped if with_downloads else _hosted_files(page))
    for name, content in wrapped.items():
        (DIST / name).write_bytes(content)
    print("Built dist/site/, dist/gatelab.html and dist/gatelab-scorm.zip", flush=True)
