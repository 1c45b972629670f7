import re

from playwright.sync_api import expect

from browser.support.lab import FORBID_STORAGE, value, visit, wait_ready
from browser.support.questions import progress_code, saved_code, solve

# As the first release wrote it.
VERSION_1 = "GL1;123456789;gru/gru.blend=0r2:70/gru.budget=0s2:0/gru.count=1o1:40/gru.gate=0r1:100/90sx"


def open_panel(page, name):
    if page.get_by_test_id(name).get_attribute("aria-expanded") == "false":
        page.get_by_test_id(name).click()


def paste(page, text):
    open_panel(page, "import")
    page.get_by_role("textbox").fill(text)
    page.get_by_test_id("import-text").click()


def exported(page):
    open_panel(page, "export")
    return page.get_by_role("textbox").input_value()


def seed_of(code):
    return int(code.split(";")[1])


def test_a_file_carries_progress_to_another_computer_and_loses_no_marks(open_site, tmp_path):
    school = open_site("#/lstm")
    expect(school.get_by_test_id("questions")).to_be_attached()
    visit(school, "#/?lang=en")
    seed = seed_of(exported(school))
    school.get_by_role("link", name="Continue with lesson 5").click()
    solve(school, "lstm.cell", seed)
    visit(school, "#/?lang=en")
    expect(school.get_by_test_id("progress-lstm")).to_have_text("Questions 1/5")
    text = exported(school)
    with school.expect_download() as download:
        school.get_by_test_id("save").click()
    # Notepad may add a byte order mark and a line end.
    (tmp_path / "saved.txt").write_bytes(b"\xef\xbb\xbf" + download.value.path().read_bytes() + b"\r\n")
    assert download.value.path().read_text() == text

    home = open_site("#/?lang=en")
    paste(home, progress_code("GL1;5;gru/gru.gate=0r1:100/lstm.cell=0o1:0/lstm.leak=1o0:40"))
    home.locator('input[type="file"]').set_input_files(tmp_path / "saved.txt")
    expect(home.get_by_test_id("progress-lstm")).to_have_text("Questions 2/5")
    merged = exported(home)
    assert merged.startswith(f"GL1;{seed};lstm/gru.gate=0r1:100/lstm.cell=0r1:100/")
    assert "lstm.leak=1o0:40" in merged


def test_a_first_release_code_opens_and_a_bad_one_changes_nothing(open_site):
    page = open_site("#/?lang=en")
    paste(page, re.sub("(.{20})", "\\1\n ", VERSION_1))
    expect(page.get_by_test_id("progress-gru")).to_have_text("Complete · 53")
    # Lesson 6 is complete, so the course goes on with the next.
    expect(page.get_by_test_id("begin")).to_have_text("Continue with lesson 7")
    for text, cause in [
        (VERSION_1[:-9], "cut short"),
        (VERSION_1.replace(":70", ":99"), "altered"),
        (progress_code("GL1;1;/gru.gate=0r1:101"), "altered"),
        ("GL2;anything", "newer"),
        ("date,value", "not a Gate Lab"),
        ("", "not a Gate Lab"),
    ]:
        paste(page, text)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert saved_code(page) == VERSION_1


def test_a_question_added_or_withdrawn_later_breaks_nothing(open_site):
    page = open_site("#/?lang=en")
    paste(page, progress_code("GL1;5;gru/gru.gate=0r1:100/gru.old=0o1:0"))
    visit(page, "#/gru?lang=en")
    page.get_by_test_id("questions").scroll_into_view_if_needed()
    expect(page.get_by_test_id("lesson-score")).to_have_text("1 of 4 done · score 25")


def test_start_over_erases_this_owner_alone_after_asking(open_site):
    page = open_site("#/lstm?step=7")
    visit(page, "#/?lang=en")
    paste(page, VERSION_1)
    page.evaluate("""async () => {
        window.inMemory = true;
        localStorage["gatelab::notes"] = localStorage["gatelab:other:notes"] = localStorage.neighbour = "x";
        const opening = indexedDB.open("gatelab", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("shelf", { keyPath: "key" });
        await new Promise((done) => { opening.onsuccess = done; });
        const shelf = opening.result.transaction("shelf", "readwrite").objectStore("shelf");
        for (const key of ["gatelab::run/1", "gatelab:other:run/1"]) shelf.put({ key });
    }""")
    page.get_by_test_id("startOver").click()
    page.get_by_role("button", name="Cancel").click()
    assert saved_code(page) == VERSION_1

    page.get_by_test_id("startOver").click()
    with page.expect_event("load"):
        page.get_by_test_id("erase").click()
    wait_ready(page)
    assert sorted(page.evaluate("Object.keys(localStorage)")) == ["gatelab:other:notes", "neighbour"]
    shelved = """new Promise((done) => {
        indexedDB.open("gatelab").onsuccess = ({ target: { result } }) => {
            result.transaction("shelf").objectStore("shelf").getAllKeys().onsuccess = (e) => done(e.target.result);
        };
    })"""
    assert page.evaluate(shelved) == ["gatelab:other:run/1"]
    assert page.evaluate("window.inMemory") is None
    assert value(page, "course-score") == 0
    assert seed_of(exported(page)) != seed_of(VERSION_1)
    assert page.locator('a[href*="step=7"]').count() == 0


def test_without_storage_everything_works_and_the_page_says_so(new_page, host):
    page = new_page()
    page.add_init_script(FORBID_STORAGE)
    page.goto(host.url + "#/?lang=en")
    wait_ready(page)
    expect(page.get_by_test_id("storage-note")).to_contain_text("will not be kept")
    paste(page, VERSION_1)
    visit(page, "#/lstm?lang=en")
    solve(page, "lstm.output", seed_of(VERSION_1))
    expect(page.get_by_test_id("storage-note")).to_be_visible()
    visit(page, "#/?lang=en")
    assert "lstm.output=0r1:100" in exported(page)
    page.get_by_test_id("startOver").click()
    with page.expect_event("load"):
        page.get_by_test_id("erase").click()
    assert value(page, "course-score") == 0
