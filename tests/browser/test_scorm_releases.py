"""What earlier releases left in an LMS, and in the browser beside it, opens whole."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browser.support.lab import visit
from browser.support.lms import SCORE, STATE, STATUS, Computer
from browser.support.notebook import own_text, plant
from browser.support.questions import card, progress_code, solve
from browser.support.scorm import GRU, STORED, listed
from gatelab.course.quiz import bank
from unit.notebooks import COURSE

pytestmark = pytest.mark.wide


@pytest.mark.parametrize("package", ["whole"])
def test_the_finished_course_of_release_1_fits_and_stays_complete(new_page, lms):
    state = progress_code(
        "/".join(["GL1;9;gru", *sorted(f"{q}=9r9:100" for lesson in COURSE for q in bank.ids_of(lesson))])
    )
    lms.records["mina", 1][STATE] = state
    room = Computer(new_page(), lms, "strict")
    room.launch()
    record = room.record("interactions")
    assert (record[SCORE], record[STATUS], record[STATE], room.tab.evaluate("errors")) == (
        "100",
        "completed",
        state,
        [],
    )


def test_marks_that_release_1_failed_to_send_arrive_in_their_own_attempt_only(new_page, lms):
    room = Computer(new_page(), lms)
    kept = {"version": 1, "data": progress_code(f"GL1;77;gru/{GRU[0]}=0r1:100")}
    room.desk.evaluate(
        "(kept) => (localStorage[`gatelab:${encodeURIComponent(`${origin} mina`)}:progress`] = JSON.stringify(kept))",
        kept,
    )
    lms.records["mina", 1][STATE] = progress_code("GL1;77;gru")
    room.launch()
    room.record(f"{GRU[0]}=0r1:100")
    room.launch(attempt=2, tab=room.tab)
    assert "r1:100" not in room.record(attempt=2)[STATE]


def test_an_attempt_of_release_2_opens_whole_on_another_computer_and_keeps_its_mistakes(new_page, lms):
    old = {STATE: progress_code("GL1;77;gru/gru.blend=0o0:0/gru.count=0r2:70"), SCORE: "18.01", STATUS: "incomplete"}
    old |= {"cmi.objectives.0.id": "gru", "cmi.objectives.0.score.raw": "18"}
    for place, question in enumerate(GRU):
        response = "70/100 no_bias" if question == "gru.count" else "-"
        old |= {f"cmi.interactions.{place}.id": question, f"cmi.interactions.{place}.student_response": response}
    lms.records["mina", 1].update(old)
    room = Computer(new_page(), lms)
    site = room.launch()
    assert [room.record("objectives.1")[name] for name in (STATE, SCORE)] == [old[STATE], "18"]
    expect(card(site, "gru.count")).to_contain_text("70점")
    solve(site, GRU[0], 77)
    record = room.record(f"{GRU[0]}=0r")
    assert (record[SCORE], listed(record, "interactions", "student_response")["gru.count"]) == (
        "43",
        ["70/100 no_bias"],
    )


@pytest.mark.parametrize("package", ["whole"])
def test_release_2s_notebooks_open_where_the_lms_named_no_student_or_gave_no_session(new_page, lms):
    text = (STORED / "lms-no-id-v2.json").read_text("utf-8")
    kept = json.loads(text.replace("ENCODED_ORIGIN", quote(lms.origin, safe="")).replace("ORIGIN", lms.origin))
    lms.records["", 1].update(kept["attempt"])
    room = Computer(new_page(shared=True), lms, "strict")
    plant(room.desk, kept)
    site = room.launch("")
    assert "gru.count=0r1:100" in room.record("gru.blend=0r1:100", "")[STATE]  # the second had never arrived
    expect(own_text(site)).to_have_value("학번 없는 LMS의 글")
    visit(site, "#/workbench?tab=data")
    expect(site.get_by_test_id("open-data")).to_have_text("걸음.csv")
    expect(own_text(room.launch("", attempt=2, tab=room.tab))).to_have_value("")

    room.desk.evaluate("localStorage.noSession = 1")
    site = room.launch("", tab=room.tab)
    site.get_by_test_id("resume").click()
    expect(own_text(site)).to_have_value("LMS 없이 쓴 글")
    visit(site, "#/lstm")
    expect(card(site, "lstm.cell")).to_have_attribute("data-mark", "right")
