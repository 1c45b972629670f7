"""Reads the page through its public states."""

from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[3]
DIST = ROOT / "dist"
LESSONS = sorted(file.stem for file in (ROOT / "site" / "lessons" / "ko").glob("*.md"))
FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });"""


def wait_ready(page):
    page.wait_for_selector('html[data-python="ready"]', state="attached")


def wait_lab(page, state="done", timeout=None):
    page.wait_for_selector(f'[data-testid="lab"][data-state="{state}"]', timeout=timeout)


def value(page, test_id):
    """The unrounded number behind a shown figure."""
    return float(page.get_by_test_id(test_id).first.get_attribute("data-value"))


def visit(page, route):
    """Go to another route of the open site, with the same worker."""
    page.evaluate(
        """(hash) => location.hash === hash || new Promise((done) => {
            addEventListener("hashchange", () => setTimeout(done), { once: true });
            location.hash = hash;
        })""",
        route,
    )
    wait_ready(page)


def settle(page):
    """Wait until every figure on the page has its answer."""
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    page.wait_for_selector('.figure[data-state="running"]', state="detached", strict=False)


def follow(page, href):
    """Click a link of the prose, opening the folds if it lies in one."""
    link = page.locator(f'.prose a[href="{href}"]:visible').first
    if not link.count():
        open_folds(page)
    link.click()
    settle(page)


def open_folds(page):
    """Opens the folded sections of a lesson."""
    page.evaluate("for (const fold of document.querySelectorAll('details.advanced')) fold.open = true")
    settle(page)
    settle(page)


def from_menu(figure, name):
    """A button of the figure's menu, which this opens."""
    menu = figure.locator(".export-menu").first
    if menu.get_attribute("open") is None:
        menu.get_by_test_id("figure-menu").click()
    return menu.get_by_role("button", name=name).first


def show_prediction(page, id):
    open_folds(page)
    card, other = page.locator(f'[data-prediction="{id}"]'), page.locator(f'button[data-holds~="{id}"]')
    expect(card.or_(other).first).to_be_visible()
    while not card.count():
        other.click()
        settle(page)
