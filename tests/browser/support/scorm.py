"""The SCORM packages that a teacher makes, each in an LMS. A test names its `package`, or gets the full one."""

import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, ROOT, wait_ready
from browser.support.lms import Lms
from browser.support.server import Host
from gatelab.course.quiz import bank

NODE_MODULES = ROOT / "site" / "node_modules"
STORED = Path(__file__).parents[1] / "stored"
GRU = bank.ids_of("gru")
ONE_ANSWER = str(round(100 / len(GRU)))


@pytest.fixture(scope="session")
def hosted():
    with Host(DIST / "site") as running:
        yield running


@pytest.fixture(scope="session")
def made(browser, hosted, tmp_path_factory):
    """What a teacher makes for lesson 6, with nothing but gatelab.html."""
    folder = tmp_path_factory.mktemp("made")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((DIST / "gatelab.html").as_uri() + "#/teacher?section=lms&chosen=gru")
        wait_ready(page)
        page.get_by_label("게이트 랩의 공개 주소").fill(hosted.url)
        files = {"link": page.get_by_test_id("link").input_value(), "whole": DIST / "gatelab-scorm.zip"}
        for package, button in {"usb": "usb-file", "full": "full-package", "tiny": "tiny-package"}.items():
            with page.expect_download(timeout=60_000) as download:
                page.get_by_test_id(button).click()
            files[package] = folder / download.value.suggested_filename
            download.value.save_as(files[package])
    return files


@pytest.fixture
def package():
    return "full"


@pytest.fixture
def lms(made, hosted, package, tmp_path):
    zipfile.ZipFile(STORED / "tiny-package-v1.zip" if package == "tiny-v1" else made[package]).extractall(
        tmp_path / "package"
    )
    if package == "tiny-v1":
        index = tmp_path / "package" / "index.html"
        index.write_text(index.read_text("utf-8").replace("SITE", hosted.url), "utf-8")
    (tmp_path / "scorm12.js").write_bytes((NODE_MODULES / "scorm-again/dist/esm/scorm12.min.js").read_bytes())
    with Lms(tmp_path) as running:
        yield running


def expect_state(site, state):
    expect(site.get_by_test_id("lms")).to_have_attribute("data-state", state)


def expect_score(site, score):
    expect(site.get_by_test_id("assignment-score")).to_have_attribute("data-value", score)


def listed(record, array, *names):
    """The LMS's objectives or interactions, as {id: values}."""
    count = sum(name.startswith(f"cmi.{array}.") and name.endswith(".id") for name in record)
    return {
        record[f"cmi.{array}.{n}.id"]: [record.get(f"cmi.{array}.{n}.{name}") for name in names] for n in range(count)
    }
