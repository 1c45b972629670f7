from gatelab.course.lessons import ROUTES
from gatelab.course.progress import lms
from gatelab.course.progress.marks import UNTRIED
from gatelab.course.progress.record import Progress, read
from gatelab.course.quiz import bank

BLANK = {"progress": "", "answers": None}


def progress(seed, points, mistakes=()):
    found = Progress(seed)
    for question, earned in points.items():
        found.answers[question] = {**found.answer_to(question), "slips": list(mistakes)}
        found.marks[question] = {**UNTRIED, "attempts": 1, "state": "right", "points": earned}
    return found


def update(kept, opened, *since):
    return lms.update(kept, 7, ["gru"], opened, list(since), opened["state"], "en")


def test_a_whole_course_with_every_mistake_fits_and_keeps_every_mark():
    whole = progress(999_999_999, {question: 100 for lesson in ROUTES for question in bank.ids_of(lesson)})
    for question in whole.marks:
        whole.marks[question] |= {"round": 999, "attempts": 999}
        whole.answers[question]["slips"] = [
            name for name in bank.make(question, 0).words["why"].entry if name != "right"
        ]
    state = lms.state_of(whole)
    assert len(state) < 4096
    assert lms.read_state(state).marks == whole.marks
    assert lms.read_state(state).mistakes["gru.count"] == whole.mistakes["gru.count"]


def test_another_computer_gets_marks_and_mistakes_and_changes_nothing():
    state = lms.state_of(progress(7, {"gru.count": 70}, ["no_bias", "other", "no_bias"]))
    found = update(BLANK, {"state": state})
    assert read(**found["kept"]).mistakes == {"gru.count": ["no_bias", "other"]}
    assert (found["report"]["state"], found["unsent"]) == (state, [])
    assert all(question["unchanged"] for question in found["report"]["questions"])
    assert found["report"]["questions"][2]["response"] == "70/100 Left out the bias"
    assert update(found["kept"], {"state": state})["kept"] is None


def test_a_question_that_a_stale_window_lowered_is_reported_again():
    state = progress(7, {"gru.gate": 100, "gru.count": 70}).code()
    report = update(BLANK, {"state": state, "points": {"gru.gate": 100, "gru.count": 40}})["report"]
    assert [(one["id"], one["points"]) for one in report["questions"] if not one["unchanged"]] == [("gru.count", 70)]


def test_objectives_restore_marks_that_a_stale_window_overwrote_but_only_in_their_own_attempt():
    points = {"gru": 43, "gru.gate": 100, "gru.blend": 0, "gru.budget": 900, "gru.gone": 100}
    found = update(BLANK, {"state": progress(7, {"gru.count": 70}).code(), "points": points})
    assert [question["points"] for question in found["report"]["questions"]] == [100, 0, 70, None]
    assert found["unsent"] == ["gru.blend", "gru.gate"]
    foreign = {"state": progress(8, {"gru.count": 70}).code(), "points": points}
    fresh = update(BLANK, {"state": ""}, foreign)
    assert (fresh["kept"], fresh["report"]["state"]) == (None, Progress(7).code())
