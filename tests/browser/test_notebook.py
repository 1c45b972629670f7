"""The notebook on a computer of one's own, on a shared one, in two tabs, and from release 1."""

import json

import pytest
from playwright.sync_api import expect

from browser.support import forecast
from browser.support.lab import value, visit, wait_ready
from browser.support.notebook import (
    downloaded,
    give_files,
    give_lock,
    own_computer,
    shared_computer,
    store,
    stored_key,
)
from browser.support.questions import progress_code, saved_code
from unit.notebooks import RELEASE_1, RELEASE_1_CODE, as_file, notebook

NOTEBOOK = "#/notebook?lang=en"
RELEASE_1_MAE = 6.010790895860603  # what release 1 showed for the run in its sample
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


def field(page, name):
    return page.locator(f'[name="student-{name}"]')


def another_tab(page, route=NOTEBOOK):
    tab = page.context.new_page()
    tab.on("pageerror", lambda error: page.errors.append(str(error)))
    tab.errors = page.errors
    tab.goto(page.url.partition("#")[0] + route)
    return tab


def next_visit(page, route=NOTEBOOK):
    for tab in page.context.pages:
        tab.close()
    return another_tab(page, route)


@pytest.fixture
def page(new_page, host):
    """Most of the notebook needs no Python, so this does not wait for it."""
    opened = new_page()
    opened.goto(host.url + NOTEBOOK)
    return opened


def test_the_question_comes_with_the_first_personal_entry_and_an_own_notebook_opens_by_itself(page):
    visit(page, "#/lstm")
    store(page, "progress", progress_code("GL1;5;/lstm.cell=0r1:100"))
    visit(page, "#/")
    expect(page.get_by_test_id("progress-lstm")).to_be_visible()
    expect(page.get_by_test_id("own-computer")).to_have_count(0)
    visit(page, NOTEBOOK)
    field(page, "name").fill("가")
    visit(page, "#/")
    own_computer(page)
    later = next_visit(page)
    expect(field(later, "name")).to_have_value("가")
    expect(later.get_by_test_id("kept")).to_have_attribute("data-keeping", "own")


def test_unanswered_a_new_visit_can_take_up_the_marks_and_nothing_personal(page):
    store(page, "progress", progress_code("GL1;5;/lstm.cell=0r1:100"))
    visit(page, forecast.QUICK)
    forecast.train(page)
    expect(page.get_by_test_id("own-computer")).to_have_count(0)
    visit(page, NOTEBOOK)
    field(page, "name").fill("비밀")
    page.reload()
    expect(field(page, "name")).to_have_value("비밀")
    later = next_visit(page, "#/")
    expect(later.get_by_test_id("resume")).to_be_visible()
    assert value(later, "course-score") == 0
    later.get_by_test_id("resume").click()
    expect(later.get_by_test_id("progress-lstm")).to_be_visible()
    assert "비밀" not in later.content()
    visit(later, NOTEBOOK)
    expect(later.get_by_test_id("runs")).to_contain_text("Runs: 1")
    visit(later, "#/")

    later.clock.set_fixed_time(later.evaluate("Date.now()") / 1000 + 86_400)
    later.reload()
    later.wait_for_function("!JSON.stringify(localStorage).includes('비밀')")
    expect(later.get_by_test_id("progress-lstm")).to_be_visible()


def test_on_a_shared_computer_each_pupil_opens_only_their_own(new_page):
    page = new_page()
    page.goto(forecast.FROM_DISK + NOTEBOOK)
    field(page, "number").fill("20301")
    shared_computer(page, "김하늘", "1234")
    second = another_tab(page)
    expect(field(second, "number")).to_have_value("20301")
    with page.expect_event("load"):
        second.get_by_test_id("close-notebook").click()
    expect(page.get_by_test_id("resume")).to_be_visible()
    assert "김하늘" not in page.content()

    page = next_visit(page)
    page.get_by_test_id("resume").click()
    give_lock(page, "unlock", "김하늘", "4321")
    expect(page.get_by_role("alert")).to_contain_text("No notebook")
    assert "20301" not in page.content()
    expect(field(page, "number")).to_have_value("")
    # What was done before opening the notebook comes along.
    store(page, "progress", progress_code("GL1;5;/lstm.cell=0r1:100"))
    give_lock(page, "unlock", "김 하늘", "１２３４")
    expect(field(page, "number")).to_have_value("20301")
    expect(page.get_by_test_id("undo-merge")).to_be_visible()
    page.wait_for_function("(key) => key in localStorage", arg=stored_key(page, "progress"))
    assert "lstm.cell=0r1:100" in saved_code(page)

    page.reload()
    expect(field(page, "number")).to_have_value("20301")
    # A tab that comes back later, as by "Reopen closed tab", may be in front of someone else.
    page.add_init_script("const now = Date.now; Date.now = () => now() + 300_000")
    page.reload()
    expect(page.get_by_test_id("resume")).to_be_visible()
    expect(field(page, "number")).to_have_value("")


def test_start_over_erases_this_notebook_in_every_tab_and_no_other(page):
    field(page, "name").fill("지울 이름")
    own_computer(page)
    second = another_tab(page, "#/lstm?text=지울 문장")
    expect(second.get_by_test_id("notebook")).to_contain_text("지울 이름")
    page.evaluate("localStorage['gatelab:other:notes'] = localStorage.neighbour = 'x'")
    prefix = stored_key(page, "")
    page.get_by_test_id("startOver").click()
    with second.expect_event("load"), page.expect_event("load"):
        page.get_by_test_id("erase").click()
    for tab in (page, second):
        expect(tab.get_by_test_id("course-score")).to_have_attribute("data-value", "0")
        kept = tab.evaluate("JSON.stringify([localStorage, sessionStorage])")
        assert ["지울" in kept, prefix in kept, "gatelab:other:notes" in kept, "neighbour" in kept] == [0, 0, 1, 1]


