"""Keeps, opens and reads the student's notebook."""

import json
import re

from playwright.sync_api import expect


def own_computer(page):
    """Answers "this computer is mine" to the question that the first personal entry brings up."""
    page.get_by_test_id("own-computer").click()
    expect(page.get_by_test_id("own-computer")).to_have_count(0)


def give_lock(page, button, name, pin):
    page.locator('[name="lock-name"]').fill(name)
    page.locator('[name="pin"]').fill(pin)
    page.get_by_test_id(button).click()


def shared_computer(page, name, pin):
    page.get_by_test_id("shared-computer").click()
    give_lock(page, "lock", name, pin)
    expect(page.get_by_test_id("lock")).to_have_count(0)


def stored_key(page, name):
    """The `localStorage` key of an entry of the open notebook, outside an LMS."""
    return f"gatelab:{json.loads(page.evaluate('sessionStorage[`gatelab-visit`]'))['owner']}:{name}"


def stored_value(page, name):
    return json.loads(page.evaluate("(key) => localStorage[key]", stored_key(page, name)))["data"]


def store(page, name, data):
    """Writes an entry as another tab would."""
    page.evaluate(
        """([key, data]) => {
            localStorage[key] = JSON.stringify({ version: 1, data });
            dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        [stored_key(page, name), data],
    )


def give_files(page, test_id, contents):
    """`contents` is bytes by file name."""
    files = [{"name": name, "mimeType": "application/json", "buffer": one} for name, one in contents.items()]
    page.get_by_test_id(test_id).set_input_files(files)


def downloaded(page, test_id):
    """The name and the bytes of what a button saves."""
    with page.expect_download() as download:
        page.get_by_test_id(test_id).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def paste_code(page, code):
    """On the notebook's page."""
    box = page.locator('[name="code"]')
    if not box.is_visible():
        page.locator("summary", has_text=re.compile("코드로 가져오기|Import a code")).click()
    box.fill(code)
    page.get_by_test_id("import-text").click()
