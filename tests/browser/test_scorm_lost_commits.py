"""An answer that does not reach the LMS says so, and arrives later."""

import pytest
from playwright.sync_api import expect

from browser.support.lms import SCORE, STATE, STATUS, Computer
from browser.support.questions import solve
from browser.support.scorm import GRU, ONE_ANSWER, expect_score, expect_state, listed

pytestmark = pytest.mark.wide


@pytest.mark.parametrize("package", ["full", "tiny", "tiny-v1"])
def test_answers_given_offline_reach_moodle_when_the_network_is_back(new_page, lms, package):
    room = Computer(new_page(), lms)
    site = room.launch()
    seed = room.seed()
    first = solve(site, GRU[0], seed)
    room.record(f"{GRU[0]}=0r")
    room.context.set_offline(True)
    for question in GRU[1:]:
        expect(solve(site, question, seed).get_by_test_id("unsent")).to_contain_text("아직 LMS에 전해지지 않았습니다")
    expect(first.get_by_test_id("unsent")).to_have_count(0)
    assert room.record()[SCORE] == ONE_ANSWER

    room.context.set_offline(False)
    expect_state(site, "saving")
    expect(site.get_by_test_id("unsent")).to_have_count(0)
    record = room.record()
    assert (record[SCORE], record[STATUS], record[STATE].count("r1:100")) == ("100", "completed", len(GRU))
    if package != "tiny-v1":
        assert listed(record, "interactions", "result") == {question: ["correct"] for question in GRU}


@pytest.mark.parametrize("package", ["full", "tiny"])
def test_a_lost_commit_arrives_by_retry_or_as_one_beacon_and_no_false_value_is_ever_sent(new_page, lms):
    room = Computer(new_page(), lms)
    site = room.launch()
    seed = room.seed()
    lms.down = {"datamodel"}
    solve(site, GRU[0], seed)
    expect_state(site, "failing")
    site = room.reload()
    expect_state(site, "failing")
    lms.down = set()
    expect_state(site, "saving")
    assert room.record()[SCORE] == ONE_ANSWER

    room.tab.route(
        "**/datamodel.php", lambda route: route.abort() if route.request.resource_type == "xhr" else route.continue_()
    )
    for question in GRU[1:]:
        expect(solve(site, question, seed).get_by_test_id("unsent")).to_be_visible()
    room.leave()
    record = room.record(f"{GRU[-1]}=0r")
    assert (record[SCORE], record[STATUS], lms.beacons) == ("100", "completed", 1)
    assert listed(record, "interactions", "result") == {question: ["correct"] for question in GRU}
    assert {value for name, value in lms.received if name == SCORE} == {ONE_ANSWER, "100"}
    assert {value for name, value in lms.received if name.endswith(".id")} == {"gru", *GRU}


def test_what_never_got_through_goes_when_its_own_attempt_is_next_opened(new_page, lms):
    room = Computer(new_page(), lms)
    site = room.launch()
    seed = room.seed()
    lms.down = {"datamodel", "player"}
    solve(site, GRU[0], seed)
    expect_state(site, "failing")
    room.leave()
    assert SCORE not in room.record()
    lms.down = set()
    expect_score(room.launch(attempt=2), "0")
    room.launch(attempt=1)
    assert room.record(f"{GRU[0]}=0r")[SCORE] == ONE_ANSWER
    assert SCORE not in room.record(attempt=2)


def test_after_a_session_has_ended_answers_stay_in_view_and_arrive_with_the_next(new_page, lms):
    room = Computer(new_page(), lms, "strict")
    site = room.launch()
    seed = room.seed()
    solve(site, GRU[0], seed)
    room.record(f"{GRU[0]}=0r")
    room.tab.evaluate("API.LMSFinish('')")
    site = room.reload()
    expect_score(site, ONE_ANSWER)
    expect(solve(site, GRU[1], seed).get_by_test_id("unsent")).to_be_visible()
    room.launch(tab=room.tab)
    assert room.record(f"{GRU[1]}=0r")[STATE].count("r1:100") == 2
