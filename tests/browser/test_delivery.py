"""The stepper shows CPython's values, however the site reaches the student."""

import shutil

import pytest

from browser.support.lab import DIST, value, wait_lab, wait_ready
from gatelab.course.stepper import lab as stepper

TEXT = "비밀 42! ok"
SHOWN = {"f": "gate-f", "i": "gate-i", "o": "gate-o", "c": "state-c", "h": "state-h"}


def step_through(page):
    wait_ready(page)
    page.get_by_label("읽을 문장").fill(TEXT)
    wait_lab(page)
    expected = stepper.read("lstm", list(TEXT))["walk"]["values"]
    assert (value(page, "state-c"), value(page, "state-h")) == (0, 0)
    for t in range(len(TEXT)):
        page.get_by_test_id("step").click()
        assert value(page, "position") == t + 1
        for name, test_id in SHOWN.items():
            assert value(page, test_id) == pytest.approx(expected[name][0][t], abs=1e-9)


def test_over_http_under_a_sub_path_on_the_core_runtime_alone(new_page, host):
    def withhold_the_rest(name, reply):
        if name.startswith(("course-", "labs-", "rest-")):
            reply.status = 404

    host.tamper = withhold_the_rest
    page = new_page()
    page.goto(host.url + "#/lstm?stage=full")
    step_through(page)


@pytest.mark.parametrize("entry", ["site/index.html", "gatelab.html"])
def test_from_a_usb_stick(new_page, tmp_path, entry):
    folder = tmp_path / "2학년 수업 자료"
    shutil.copytree(DIST / "site", folder / "site") if "/" in entry else folder.mkdir()
    shutil.copy(DIST / "gatelab.html", folder)
    page = new_page(offline=True)
    page.goto((folder / entry).as_uri() + "#/lstm?stage=full")
    step_through(page)
    page.get_by_role("link", name="라이선스").click()
    for notice in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "preact"):
        page.get_by_text(notice).wait_for()


def test_in_a_sandboxed_frame_of_another_origin(new_page, host):
    host.pages["/lms"] = (
        f'<iframe sandbox="allow-scripts" src="{host.url}#/lstm?stage=full" width="1300" height="740"></iframe>'
    )
    page = new_page()
    page.goto(host.other_origin + "/lms")
    step_through(page.frames[1])


def test_where_a_policy_forbids_blob_workers(new_page, host):
    policy = "default-src 'self' data: 'unsafe-inline' 'wasm-unsafe-eval'; worker-src 'self'"
    host.tamper = lambda _, reply: reply.headers.update({"Content-Security-Policy": policy})
    page = new_page()
    page.goto(host.url + "#/lstm?stage=full")
    step_through(page)
    assert [worker.url.startswith(host.url) for worker in page.workers] == [True]


def test_behind_a_filter_that_blocks_binaries_and_mislabels_scripts(new_page, host):
    def filter_(name, reply):
        if not name.endswith((".html", ".css", ".js")):
            reply.status = 403
        elif name.endswith(".js"):
            reply.headers["Content-Type"] = "application/octet-stream"

    host.tamper = filter_
    page = new_page()
    page.goto(host.url + "#/lstm?stage=full")
    step_through(page)
