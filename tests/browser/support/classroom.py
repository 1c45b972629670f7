"""Works the class page as a teacher does."""

from playwright.sync_api import expect

from browser.support.notebook import give_files
from unit.notebooks import as_file


def settled(page):
    page.wait_for_selector('[data-testid="class"][data-state="done"]')


def collect(page, files):
    page.get_by_test_id("tab-collect").click()
    give_files(page, "file", files)
    settled(page)


def line_of(page, name):
    return page.get_by_test_id("student").filter(has=page.get_by_role("button", name=name, exact=True))


def open_student(page, name):
    page.get_by_test_id("tab-collect").click()
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_test_id("graded-student")).to_contain_text(name)


def give_levels(page, level):
    for button in page.locator(f"[data-level={level}]").all():
        button.click()


def assignment_file(assignment):
    return as_file({"format": "gatelab-assignment", "version": 1, "assignment": assignment, "data": ""})
