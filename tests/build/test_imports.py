"""A wrong-way import fails the linter."""

import shutil
import subprocess
import sys

import pytest

from bundler.checks import LINT_IMPORTS
from bundler.paths import LIBRARY, NODE_MODULES, ROOT
from bundler.tools import node_program


@pytest.mark.parametrize(
    ("file", "imported"),
    [
        ("metrics.py", "gatelab.course.bridge"),
        ("course/stepper/walk.py", "gatelab.course.lessons.gru.lab"),
        ("course/lessons/rnn/lab.py", "gatelab.course.lessons.gru.lab"),
        ("course/lessons/rnn/lab.py", "gatelab.course.quiz.bank"),
    ],
)
def test_a_wrong_way_import_is_named(tmp_path, file, imported):
    shutil.copytree(LIBRARY, tmp_path / "gatelab", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "gatelab" / file).open("a", encoding="utf-8") as source:
        source.write(f"import {imported}\n")
    command = [sys.executable, "-c", LINT_IMPORTS, "--no-cache", "--config", ROOT / "pyproject.toml"]
    linted = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert linted.returncode == 1
    assert imported in linted.stdout


@pytest.mark.parametrize(
    ("file", "imported", "rule"),
    [
        ("platform/ui/Probe.ts", "../../student/lesson", "noRestrictedImports"),
        ("student/Probe.ts", "../lessons", "noRestrictedImports"),
        ("lessons/rnn/Probe.ts", "../../app/App", "noRestrictedImports"),
        ("teacher/Probe.ts", "../app/App", "noRestrictedImports"),
        ("lab/Probe.ts", "./Other", "noImportCycles"),
    ],
)
def test_an_upward_import_or_a_cycle_in_the_page_is_named(tmp_path, file, imported, rule):
    shutil.copy(ROOT / "biome.json", tmp_path)
    probe = tmp_path / "site" / "src" / file
    probe.parent.mkdir(parents=True)
    probe.write_text(f'import {{ other }} from "{imported}";\n\nexport const probe = () => other;\n')
    probe.with_name("Other.ts").write_text('import { probe } from "./Probe";\n\nexport const other = () => probe;\n')
    biome = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    command = [node_program(), biome, "lint", "--vcs-enabled=false"]
    linted = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert linted.returncode == 1
    assert rule in linted.stderr
