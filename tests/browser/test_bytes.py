"""What a class's shared line must carry, as a host that gzips sends it."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, LESSONS, settle, value, visit, wait_lab, wait_ready
from browser.support.server import Host
from browser.support.workbook import small_workbook

STEPPER_BYTES, LESSON_BYTES = 5_500_000, 8_000_000
SECOND_STAGE = ("course-", "labs-")
NOTE_MISSES = """window.misses = [];
window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      const reply = data.json?.startsWith('{"missing"') && JSON.parse(data.json);
      if (reply && !["course", "labs"].includes(reply.missing)) misses.push(reply.name);
    });
  }
};"""


@pytest.fixture
def host():
    with Host(DIST / "site", compress=True) as running:
        yield running


def test_the_stepper_is_ready_within_its_budget(new_page, host):
    host.tamper = lambda name, reply: setattr(reply, "status", 404) if name.startswith(SECOND_STAGE) else None
    page = new_page()
    page.goto(host.url + "#/lstm")
    wait_lab(page)
    assert sum(size for name, size in host.sent if not name.startswith(SECOND_STAGE)) < STEPPER_BYTES


@pytest.mark.wide
def test_all_lessons_but_the_code_lesson_fit_one_budget_with_a_workbook_read(new_page, host):
    page = new_page()
    page.add_init_script(NOTE_MISSES)
    page.goto(host.url)
    for lesson in LESSONS:
        if lesson != "code":
            visit(page, f"#/{lesson}")
            settle(page)
            page.get_by_test_id("questions").scroll_into_view_if_needed()
            expect(page.get_by_test_id("questions")).to_have_attribute("data-state", "done")
    for route in ("#/memory?distance=5", "#/forecast"):
        visit(page, route)
        page.get_by_test_id("train").click()
        settle(page)
        wait_lab(page)
    assert page.evaluate("misses") == [], "add them to HIDDEN_IMPORTS in py/bundler/in_pyodide/survey_library.py"

    page.get_by_test_id("file").first.set_input_files(
        {"name": "기온.xlsx", "mimeType": "application/zip", "buffer": small_workbook()}
    )
    expect(page.get_by_test_id("lab")).to_contain_text("기온.xlsx")
    page.wait_for_function("misses.length > 0")
    settle(page)
    expect(page.get_by_test_id("train")).to_be_enabled()
    assert set(page.evaluate("misses")) == {"python_calamine"}
    assert sum(size for _, size in host.sent) < LESSON_BYTES


@pytest.mark.wide
def test_a_module_that_the_build_missed_still_loads(new_page, host):
    """Here the manifest says that the race needs nothing beyond the first stage, so Python finds out by itself."""

    def mislead(name, reply):
        if name == "index.html":
            reply.body, count = re.subn(rb'"coreLabs":\[', b'"coreLabs":["memory",', reply.body)
            assert count == 1

    host.tamper = mislead
    page = new_page()
    page.goto(host.url + "#/memory?distance=5")
    wait_ready(page)
    page.get_by_test_id("train").click()
    settle(page)
    wait_lab(page)
    assert value(page, "accuracy-lstm") > 0.95
