"""The hosted site after one visit: no network, a second visit, and an update."""

import base64
import hashlib
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, settle, value, visit, wait_lab, wait_ready
from browser.support.server import Host
from browser.support.workbook import small_workbook

pytestmark = pytest.mark.wide

STORED = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname.split("/").pop());
}"""


@pytest.fixture
def host():
    with Host(DIST / "site", installable=True) as running:
        yield running


def expect_copy(page, state):
    expect(page.get_by_test_id("offline")).to_have_attribute("data-state", state)


def go_down(host):
    """The browser's offline switch does not reach a service worker, so the host itself has to fail."""
    host.tamper = lambda _, reply: setattr(reply, "cut_after", 0)


def second_deployment(folder):
    """The same site under another version, with the page's script and the editor renamed as if they had changed."""
    shutil.copytree(DIST / "site", folder)
    index, worker = ((folder / name).read_text(encoding="utf-8") for name in ("index.html", "sw.js"))
    old = json.loads(re.match(r"const deployment=(.*);", worker)[1])
    changes = {old["version"]: "second"}
    for file in [*folder.glob("assets/app.*.js"), *folder.glob("assets/editor.*")]:
        changes[file.name] = file.rename(file.with_name(f"new-{file.name}")).name
    for before, after in changes.items():
        index, worker = index.replace(before, after), worker.replace(before, after)
    checksum = base64.b64encode(hashlib.sha256(index.encode()).digest()).decode()
    (folder / "index.html").write_bytes(index.encode())
    (folder / "sw.js").write_text(worker.replace(old["files"]["index.html"], f"sha256-{checksum}"), encoding="utf-8")
    return folder


def version(page):
    return page.evaluate("JSON.parse(document.getElementById('manifest').textContent).version")


def test_a_second_visit_fetches_nothing_and_everything_works_with_no_network(open_site, host):
    first = open_site("#/lstm")
    expect_copy(first, "whole")
    devtools = first.context.new_cdp_session(first)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    page = first.context.new_page()
    first.close()

    host.sent.clear()
    page.goto(host.url + "#/lstm")
    wait_ready(page)
    expect_copy(page, "whole")
    assert {name for name, _ in host.sent} <= {"sw.js"}

    go_down(host)
    page.goto(host.url + "index.html?from=classroom#/forecast")
    wait_ready(page)
    workbook = {"name": "기온.xlsx", "mimeType": "application/zip", "buffer": small_workbook()}
    page.get_by_test_id("file").first.set_input_files(workbook)
    expect(page.get_by_test_id("lab")).to_contain_text("기온.xlsx")
    visit(page, "#/code?pad=blank")
    pad = page.locator("[data-figure=pad]")
    pad.locator(".cm-content").fill("import statistics; print(statistics.mean([40, 44]))")
    pad.get_by_test_id("run").click()
    expect(pad.get_by_test_id("printed")).to_contain_text("42")


def test_an_update_is_offered_only_when_whole_and_loses_no_work(new_page, host, tmp_path):
    def login_page(prefix):
        return lambda name, reply: name.startswith(prefix) and setattr(reply, "body", b"<h1>Sign in</h1>")

    def look_for_update():
        """Until the attempt has ended, one way or the other."""
        page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
            if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
        }""")

    host.tamper = login_page("rest-02")
    page = new_page()
    page.goto(host.url + "#/lstm?text=내+문장&step=2")
    page.wait_for_selector("[data-testid=offline][data-state=fetching]")
    expect_copy(page, "failed")
    host.tamper = lambda *_: None
    host.sent.clear()
    page.get_by_test_id("offline").get_by_role("button", name="다시 받기").click()
    expect_copy(page, "whole")
    assert not [name for name, _ in host.sent if name.startswith("wasm")], "the copy goes on where it ended"
    old = version(page)

    host.folder, host.tamper = second_deployment(tmp_path / "second"), login_page("new-editor")
    look_for_update()
    page.reload()
    expect_copy(page, "whole")
    assert (version(page), page.get_by_test_id("update").count()) == (old, 0)

    other_tab = page.context.new_page()
    other_tab.goto(host.url + "#/forecast?tab=data")
    other_tab.get_by_test_id("tab-report").click()
    other_tab.locator("[name=note-question]").fill("업데이트 전에 쓴 글")
    host.tamper = lambda *_: None
    host.sent.clear()
    look_for_update()
    expect(page.get_by_test_id("update")).to_be_enabled()
    assert all(name.startswith("new-") or "-" not in name.removeprefix("icon-") for name, _ in host.sent)

    for tab in (page, other_tab):  # the old service worker must have nothing left to hand over
        tab.get_by_test_id("questions").scroll_into_view_if_needed()
        expect(tab.get_by_test_id("questions")).to_have_attribute("data-state", "done")
        settle(tab)
    go_down(host)
    with page.expect_event("load"):
        page.get_by_test_id("update").click()
    wait_lab(page)
    assert (version(page), value(page, "position")) == ("second", 2)
    expect_copy(page, "whole")
    visit(page, "#/forecast")
    page.get_by_test_id("tab-report").click()
    expect(page.locator("[name=note-question]")).to_have_value("업데이트 전에 쓴 글")

    visit(other_tab, "#/code")  # it still finds the editor of its own deployment
    expect(other_tab.locator(".cm-content").first).to_be_visible()
    assert version(other_tab) == old
    other_tab.close()
    page.reload()
    expect_copy(page, "whole")
    assert [name[:4] for name in page.evaluate(STORED) if "editor" in name] == ["new-"]


def test_a_frame_keeps_no_copy(new_page, host):
    host.pages["/lms"] = f'<iframe src="{host.url}#/lstm" width="1300" height="740"></iframe>'
    page = new_page()
    page.goto(host.origin + "/lms")
    frame = page.frames[1]
    wait_ready(frame)
    assert frame.locator("link[rel=manifest]").count() == 0
    assert frame.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_paused_run_does_not_block_an_update(open_site, host, tmp_path):
    page = open_site("#/memory?steps=3000&distance=100&lang=en&hide=questions")
    expect_copy(page, "whole")
    page.get_by_test_id("train").first.click()
    page.get_by_test_id("pause").first.click()
    host.folder = second_deployment(tmp_path / "second")
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_test_id("update").click()
    expect(page.get_by_text("Updating now will stop it")).to_be_visible()
    with page.expect_event("load"):
        page.get_by_test_id("update").click()
    assert version(page) == "second"
