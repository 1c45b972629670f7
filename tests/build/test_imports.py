"""A wrong-way import fails the linter."""

import shutil
import subprocess
import sys

import pytest

from bundler.checks import LINT_IMPORTS
from bundler.paths import LIBRARY, ROOT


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
