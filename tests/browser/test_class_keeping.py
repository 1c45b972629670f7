"""A teacher's class outlasts a reload, Back and a second tab, and is hidden from the next pupil."""

import json

import pytest
from playwright.sync_api import expect

from browser.support.classroom import assignment_file, collect, give_levels, open_student, settled
from browser.support.lab import visit
from browser.support.notebook import another_tab, downloaded, field, give_files, named, next_visit, sign_in
from unit import school
from unit.notebooks import as_file

CLASS = "#/class?lang=en"
FILES = {
    "set.json": assignment_file(school.ASSIGNMENT),
    **{f"{seat}.json": as_file(school.hand_in(1, seat)) for seat in (1, 2)},
}
FILL_DATABASE = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
window.freeDatabase = () => { IDBObjectStore.prototype.put = put; }; null"""


def totals(page):
    page.get_by_test_id("tab-collect").click()
    return expect(page.locator("tbody .class-rubric"))


def grade(page, name, level):
    open_student(page, name)
    give_levels(page, level)


def test_grades_outlast_a_reload_and_the_next_pupil_sees_none(open_site):
    page = open_site(CLASS, shared=True)
    give_files(page, "file", FILES)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("alert")).to_contain_text("only once you give your name")
    give_files(page, "file", FILES)
    sign_in(page, "Park")
    page.get_by_role("button", name="Add a PIN").click()
    sign_in(page, "Park", "2580")
    settled(page)
    grade(page, "가나", "a")
    page.locator("[name=note]").fill("Unsaved note")
    page.reload()
    expect(page.locator("[name=note]")).to_have_value("Unsaved note")
    page.get_by_test_id("notebook").click()
    assert "Unsaved note" not in downloaded(page, "save")[1].decode()
    page.get_by_test_id("startOver").click()
    expect(page.get_by_test_id("class-apart")).to_have_count(2)
    page.go_back()
    expect(page.get_by_test_id("rubric-total")).to_have_text("Total 20 of 20")

    page = next_visit(page, CLASS)
    settled(page)
    expect(page.get_by_test_id("student")).to_have_count(0)
    page.get_by_test_id("resume").click()
    sign_in(page, "Park", "2580")
    totals(page).to_have_text(["", "20"])


@pytest.mark.wide
def test_two_tabs_grade_one_class_and_setting_the_next_assignment_changes_no_grade(open_site):
    first = open_site(CLASS)
    collect(first, FILES)
    second = another_tab(first, CLASS)
    grade(first, "가가", "a")
    grade(second, "가나", "b")
    for tab in (first, second):
        totals(tab).to_have_text(["20", "8"])
    second.get_by_test_id("tab-set").click()
    second.get_by_text("Edit the rubric").click()
    second.locator("[name=base]").fill("9")
    totals(first).to_have_text(["20", "9"])

    second.get_by_test_id("new-assignment").click()
    second.locator("[name=title]").fill("Next")
    second.locator("[name=counts-lstm]").check()
    expect(first.get_by_test_id("apart")).to_contain_text("Next")
    first.reload()
    totals(first).to_have_text(["20", "9"])
    first.get_by_test_id("grade-by-open").click()
    expect(first.locator("[data-flag=other_assignment]")).to_have_count(2)
    first.get_by_test_id("undo").click()
    first.get_by_test_id("reopen").click()
    expect(second.locator("[name=base]")).to_have_value("9")
    totals(first).to_have_text(["20", "9"])


def test_no_grade_comes_to_the_next_assignment_unasked(open_site):
    """가가 names the assignment, 가나 names none, and 가다 is absent."""
    following = {**school.ASSIGNMENT, "id": "next", "title": "Next"}
    page = open_site(CLASS)
    first = {
        "2.json": as_file(school.hand_in(1, 2, assignment=None)),
        "early.json": as_file(school.hand_in(1, 1, assignment=following, saved=1)),
        "roll.csv": "20101,가가\n20102,가나\n20103,가다".encode(),
    }
    collect(page, FILES | first)
    page.get_by_role("button", name="Leave it so").click()
    for name in ("가가", "가나", "가다"):
        grade(page, name, "a")
    saved = downloaded(page, "save-class")[1]
    collect(page, {"next.json": assignment_file(following)})
    totals(page).to_have_text(["", "", ""])
    expect(page.get_by_test_id("missing")).to_have_text("Missing (2): 20102 가나, 20103 가다")
    grade(page, "가다", "b")
    collect(page, {"first.json": saved})
    totals(page).to_have_text(["", "", "8"])

    both = downloaded(page, "save-class")[1]
    page.get_by_test_id("clear").click()
    expect(page.get_by_test_id("aside")).to_have_count(0)
    collect(page, {"both.json": both})
    page.get_by_test_id("move-here").click()
    totals(page).to_have_text(["20", "20", "8"])
    page.get_by_test_id("undo").click()
    page.get_by_test_id("aside").get_by_test_id("adopt").click()
    totals(page).to_have_text(["20", "20", "20"])
    expect(page.get_by_test_id("aside")).to_contain_text("“Next”: 1")
    expect(page.get_by_test_id("apart")).to_contain_text("that you are setting, “Next”")
    collect(page, {"late.json": as_file(school.hand_in(1, 3))})
    expect(page.locator("[data-flag=newer_writing]")).to_have_count(1)


@pytest.mark.wide
def test_a_new_assignment_of_the_same_lessons_does_not_take_over_the_class(open_site):
    page = open_site(f"{CLASS}&lessons=lstm")
    collect(page, {"1.json": as_file(school.hand_in(1, 1, assignment=None))})
    page.get_by_test_id("tab-set").click()
    page.get_by_test_id("new-assignment").click()
    page.locator("[name=counts-lstm]").check()
    page.locator("[name=title]").fill("Next")
    expect(page.get_by_test_id("apart")).to_contain_text("graded by “Gate Lab: lessons 5”")


@pytest.mark.wide
def test_what_could_not_be_read_stays_listed_until_it_can(open_site):
    page = open_site(CLASS)
    listed = expect(page.get_by_test_id("rejected").locator("strong"))
    collect(page, FILES | {"2.json": FILES["2.json"][:-40]})
    for line in ("20104 가라", "20204 나라"):
        page.locator("[name=codes]").fill(line)
        page.get_by_test_id("add-codes").click()
        settled(page)
    page.reload()
    names = ["2.json", "Pasted line 20104 가라", "Pasted line 20204 나라"]
    listed.to_have_text(names)
    saved = downloaded(page, "save-class")[1]
    page.get_by_test_id("clear").click()
    listed.to_have_count(0)
    collect(page, {"class.json": saved})
    listed.to_have_text(names)
    collect(page, FILES)
    listed.to_have_text(names[1:])


@pytest.mark.wide
def test_a_file_that_was_graded_further_elsewhere_is_offered_and_replaces_nothing_unasked(open_site):
    page = open_site(CLASS)
    collect(page, FILES)
    grade(page, "가가", "a")
    saved = json.loads(downloaded(page, "save-class")[1])
    collect(page, {"same.json": as_file(saved)})
    expect(page.get_by_test_id("other-grading")).to_have_count(0)
    [given] = saved["grades"].values()
    given["levels"]["how"] = "b"
    collect(page, {"home.json": as_file(saved)})
    totals(page).to_have_text(["20", ""])
    page.get_by_test_id("take-grading").click()
    totals(page).to_have_text(["13.5", ""])
    page.get_by_test_id("undo").click()
    totals(page).to_have_text(["20", ""])
    collect(page, {"home.json": as_file(saved), "next.json": assignment_file({**school.ASSIGNMENT, "id": "next"})})
    expect(page.get_by_test_id("aside")).to_be_visible()
    expect(page.get_by_test_id("other-grading")).to_have_count(0)


@pytest.mark.wide
def test_a_teacher_is_warned_of_a_notebook_that_a_pupil_left_open(open_site):
    page = open_site("#/notebook?lang=en", shared=True)
    named(page, "Kim", "1234")
    field(page, "number").fill("20301")
    visit(page, CLASS)
    page.get_by_role("button", name="Close that notebook").click()
    expect(page.get_by_test_id("notebook")).not_to_contain_text("Kim")


@pytest.mark.wide
def test_full_storage_is_told_and_loses_nothing(open_site):
    page = open_site(CLASS)
    collect(page, FILES)
    page.evaluate(FILL_DATABASE)
    collect(page, {"3.json": as_file(school.hand_in(1, 3))})
    grade(page, "가다", "a")
    expect(page.get_by_test_id("unsaved")).to_be_in_viewport()
    saved = json.loads(downloaded(page, "unsaved")[1])
    assert (len(saved["received"]), len(saved["grades"])) == (3, 1)
    expect(page.get_by_test_id("unsaved")).to_have_count(0)

    page.evaluate("freeDatabase()")
    grade(page, "가가", "b")
    page.get_by_test_id("tab-collect").click()
    expect(page.get_by_text("are kept in this browser")).to_be_visible()
    page.reload()
    totals(page).to_have_text(["8", "", "20"])
