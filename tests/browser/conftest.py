"""Every browser test runs the built site with its real worker. A request to any other host fails the test."""

import os
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.support import chromium
from browser.support.lab import DIST, wait_ready
from browser.support.notebook import OWN_COMPUTER
from browser.support.scorm import hosted, lms, made, package  # noqa: F401 - fixtures
from browser.support.server import Host

PATIENCE_MS = 1000 * int(os.environ.get("GATELAB_PATIENCE", "60"))
ELSEWHERE = re.compile(r"^(?!http://(127\.0\.0\.1|localhost):|file:|blob:|data:|about:)")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch_lightly(playwright)


@pytest.fixture
def host():
    with Host(DIST / "site") as running:
        yield running


@contextmanager
def _profiles(browser):
    pages, strays = [], []

    def refuse(route):
        strays.append(route.request.url)
        route.abort()

    def open_page(shared=False, **options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.route(ELSEWHERE, refuse)
        if not shared:
            context.add_init_script(OWN_COMPUTER)
        page = context.new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert strays == []
    assert [error for page in pages for error in page.errors] == []


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile: a pupil's own computer, unless it is `shared`.

    Its uncaught errors, in `page.errors`, fail the test unless it clears them.
    """
    with _profiles(browser) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def shared_page(browser):
    """One page and one Python for a whole test file, to move about with `visit`."""
    with Host(DIST / "site") as running, _profiles(browser) as open_page:
        page = open_page()
        page.goto(running.url)
        wait_ready(page)
        yield page


@pytest.fixture
def open_site(new_page, host):
    """`open_site("#/lstm?step=3")` gives a fresh page once it is ready. `base` can be a file:// URL."""

    def open_route(route="", base=None, **options):
        page = new_page(**options)
        page.goto((base or host.url) + route)
        wait_ready(page)
        return page

    return open_route
