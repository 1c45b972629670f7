"""One attempt in two windows, two attempts in one browser, and two pupils in one tab."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import visit
from browser.support.lms import SCORE, STATE, STATUS, Computer
from browser.support.notebook import own_text
from browser.support.questions import card, progress_code, solve, submit
from browser.support.scorm import GRU, expect_score, listed
from gatelab.course.quiz import bank

pytestmark = pytest.mark.wide


def come_back_to_a_stale_window(new_page, lms, player="moodle"):
    """She earns 25 at school and leaves the window open, then reaches 68 at home, with one mistake."""
    school, home = Computer(new_page(), lms, player), Computer(new_page(), lms, player)
    stale = school.launch()
    seed = school.seed()
    solve(stale, GRU[0], seed)
    school.record(f"{GRU[0]}=0r")
    site = home.launch()
    submit(site, "gru.blend", str(bank.make("gru.blend", seed).problem.mistakes["flipped"]))
    home.record("z를")
    solve(site, "gru.blend", seed)
    solve(site, "gru.budget", seed)
    assert home.record("gru.budget=0r")[SCORE] == "68"
    home.leave()
    return school, home, stale, seed


def scores_sent(lms):
    return [int(value) for name, value in lms.received if name == SCORE]


def response_to(question, record):
    return listed(record, "interactions", "student_response")[question][0]


@pytest.mark.parametrize("package", ["full", "tiny"])
def test_an_answer_in_a_window_left_open_adds_to_the_marks_earned_elsewhere(new_page, lms):
    school, _, stale, seed = come_back_to_a_stale_window(new_page, lms)
    solve(stale, "gru.count", seed)
    record = school.record("gru.count=0r")
    assert (scores_sent(lms), record[SCORE]) == (sorted(scores_sent(lms)), "93")
    expect_score(stale, "93")
    assert response_to("gru.blend", record) == "70/100 z를 남기는 비율로 읽음"


def test_a_window_that_can_read_only_the_score_spares_the_state_and_the_next_opening_adds_its_answers(new_page, lms):
    lms.forces_attempts = True
    school, _, stale, seed = come_back_to_a_stale_window(new_page, lms)
    state = school.record()[STATE]
    solve(stale, "gru.count", seed)
    school.record(lambda record: listed(record, "objectives", "score.raw")["gru.count"] == ["100"])
    expect_score(stale, "68")

    # Through a reload too, and with fewer points than the same question earned at home.
    stale = school.reload()
    for tries in "12":
        expect(submit(stale, "gru.blend", tries * 5)).to_have_attribute("data-attempts", tries)
    solve(stale, "gru.blend", seed)
    record = school.record(lambda record: listed(record, "objectives", "score.raw")["gru.blend"] == ["40"])
    assert (record[STATE], record[SCORE], scores_sent(lms)) == (state, "68", sorted(scores_sent(lms)))
    assert response_to("gru.blend", record) == "70/100 z를 남기는 비율로 읽음"
    assert [name for name, _ in lms.sent].count("player.php") == 2

    expect_score(Computer(new_page(), lms).launch(), "93")
    record = school.record("'93'")
    assert ["gru.blend=0r2:70" in record[STATE], "gru.blend=flipped" in record[STATE]] == [True, True]
    assert response_to("gru.count", record) == "100/100"
    assert response_to("gru.blend", record) == "70/100 z를 남기는 비율로 읽음"


def test_where_the_attempt_cannot_be_read_again_the_next_opening_restores_the_score(new_page, lms):
    school, home, stale, seed = come_back_to_a_stale_window(new_page, lms, "strict")
    solve(stale, "gru.count", seed)
    assert school.record("gru.count=0r")[SCORE] == "50"
    expect_score(Computer(new_page(), lms, "strict").launch(), "93")
    assert response_to("gru.blend", school.record("'93'")) == "70/100"
    home.launch()  # objectives hold no mistakes, so only this computer still has them
    assert response_to("gru.blend", home.record("flipped")) == "70/100 z를 남기는 비율로 읽음"


def test_a_stale_window_changes_no_marks_by_being_looked_at_and_never_lowers_a_score_it_knows(new_page, lms):
    room = Computer(new_page(), lms)
    state = progress_code(f"GL1;77;gru/{GRU[0]}=0r1:100")
    lms.records["mina", 1].update({STATE: state, SCORE: "90", STATUS: "completed"})
    site = room.launch()
    room.record("interactions")
    newer = {**room.record(), STATE: "from another computer"}
    lms.records["mina", 1].update(newer)
    card(site, GRU[1]).wait_for()
    visit(site, "#/lstm")
    assert room.record("#/lstm")[STATE] == newer[STATE]
    visit(site, "#/gru")
    solve(site, GRU[1], 77)
    record = room.record(f"{GRU[1]}=0r")
    assert (float(record[SCORE]) >= 90, record[STATUS]) == (True, "completed")


@pytest.mark.parametrize("student", ["mina", ""])
def test_another_attempt_starts_afresh_even_while_the_first_is_open(new_page, lms, student):
    room = Computer(new_page(), lms)
    first = room.launch(student)
    second = room.launch(student, attempt=2)
    seeds = [room.seed(student=student, attempt=attempt) for attempt in (1, 2)]
    solve(first, GRU[0], seeds[0])
    solve(second, GRU[1], seeds[1])
    for attempt, question in enumerate(GRU[:2], 1):
        assert room.record(f"{question}=0r", student, attempt)[STATE].count("r1:100") == 1

    lms.records[student, 2].clear()  # the teacher deletes it
    expect_score(room.launch(student, attempt=2, tab=room.tab), "0")
    assert room.seed(student=student, attempt=2) not in seeds
    assert SCORE not in room.record(student=student, attempt=2)


@pytest.mark.parametrize("package", ["full", "tiny"])
def test_pupils_in_one_tab_never_see_each_other_s_work_or_lab_settings(new_page, lms):
    room = Computer(new_page(shared=True), lms)
    tab = room.context.new_page()
    for student, finds_it in (("mina", False), ("joon", False), ("mina", True)):
        site = room.launch(student, tab=tab)
        visit(site, "#/memory")
        site.locator("a[rel=prev]").click()
        sentence = site.locator("[name=text]").first
        assert (sentence.input_value() == "mina") == finds_it
        sentence.fill(student)
        site.wait_for_url(re.compile(f"text={student}"))
        visit(site, "#/code")
        editor = site.locator(".cm-content").first
        editor.click()
        assert ("mina was here" in editor.inner_text()) == finds_it
        room.tab.keyboard.insert_text(f"# {student} was here")
        expect(editor).to_contain_text(f"{student} was here")
        room.record("#/code", student)
    assert room.seed(student="mina") != room.seed(student="joon")
    assert "was here" not in str(room.record())


def test_writing_and_marks_outlive_moodle_emptying_the_browser_s_storage(new_page, lms):
    room = Computer(new_page(shared=True), lms)
    site = room.launch()
    seed = room.seed()
    solve(site, GRU[0], seed)
    own_text(site).fill("나의 글")
    room.desk.wait_for_function("JSON.stringify(localStorage).includes('나의 글')")
    room.desk.evaluate("localStorage.clear()")
    room.desk.wait_for_function("JSON.stringify(localStorage).includes('나의 글')")
    visit(site, "#/gru")
    solve(site, GRU[1], seed)
    assert room.record(f"{GRU[1]}=0r")[STATE].count("r1:100") == 2

    room.leave()
    room.tab.evaluate("localStorage.clear()")
    expect(own_text(room.launch("joon", tab=room.tab))).to_have_value("")
    expect(own_text(room.launch(tab=room.tab))).to_have_value("나의 글")
