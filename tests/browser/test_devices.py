"""An iPad and KakaoTalk's browser, simulated in Chromium: by the user agent, and by what the real one does wrong."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from browser.support.lab import from_menu, value, wait_lab, wait_ready
from gatelab.course.stepper import lab as stepper

# An iPad calls itself a Mac.
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"  # noqa: E501
KAKAO = (
    "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/10.9.0 (INAPP)"
)
# Notes each module that is given to the engine and that has one of the two wasm-gc exports.
WATCH_WASM = b"""self.gcModules = [];
const note = (bytes) => bytes.length < 2000 && gcModules.push(
    ...new TextDecoder().decode(bytes).match(/trampoline_call|JsvError_Check/) ?? []);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (note(bytes), new Module(bytes)) });
"""


@pytest.mark.parametrize(("agent", "modules"), [(IPAD, []), (None, ["JsvError_Check", "trampoline_call"])])
def test_python_starts_on_an_ipad_without_the_modules_that_crash_it(new_page, host, agent, modules):
    def watch(name, reply):
        if name.startswith("worker"):
            reply.body = reply.body.replace(
                b"self.importScripts=undefined;", WATCH_WASM + b"self.importScripts=undefined;"
            )

    host.tamper = watch
    page = new_page(user_agent=agent)
    page.goto(host.url + "#/lstm?text=7&step=1")
    wait_ready(page)
    wait_lab(page)
    assert value(page, "state-c") == pytest.approx(stepper.read("lstm", ["7"])["walk"]["values"]["c"][0][0])
    assert sorted(page.workers[0].evaluate("gcModules")) == modules


def test_kakaotalk_offers_the_way_out_on_arrival_and_before_a_download(open_site):
    page = open_site("#/series?lang=en", user_agent=KAKAO, viewport={"width": 360, "height": 740}, has_touch=True)
    way_out = urlsplit(page.get_by_test_id("leave-kakao").get_attribute("href"))
    assert (way_out[:3], parse_qs(way_out.query)) == (("kakaotalk", "web", "/openExternal"), {"url": [page.url]})

    saved = []
    page.on("download", lambda download: saved.append(download.suggested_filename))
    from_menu(page.get_by_test_id("lab"), "Save picture").tap()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_test_id("leave-kakao")).to_be_visible()
    assert saved == []
    with page.expect_download():
        dialog.get_by_role("button", name="Try to save it anyway").tap()
    expect(dialog).to_have_count(0)
    assert len(saved) == 1