def test_release_1s_work_is_offered_opens_whole_and_travels_in_the_file(new_page, open_site, host):
    host.pages["/blank"] = "<title>blank</title>"
    school = new_page()
    school.goto(host.url.removesuffix(host.prefix) + "/blank")
    school.evaluate(PLANT, json.dumps(RELEASE_1))
    school.goto(host.url + NOTEBOOK)
    expect(field(school, "name")).to_have_value("")
    school.get_by_test_id("resume").click()
    expect(field(school, "name")).to_have_value("학생 가")
    assert saved_code(school) == RELEASE_1_CODE
    field(school, "number").fill("20301")

    name, handed_in = downloaded(school, "hand-in")
    assert (name, b"$bytes" in handed_in, "몇 걸음".encode() in handed_in) == (
        "20301_학생 가_gatelab_hand-in.json",
        0,
        1,
    )
    school.locator('[name="with-data"]').check()
    assert b"$bytes" in downloaded(school, "hand-in")[1]

    home = open_site(NOTEBOOK)
    give_files(home, "notebook-file", dict([downloaded(school, "save")]))
    school.close()
    expect(home.get_by_test_id("runs")).to_have_text("Runs: 1. Data files: 1.")
    expect(home.locator("[data-lesson=lstm] [data-value]")).to_have_text("34")
    give_files(home, "notebook-file", {"other.json": as_file(notebook("학생 나", marks={"gru.gate": "0r1:100"}))})
    expect(home.get_by_role("alert")).to_contain_text("belongs to 학생 나")
    assert saved_code(home) == RELEASE_1_CODE

    visit(home, "#/forecast")
    assert value(home, "mae-network") == pytest.approx(RELEASE_1_MAE, rel=1e-4)
    forecast.tab(home, "report")
    expect(home.locator("[name=note-question]")).to_have_value("내일은 몇 걸음을 걸을까?")
    visit(home, "#/shapes?source=own")
    expect(home.locator("[name=own-text]")).to_have_value("내가 쓴 글")
    visit(home, "#/code?pad=blank")
    expect(home.locator("[data-solved]")).to_have_attribute("data-exercise", "sigmoid")
    pad = home.locator("[data-figure=pad]")
    expect(pad.locator(".cm-content")).to_have_text("print('내 코드')")
    pad.get_by_test_id("undo-restore").click()
    expect(pad.locator(".cm-content")).to_have_text("print('처음 쓴 코드')")


def test_damaged_entries_a_lost_database_and_a_full_disk_break_nothing(page):
    for name in ("student", "progress", "answers", "predictions", "forecast-notes", "code.rnn"):
        store(page, name, None)
    page.add_init_script("""const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            window.connection = this;
            return begin.apply(this, given);
        };""")
    page.reload()
    wait_ready(page)
    own_computer(page)
    page.evaluate("connection.close()")
    sent = notebook("가")
    sent["shelved"]["forecast-file/a"] = {"version": 1, "keep": "data", "data": {"$bytes": "MQ=="}}
    give_files(page, "notebook-file", {"a.json": as_file(sent)})
    expect(field(page, "name")).to_have_value("가")
    page.reload()
    expect(page.get_by_test_id("runs")).to_contain_text("Data files: 1")

    page.evaluate("""() => { for (let size = 2 ** 22, n = 0; size >= 1; )
        try { localStorage[`filler ${n++}`] = "x".repeat(size); } catch { size >>= 1; } }""")
    field(page, "number").fill("2" * 40)
    expect(page.get_by_test_id("storage-note")).to_be_visible()
    expect(page.get_by_test_id("kept")).to_have_count(0)
    assert b"2" * 40 in downloaded(page, "save")[1]
    page.evaluate("localStorage.removeItem('filler 0')")
    field(page, "name").fill("나")
    expect(page.get_by_test_id("kept")).to_be_visible()


def test_a_view_that_fails_shows_its_notice_and_large_type_is_in_the_header(page):
    field(page, "name").fill("가")
    store(page, "progress", progress_code("GL1;5;/lstm.cell=0r1:100"))
    later = next_visit(page, "#/licences?lang=en")
    later.get_by_test_id("large-type").click()
    expect(later.locator("html")).to_have_class("large")
    later.evaluate("""() => {
        Date.prototype.toLocaleString = () => { throw new Error("planted"); };
        location.hash = "#/notebook?lang=en";
    }""")
    expect(later.get_by_role("alert")).to_contain_text("Something went wrong while drawing")
    assert set(page.errors) == {"planted"}
    page.errors.clear()


def test_in_another_sites_frame_safari_is_never_said_to_save(new_page, host):
    host.pages["/frame"] = f'<iframe width="900" height="700" src="{host.url}{NOTEBOOK}"></iframe>'
    page = new_page(has_touch=True)
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    page.goto(host.url + NOTEBOOK)
    page.get_by_test_id("own-computer").tap()
    expect(page.get_by_test_id("kept")).to_be_visible()
    page.goto(host.other_origin + "/frame")
    expect(page.frame_locator("iframe").get_by_test_id("storage-note")).to_contain_text("as a file")
