"""Marks as they move between notebooks."""

import re
import zipfile

from playwright.sync_api import expect

from browser.support.lab import DIST, FORBID_STORAGE, value, visit, wait_ready
from browser.support.notebook import downloaded, give_files, paste_code, store
from browser.support.questions import card, progress_code, saved_code, solve
from browser.support.server import Host
from gatelab.course.progress.record import read
from unit.notebooks import as_file, notebook

# As the first release wrote it.
VERSION_1 = "GL1;123456789;gru/gru.blend=0r2:70/gru.budget=0s2:0/gru.count=1o1:40/gru.gate=0r1:100/90sx"
NOTEBOOK = "#/notebook?lang=en"


def imported(page, code):
    paste_code(page, code)
    expect(page.get_by_text("Merged into your notebook")).to_be_visible()


def test_a_first_release_code_opens_and_a_bad_one_changes_nothing(open_site):
    page = open_site(NOTEBOOK)
    imported(page, re.sub("(.{20})", "\\1\n ", VERSION_1))
    for text, cause in [(VERSION_1[:-9], "cut short"), ("GL2;anything", "newer"), ("date,value", "not a Gate Lab")]:
        paste_code(page, text)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert saved_code(page) == VERSION_1
    visit(page, "#/?lang=en")
    expect(page.get_by_test_id("progress-gru")).to_have_text("Complete · 53")
    expect(page.get_by_test_id("begin")).to_have_text("Continue with lesson 7")

    # A question that a later release withdrew.
    store(page, "progress", progress_code("GL1;5;gru/gru.gate=0r1:100/gru.old=0o1:0"))
    visit(page, "#/gru?lang=en")
    page.get_by_test_id("questions").scroll_into_view_if_needed()
    expect(page.get_by_test_id("lesson-score")).to_have_text("1 of 4 done · score 25")


def test_solved_questions_keep_their_numbers_on_both_sides_of_a_merge_that_can_be_undone(open_site):
    page = open_site("#/lstm?lang=en")
    numbers = {}
    for seed, question in [(5, "lstm.output"), (6, "lstm.cell")]:
        store(page, "progress", progress_code(f"GL1;{seed};"))
        numbers[question] = solve(page, question, seed).locator(".givens").text_content()
    before = saved_code(page)
    visit(page, NOTEBOOK)
    imported(page, progress_code("GL1;5;/lstm.cell=1o1:40/lstm.output=0r1:100"))
    visit(page, "#/lstm?lang=en")
    for question, given in numbers.items():
        expect(card(page, question)).to_have_attribute("data-mark", "right")
        expect(card(page, question).locator(".givens")).to_have_text(given)
    visit(page, NOTEBOOK)
    page.get_by_test_id("undo-merge").click()
    expect(page.locator("[data-lesson=lstm] [data-value]")).to_have_text("20")
    assert read(saved_code(page)).marks == read(before).marks


def test_without_storage_everything_works_and_the_page_leads_to_the_file(new_page, host):
    page = new_page()
    page.add_init_script(FORBID_STORAGE)
    page.goto(host.url + NOTEBOOK)
    wait_ready(page)
    imported(page, VERSION_1)
    visit(page, "#/lstm?lang=en")
    solve(page, "lstm.output", 123456789)
    expect(page.get_by_test_id("storage-note")).to_contain_text("will not be kept")
    page.get_by_test_id("storage-note").get_by_role("link").click()
    assert b"lstm.output=0r1:100" in downloaded(page, "save")[1]
    page.get_by_test_id("startOver").click()
    with page.expect_event("load"):
        page.get_by_test_id("erase").click()
    assert value(page, "course-score") == 0


def test_inside_an_lms_a_classmates_marks_never_become_a_grade(new_page, tmp_path):
    zipfile.ZipFile(DIST / "gatelab-scorm.zip").extractall(tmp_path)
    page = new_page(shared=True)
    page.add_init_script("""window.cmi = { "cmi.core.student_id": "20301" };
        const agree = () => "true";
        window.API = { LMSInitialize: agree, LMSCommit: agree, LMSFinish: agree, LMSGetLastError: () => "0",
            LMSGetValue: (name) => cmi[name] ?? "", LMSSetValue: (name, value) => agree(cmi[name] = value) };""")
    with Host(tmp_path) as lms:
        page.goto(lms.url + NOTEBOOK)
        expect(page.get_by_test_id("kept")).to_have_attribute("data-keeping", "lms")
        paste_code(page, VERSION_1)
        expect(page.get_by_text("Marks were not")).to_be_visible()
        classmate = notebook(marks={"gru.gate": "0r1:100"}, **{"shapes-text": "집에서 쓴 글"})
        give_files(page, "notebook-file", {"a.json": as_file(classmate)})
        expect(page.get_by_text("Own writing: 1")).to_be_visible()
        expect(page.get_by_test_id("owner-step")).to_have_count(0)
        visit(page, "#/lstm")
        solve(page, "lstm.cell", int(page.evaluate("cmi['cmi.suspend_data']").split(";")[1]))
        page.wait_for_function("cmi['cmi.suspend_data'].includes('lstm.cell=0r')")
        assert "gru." not in page.evaluate("cmi['cmi.suspend_data']")
        assert page.evaluate("cmi['cmi.core.score.raw']") == str(round(20 / 13))
