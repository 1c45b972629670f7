"""Keeps, opens and reads the student's notebook."""

import json
import re

from playwright.sync_api import expect

# An empty notebook that opens by itself, so that writing brings no owner step. It is planted at the page's first use of
# storage: on file://, Chromium can hand a script that runs any earlier an empty one.
OWN_COMPUTER = """{
    const real = Object.getOwnPropertyDescriptor(window, "localStorage");
    Object.defineProperty(window, "localStorage", { configurable: true, get() {
        Object.defineProperty(window, "localStorage", real);
        if (!Object.keys(localStorage).some((key) => key.startsWith("gatelab-notebook:")))
            localStorage[`gatelab-notebook:${Math.random().toString(36).slice(2)}`] = JSON.stringify({
                version: 2, name: "", lock: "", own: true, reopened: false, shelved: false, damaged: false,
                touched: 0, closed: 0,
            });
        return localStorage;
    } });
}"""
PLANT = """async (text) => {
    const bytes = (_, value) => value?.$bytes ? Uint8Array.from(atob(value.$bytes), (c) => c.charCodeAt(0)) : value;
    const kept = JSON.parse(text, bytes);
    Object.assign(localStorage, kept.localStorage);
    const opening = indexedDB.open("gatelab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf", { keyPath: "key" });
    await new Promise((done) => { opening.onsuccess = done; });
    const writing = opening.result.transaction("shelf", "readwrite");
    for (const record of kept.shelf) writing.objectStore("shelf").put(record);
    await new Promise((done) => { writing.oncomplete = done; });
}"""


def plant(page, kept):
    """Fills the browser's storage with what an earlier release left there."""
    page.evaluate(PLANT, json.dumps(kept))


def give_name(page, name, pin="", own=False):
    """Fills in the owner step, once it is there, and presses its button."""
    page.locator('[name="owner-name"]').fill(name)
    page.locator('[name="owner-pin"]').fill(pin)
    page.locator('[name="own-computer"]').set_checked(own)
    page.get_by_test_id("sign-in").click()


def sign_in(page, name, pin="", own=False):
    give_name(page, name, pin, own)
    expect(page.get_by_test_id("owner-step")).to_have_count(0)


def field(page, name):
    return page.locator(f'[name="student-{name}"]')


def another_tab(page, route="#/notebook?lang=en"):
    tab = page.context.new_page()
    tab.on("pageerror", lambda error: page.errors.append(str(error)))
    tab.errors = page.errors
    tab.goto(page.url.partition("#")[0] + route)
    return tab


def next_visit(page, route="#/notebook?lang=en"):
    for tab in page.context.pages:
        tab.close()
    return another_tab(page, route)


def own_text(page):
    """Goes to a box that holds a student's own writing."""
    page.evaluate("location.hash = '#/shapes?source=own&lang=en'")
    return page.locator("[name=own-text]")


def fill_storage(page):
    page.evaluate("""() => { for (let size = 2 ** 22, n = 0; size >= 1; )
        try { localStorage[`filler ${n++}`] = "x".repeat(size); } catch { size >>= 1; } }""")


def free_storage(page):
    page.evaluate("Object.keys(localStorage).forEach((key) => key.startsWith('filler') && delete localStorage[key])")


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


def named(page, name, pin="", own=False):
    page.get_by_test_id("ask-owner").click()
    sign_in(page, name, pin, own)


def on_disk(page):
    return page.evaluate("JSON.stringify(localStorage)")


def saved_file(page):
    return json.loads(downloaded(page, "save")[1])
