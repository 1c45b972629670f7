"""The notebook on a computer that pupils share: its owner, its tabs, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from browser.support.forecast import TABLE
from browser.support.lab import DIST, value, visit, wait_ready
from browser.support.notebook import (
    another_tab,
    downloaded,
    field,
    fill_storage,
    free_storage,
    give_files,
    give_name,
    named,
    next_visit,
    on_disk,
    own_text,
    plant,
    saved_file,
    sign_in,
    store,
    stored_key,
)
from browser.support.questions import progress_code, saved_code, solve
from browser.support.server import Host
from unit.notebooks import as_file

NOTEBOOK = "#/notebook?lang=en"
HOME = "#/?lang=en"


@pytest.fixture
def page(new_page, host):
    """Most of the notebook needs no Python, so this does not wait for it."""
    opened = new_page(shared=True)
    opened.goto(host.url + NOTEBOOK)
    expect(opened.get_by_test_id("kept")).to_have_attribute("data-keeping", "unowned")
    return opened


def mark(page, question):
    store(page, "progress", progress_code(f"GL1;5;/{question}=0r1:100"))


def test_the_first_word_brings_a_step_that_cannot_be_ignored_and_the_name_brings_the_work_back(new_page):
    page = new_page(shared=True, has_touch=True, viewport={"width": 360, "height": 640})
    page.goto((DIST / "site" / "index.html").as_uri())
    own_text(page).fill("비밀 글")
    step = page.get_by_test_id("owner-step")
    expect(step).to_be_visible()
    expect(page.locator('[name="own-computer"]')).not_to_be_checked()
    for _ in range(3):
        page.keyboard.press("Escape")
    step.locator(".primary").tap()
    expect(step.get_by_role("alert")).to_have_text("Enter your name.")
    assert "비밀" not in on_disk(page)
    sign_in(page, "김하늘")
    page.reload()
    expect(own_text(page)).to_have_value("비밀 글")

    page = next_visit(page, HOME)
    expect(page.get_by_test_id("resume")).to_be_visible()
    assert "김하늘" not in page.content()
    own_text(page).fill("오늘 글")
    sign_in(page, "김 하늘")
    expect(own_text(page)).to_have_value("오늘 글 / 비밀 글")
    expect(page.get_by_test_id("keeping")).to_contain_text("Both are kept")


def test_a_new_tab_shows_nothing_of_a_notebook_left_open_and_signing_in_there_merges_nothing(page):
    named(page, "나", "4321")
    own_text(page).fill("나의 글")
    with page.expect_event("load"):
        page.get_by_test_id("close-notebook").click()
    own_text(page).fill("가의 글")
    sign_in(page, "가")

    second = another_tab(page)
    wait_ready(second)
    expect(field(second, "name")).to_have_value("")
    second.get_by_test_id("ask-owner").click()
    give_name(second, "나", "1234")
    expect(second.get_by_role("alert")).to_contain_text("another PIN")
    sign_in(second, "나", "４３２１")
    expect(own_text(second)).to_have_value("나의 글")
    expect(own_text(page)).to_have_value("가의 글")

    with page.context.expect_page() as opened:
        page.get_by_test_id("notebook").click(modifiers=["Control"])
    expect(field(opened.value, "name")).to_have_value("가")
    with opened.value.expect_event("load"), page.expect_event("load"):
        page.get_by_test_id("close-notebook").click()
    expect(opened.value.get_by_test_id("notebook")).not_to_contain_text("가")

    # A tab that comes back later, as by "Reopen closed tab", may be in front of someone else.
    visit(second, "#/lstm?text=내문장&lang=en")
    second.add_init_script("const now = Date.now; Date.now = () => now() + 30_000")
    second.reload()
    expect(second.get_by_test_id("resume")).to_be_visible()
    assert "text=" not in second.url
    expect(own_text(second)).to_have_value("")


@pytest.mark.wide
def test_marks_with_no_owner_are_offered_in_view_opened_and_never_taken(page):
    mark(page, "lstm.cell")
    visit(page, HOME)
    expect(page.get_by_test_id("keeping")).to_have_attribute("data-line", "marks")
    page = next_visit(page, "#/gru?lang=en")
    page.get_by_test_id("questions").scroll_into_view_if_needed()
    expect(page.get_by_test_id("resume")).to_be_in_viewport()
    expect(page.get_by_test_id("keeping")).to_contain_text("(lessons: 5)")
    mark(page, "gru.gate")
    page.get_by_test_id("resume").click()
    assert ("lstm.cell" in saved_code(page), "gru.gate" in saved_code(page)) == (True, False)

    second = another_tab(page, HOME)
    expect(second.get_by_test_id("progress-lstm")).to_be_visible()
    named(second, "나")
    own_text(second).fill("나의 글")
    expect(own_text(page)).to_have_value("")
    assert "lstm.cell" in saved_code(page)
    page.get_by_test_id("afresh").click()
    visit(page, HOME)
    assert value(page, "course-score") == 0

    page = next_visit(page)
    expect(page.get_by_test_id("offer")).to_have_count(2)
    page.get_by_test_id("offer").filter(has_text="lessons: 6").get_by_role("button").click()
    named(page, "나")
    assert "gru.gate" not in saved_code(page)
    visit(page, HOME)
    page.get_by_test_id("adopt").click()
    expect(page.get_by_test_id("progress-gru")).to_be_visible()


@pytest.mark.wide
def test_an_own_notebook_opens_by_itself_and_a_damaged_cover_is_said_and_costs_nothing(page):
    named(page, "가", "1234", own=True)
    field(page, "number").fill("20301")
    page = next_visit(page)
    expect(field(page, "number")).to_have_value("20301")
    page.evaluate("(id) => { localStorage[`gatelab-notebook:${id}`] = '{'; }", stored_key(page, "").split(":")[1])
    page = next_visit(page, HOME)
    expect(page.get_by_test_id("keeping")).to_contain_text("cover is damaged")
    page.get_by_test_id("resume").click()
    sign_in(page, "가", "1234")
    visit(page, NOTEBOOK)
    expect(field(page, "number")).to_have_value("20301")


@pytest.mark.wide
def test_start_over_erases_this_notebook_in_every_tab_and_no_other(page):
    field(page, "name").fill("지울 이름")
    sign_in(page, "지울 이름", own=True)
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


def test_naming_a_reopened_notebook_leaves_its_results_to_others_and_signing_in_leaves_no_empty_offer(page):
    mark(page, "lstm.cell")
    result = {"key": stored_key(page, "some-run/1"), "version": 1, "keep": "work", "data": {}}
    plant(page, {"localStorage": {}, "shelf": [result]})
    page = next_visit(page)
    page.get_by_test_id("resume").click()
    named(page, "가")
    assert "some-run/1" in saved_file(page)["shelved"]

    page = next_visit(page, "#/workbench?tab=data&lang=en")
    page.get_by_test_id("file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": TABLE.encode()})
    expect(page.get_by_test_id("open-data")).to_have_text("a.csv")
    sign_in(page, "가")
    page = next_visit(page)
    expect(page.get_by_test_id("offer")).to_have_count(1)
    page.get_by_test_id("resume").click()
    assert list(saved_file(page)["shelved"]) == ["some-run/1"]


@pytest.mark.wide
def test_damaged_entries_a_lost_database_and_a_full_disk_break_nothing(page):
    named(page, "가", own=True)
    for name in ("student", "answers", "predictions", "forecast-notes", "code.rnn"):
        store(page, name, None)
    store(page, "progress", "GL1;5;/lstm.cell=0r1:100/gru.ga")
    page.add_init_script("""const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            window.connection = this;
            return begin.apply(this, given);
        };""")
    page.reload()
    saved = json.loads(downloaded(page, "save")[1])
    page.evaluate("connection.close()")
    saved["shelved"]["forecast-file/a"] = {"version": 1, "keep": "data", "data": {"$bytes": "MQ=="}}
    give_files(page, "notebook-file", {"a.json": as_file(saved)})
    expect(page.get_by_text("Damaged parts of the file: 5")).to_be_visible()
    page.reload()
    expect(page.get_by_test_id("runs")).to_contain_text("Data files: 1")
    assert "lstm.cell=0r1:100" in saved_code(page)

    second = another_tab(page)
    expect(second.get_by_test_id("kept")).to_be_visible()
    fill_storage(page)
    field(page, "number").fill("2" * 40)
    for tab in (page, second):
        expect(tab.get_by_test_id("storage-note")).to_be_visible()
        expect(tab.get_by_test_id("kept")).to_have_count(0)
    assert b"2" * 40 in downloaded(page, "save")[1]
    free_storage(second)
    expect(second.get_by_test_id("kept")).to_be_visible()
    expect(field(second, "number")).to_have_value("2" * 40)


def test_signing_in_with_no_room_opens_the_notebook_and_keeps_both_texts_once_there_is(page):
    today = "오늘 글" * 15  # longer than the few bytes that no filler fits into
    named(page, "가")
    own_text(page).fill("어제 글")
    page = next_visit(page)
    fill_storage(page)
    own_text(page).fill(today)
    sign_in(page, "가")
    expect(own_text(page)).to_have_value(f"{today} / 어제 글")
    expect(page.get_by_test_id("keeping")).to_have_attribute("data-line", "not-kept")
    assert ("어제 글" in on_disk(page), "오늘 글" in on_disk(page)) == (True, False)
    free_storage(page)
    page.reload()
    expect(own_text(page)).to_have_value(f"{today} / 어제 글")


@pytest.mark.wide
def test_a_name_given_with_no_room_still_keeps_a_file_from_the_next_pupil(page):
    visit(page, "#/gru?lang=en")
    solve(page, "gru.gate")
    visit(page, "#/workbench?tab=data&lang=en")
    fill_storage(page)
    page.get_by_test_id("file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": TABLE.encode()})
    expect(page.get_by_test_id("open-data")).to_have_text("a.csv")
    sign_in(page, "가" * 40, "12345678")
    page = next_visit(page, HOME)
    expect(page.get_by_test_id("keeping")).to_have_attribute("data-line", "named")
    visit(page, NOTEBOOK)
    named(page, "가" * 40, "12345678")
    expect(page.get_by_test_id("runs")).to_contain_text("Data files: 1")


def test_as_a_file_in_moodle_a_notebook_outlives_the_emptying_of_storage_and_an_erased_one_stays_erased(new_page):
    with Host(DIST, prefix="/pluginfile.php/17/mod_resource/content/1/") as moodle:
        page = new_page(shared=True)
        page.goto(f"{moodle.url}gatelab.html{NOTEBOOK}")
        named(page, "가", "1234")
        own_text(page).fill("가의 글")
        page = next_visit(page)
        named(page, "나")
        own_text(page).fill("나의 글")
        page.evaluate(f"location.hash = '{NOTEBOOK}'")
        page.get_by_test_id("startOver").click()
        with page.expect_event("load"):
            page.get_by_test_id("erase").click()
        expect(page.get_by_test_id("course-score")).to_have_attribute("data-value", "0")

        page = next_visit(page)
        moodle.pages["/my/"] = "<script>localStorage.clear()</script>"
        page.goto(f"{moodle.origin}/my/")
        page.goto(f"{moodle.url}gatelab.html{NOTEBOOK}")
        named(page, "가", "1234")
        expect(own_text(page)).to_have_value("가의 글")
        assert "나의 글" not in on_disk(page)


def test_a_view_that_fails_shows_its_notice_and_large_type_is_in_the_header(page):
    mark(page, "lstm.cell")
    another_tab(page).get_by_test_id("afresh").wait_for()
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
    page = new_page()
    page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    page.goto(host.url + NOTEBOOK)
    expect(page.get_by_test_id("kept")).to_be_visible()
    page.goto(host.other_origin + "/frame")
    expect(page.frame_locator("iframe").get_by_test_id("storage-note")).to_contain_text("as a file")
