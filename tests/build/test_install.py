"""Builds the wheel from a copy of the sources with nothing compiled yet, and uses it outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from bundler.cache import files_in
from bundler.paths import CACHE, DIST, NODE_MODULES, ROOT

NOT_SOURCES = shutil.ignore_patterns(".*_cache", ".build", ".venv", ".git", "dist", "node_modules", "generated")


def build_wheel(sources, **environment):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    return subprocess.run(command, cwd=sources, capture_output=True, text=True, env={**os.environ, **environment})


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    copy = tmp_path_factory.mktemp("build") / "게이트 랩"
    shutil.copytree(ROOT, copy, ignore=NOT_SOURCES)
    # The downloads are reused, so that this needs no network.
    shutil.copytree(NODE_MODULES, copy / "site" / "node_modules", symlinks=True)
    for wheels in CACHE.glob("wheels-*"):
        shutil.copytree(wheels, copy / CACHE.relative_to(ROOT) / wheels.name)
    return copy


@pytest.fixture(scope="module")
def installed(sources, tmp_path_factory):
    done = build_wheel(sources)
    assert done.returncode == 0, done.stderr
    folder = tmp_path_factory.mktemp("installed")
    zipfile.ZipFile(next((sources / "dist").glob("*.whl"))).extractall(folder)
    return folder


@pytest.mark.wide
def test_a_second_build_elsewhere_gives_the_same_bytes(installed):
    def contents(folder):
        return {file.relative_to(folder): file.read_bytes() for file in files_in(folder)}

    ours, theirs = contents(DIST / "site"), contents(installed / "gatelab" / "site")
    assert sorted(theirs) == sorted(ours)
    assert [name for name in ours if ours[name] != theirs[name]] == []


def test_the_installed_commands_work(installed):
    gatelab = [sys.executable, "-m", "gatelab.cli"]
    (installed / "data.csv").write_text("\n".join(str(n % 7) for n in range(90)))
    answer = subprocess.run([*gatelab, "inspect", "data.csv", "--json"], cwd=installed, capture_output=True, check=True)
    assert json.loads(answer.stdout)["rows"] == 90

    with subprocess.Popen(
        [*gatelab, "serve", "--no-open", "--port", "0"], cwd=installed, stdout=subprocess.PIPE
    ) as server:
        try:
            address = server.stdout.readline().split()[2].decode()
            assert urllib.request.urlopen(address).read() == (DIST / "site" / "index.html").read_bytes()
        finally:
            server.terminate()


def test_the_package_build_says_when_node_is_missing(sources, tmp_path):
    assert "Install Node.js" in build_wheel(sources, PATH=str(tmp_path)).stderr
