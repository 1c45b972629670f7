"""What the build promises: plain messages, equal bytes from equal sources, and outputs that stand alone."""

import json
import re
import subprocess
import sys
import zipfile
from typing import Literal, NotRequired, TypedDict

import pytest

from bundler import bridge_types, cache, notices, runtime, snippets
from bundler.paths import DIST, ROOT, SITE
from bundler.tools import BuildError


def build(folder, **options):
    return subprocess.run([sys.executable, "build.py"], cwd=folder, capture_output=True, text=True, **options)


def test_missing_node_is_named(tmp_path):
    done = build(ROOT, env={"PATH": str(tmp_path)})
    assert (done.returncode, "Install Node.js" in done.stderr, "Traceback" in done.stderr) == (1, True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Node is a shell script")
def test_old_node_is_named(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.20.0\n")
    (tmp_path / "node").chmod(0o755)
    assert "Node.js v18.20.0 is too old" in build(ROOT, env={"PATH": str(tmp_path)}).stderr


def test_a_failed_step_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def fail(folder):
        (folder / "half").touch()
        raise BuildError

    with pytest.raises(BuildError):
        cache.cached("step", [b"input"], fail)
    assert list(tmp_path.iterdir()) == []


def test_what_a_file_manager_leaves_is_no_source(tmp_path):
    folder = tmp_path / ".hidden" / "source"
    (folder / "__pycache__").mkdir(parents=True)
    for name in ("a.toml", ".DS_Store", "._a.toml", "Thumbs.db", "__pycache__/a.pyc"):
        (folder / name).write_bytes(b"\xff")
    assert cache.files_in(folder) == [folder / "a.toml"]


@pytest.mark.parametrize("name", ["uPlot.esm.js", "pyodide.mjs", "pyodide.asm.mjs"])
def test_a_patch_to_a_package_that_no_longer_applies_fails(name):
    script = f'import {{ patched }} from "./tools/patches.mjs"; patched("{name}", "a new version")'
    done = subprocess.run(["node", "--input-type=module", "-e", script], cwd=SITE, capture_output=True, text=True)
    assert (done.returncode, f"no longer applies to {name}" in done.stderr) == (1, True)


def test_a_patch_to_numpy_that_no_longer_applies_fails(tmp_path):
    with pytest.raises(BuildError, match="no longer applies"):
        runtime.drop_numpy_docstrings(tmp_path)


def test_the_notices_name_what_is_compiled_in_and_hold_each_licence_that_they_cite():
    text = (DIST / "site" / "NOTICES.txt").read_text(encoding="utf-8")
    with zipfile.ZipFile(runtime.wheel("python_calamine")) as wheel:
        [sbom] = [json.loads(wheel.read(name)) for name in wheel.namelist() if "/sboms/" in name]
    crates = [f"\n{crate['name']} {crate['version']}. " for crate in sbom["components"]]
    cited = [f"Text of {one['licence']}\n" for table in notices.COMPILED_IN.values() for one in table.values()]
    others = [
        "Text of Apache-2.0",
        "HACL*",
        "mimalloc",
        "Julian R Seward",
        "\nfflate ",
        "creativecommons.org/licenses/by/4.0",
    ]
    assert len(crates) > 40
    assert [wanted for wanted in (*crates, *cited, *others) if wanted not in text] == []


@pytest.mark.parametrize("offered", ["MIT", "Apache-2.0 AND BSD-3-Clause"])
def test_a_new_crate_that_needs_its_own_notice_fails_the_build(offered):
    with pytest.raises(BuildError, match="copyright line"):
        notices.crate_line({"name": "new", "version": "1", "licenses": [{"expression": offered}]})


def test_shown_code_is_the_library_s():
    assert "c = f * c_prev + i * candidate" in snippets.cut("cells/lstm.py LSTM.step")
    assert snippets.cut("cells/maths.py sigmoid").startswith("def sigmoid(a):\n")
    with pytest.raises(BuildError, match="does not define"):
        snippets.cut("cells/lstm.py LSTM.leap")
    with pytest.raises(BuildError, match="cannot read a generator"):
        snippets.cut("course/quiz/predictions.py outcome")


def test_annotations_become_typescript():
    class Row(TypedDict):
        cell: Literal["rnn", "gru"]
        values: list[float | None]
        note: NotRequired[str]

    declared = bridge_types.Declarations()
    assert declared.of(dict[str, tuple[Row, bytes]]) == "Record<string, [Row, Uint8Array]>"
    assert declared.interfaces == [
        'export type Row = { cell: "rnn" | "gru"; values: Array<number | null>; note?: string };'
    ]
    with pytest.raises(TypeError, match="not plain data"):
        declared.of(set[int])


def test_the_outputs_wrap_one_site():
    site = {file.name: file.read_bytes() for file in (DIST / "site" / "assets").iterdir()}
    index = (DIST / "site" / "index.html").read_text(encoding="utf-8")
    manifest = json.loads(re.search(r'id="manifest">(.*?)</script>', index)[1])
    listed = {name for pieces in manifest["parts"].values() for name, _ in pieces}
    assert listed | set(re.findall(r'"assets/(.*?)"', index)) == set(site)
    assert (
        set(re.findall(r'type="text/plain" id="([\w.-]+)"', (DIST / "gatelab.html").read_text(encoding="utf-8")))
        == listed
    )
    with zipfile.ZipFile(DIST / "gatelab-scorm.zip") as package:
        assert {name[7:]: package.read(name) for name in package.namelist() if name.startswith("assets/")} == site
