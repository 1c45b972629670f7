"""One row for each student: what counts, and what is flagged."""

from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.classroom import copying, lab
from gatelab.course.notebook.codes import hand_in_code
from gatelab.course.quiz import bank
from unit import school
from unit.classrooms import (
    CELL,
    GATE,
    ONE,
    QUICK,
    flags,
    id_of,
    room_of,
    rows_of,
    sheets_of,
)
from unit.notebooks import notebook


def test_a_hand_in_for_another_assignment_is_flagged_and_changes_no_score():
    stray = notebook("가", "20301", marks=GATE, lessons=["classify"])
    others = [notebook("가", "20301", marks=CELL, seed=2), notebook("나", "20302", seed=3, lessons=["gru"])]
    found = lab.results(room_of(stray, *others))
    assert [(row["score"], flags(row)) for row in found["students"]] == [
        (ONE, ["other_assignment"]),
        (None, ["other_assignment"]),
    ]
    assert found["mean"] == ONE
    assert sorted(other["assignment"]["lessons"] for other in found["others"]) == [["classify"], ["gru"]]
    assert rows_of(stray, *others, counted={id_of(stray): True})[0]["score"] == 2 * ONE


def test_a_code_names_its_assignment():
    code = hand_in_code(notebook("가", marks=CELL, assignment=school.ASSIGNMENT)).encode()
    assert rows_of(code, assignment={**school.ASSIGNMENT, "lessons": ["lstm"]})[0]["score"] == ONE
    [other] = lab.results(room_of(code, assignment={**school.ASSIGNMENT, "id": "next"}))["others"]
    assert other["assignment"]["title"] == school.ASSIGNMENT["title"]


@QUICK
@given(st.lists(st.dictionaries(st.sampled_from(bank.ids_of("lstm")), st.sampled_from([0, 40, 100])), min_size=1))
def test_several_hand_ins_give_the_best_mark_on_each_question(tries):
    marks = [{question: f"0r1:{points}" for question, points in one.items()} for one in tries]
    [row] = rows_of(*(notebook("가", "20301", seed, one, saved=seed) for seed, one in enumerate(marks, 1)))
    best = [max((one[name] for one in tries if name in one), default=None) for name in bank.ids_of("lstm")]
    assert row["questions"] == best
    assert row["score"] >= max(one["score"] for one in row["handed_in"])


def test_the_writing_is_that_of_the_latest_file_or_of_the_one_chosen():
    first, second = (notebook("김하늘", "２０３０１", saved=n, **{"shapes-text": f"글 {n}"}) for n in (1, 2))
    room = room_of(hand_in_code(notebook("김 하늘", "2-3-1", marks=CELL)).encode(), first, second)
    [row] = lab.results(room)["students"]
    assert (row["score"], flags(row), row["report"]) == (ONE, ["duplicate"], id_of(second))
    chosen = {row["keys"][0]: {"levels": {}, "comment": "", "note": "", "report": id_of(first)}}
    assert [sheets_of(room, grades)["세특 근거"][1][5] for grades in ({}, chosen)] == ["글 2", "글 1"]


def test_students_stay_apart_and_overlaps_are_flagged():
    rows = rows_of(
        notebook("가", "1", 5, CELL),
        notebook("나", "2", 5, CELL),
        notebook("다", "3", 5),  # answered nothing, so shares nothing
        notebook("라", "3", 6),
        notebook("마", "", 7, CELL),
        notebook("마", "", 8, CELL),
    )
    assert list(map(flags, rows)) == [["same_notebook"]] * 2 + [["same_number"]] * 2 + [["namesake"]] * 2
    assert [row["score"] for row in rows] == [ONE, ONE, 0, 0, ONE, ONE]
    assert rows[0]["flags"][0]["values"] == {"names": "2 나"}


def test_texts_are_alike_only_when_one_is_nearly_the_other():
    texts = [school.essay(seed) for seed in range(60)]
    texts += [texts[3].replace("기온", "온도", 2) + " 내 생각이다.", "모르겠다", "모르겠다", ""]
    assert copying.alike(texts) == [(3, 60)]


def test_a_damaged_report_is_flagged_and_costs_no_marks():
    document = notebook("가", marks=CELL)
    document["shelved"]["report/forecast"] = {"version": 1, "data": {"sections": None}}
    assert [(row["score"], flags(row)) for row in rows_of(document)] == [(ONE, ["damaged"])]
