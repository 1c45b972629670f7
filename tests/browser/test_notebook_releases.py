"""What earlier releases stored in a browser opens whole."""

import pytest
from playwright.sync_api import expect

from browser.support import forecast
from browser.support.lab import value, visit
from browser.support.notebook import downloaded, field, give_files, next_visit, own_text, plant, sign_in
from browser.support.questions import saved_code
from gatelab.course.progress.record import read
from unit.notebooks import RELEASE_1, RELEASE_1_CODE, RELEASE_2, as_file, notebook

pytestmark = pytest.mark.wide

NOTEBOOK = "#/notebook?lang=en"
# What each release showed for the run in its sample.
RELEASE_1_MAE = 6.010790895860603
RELEASE_2_MAE = 0.8432930774386582


def planted(new_page, host, kept):
    host.pages["/blank"] = "<title>blank</title>"
    page = new_page(shared=True)
    page.goto(host.url.removesuffix(host.prefix) + "/blank")
    plant(page, kept)
    page.goto(host.url + NOTEBOOK)
    return page


def test_release_1s_work_is_offered_opens_whole_and_travels_in_the_file(new_page, open_site, host):
    school = planted(new_page, host, RELEASE_1)
    expect(field(school, "name")).to_have_value("")
    school.get_by_test_id("resume").click()
    school.get_by_test_id("ask-owner").click()
    sign_in(school, "학생 가")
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
    assert read(saved_code(home)).marks == read(RELEASE_1_CODE).marks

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


def test_release_2s_notebooks_open_in_each_way_that_they_were_kept(new_page, host):
    def holds(text, question):
        expect(own_text(page)).to_have_value(text)
        assert read(saved_code(page)).marks[question]["points"] == 100
        visit(page, NOTEBOOK)

    def close():
        with page.expect_event("load"):
            page.get_by_test_id("close-notebook").click()
        visit(page, NOTEBOOK)

    page = planted(new_page, host, RELEASE_2)
    holds("내 컴퓨터의 글", "gru.blend")
    page.get_by_test_id("bring-replaced").click()
    expect(page.get_by_text("Both are kept")).to_be_visible()
    expect(page.get_by_test_id("undo-merge")).to_have_count(0)  # it would drop the only copy
    holds("내 컴퓨터의 글 / 합칠 때 밀려난 글", "gru.blend")
    page.get_by_test_id("ask-owner").click()
    sign_in(page, "학생 다")
    close()

    expect(page.get_by_test_id("offer")).to_have_count(1)
    page.get_by_test_id("resume").click()
    holds("주인 없는 글", "lstm.output")

    page = next_visit(page)
    page.get_by_test_id("ask-owner").click()
    sign_in(page, "학생 나")
    holds("이름만 적은 글", "gru.count")
    close()

    page.get_by_test_id("ask-owner").click()
    sign_in(page, "학생 가", "1234")
    holds("잠근 공책의 글", "lstm.cell")
    visit(page, "#/workbench")
    assert value(page, "mae-network") == pytest.approx(RELEASE_2_MAE, rel=1e-4)
    forecast.tab(page, "report")
    expect(page.locator("[name=note-question]")).to_have_value("내일은 몇 걸음일까?")
