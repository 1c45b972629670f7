"""Keeps, opens and reads the student's notebook."""

import json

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
