"""Whose each hand-in is."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.classroom import lab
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
)
from unit.notebooks import notebook


def test_a_row_keeps_its_key_when_the_student_adds_their_number():
    before = notebook("가", "", 5, CELL)
    [row] = rows_of(before, notebook("가", "20301", 5, GATE, saved=1.8e12))
    assert (row["number"], row["score"]) == ("20301", 2 * ONE)
    assert rows_of(before)[0]["keys"][0] in row["keys"]


@pytest.mark.parametrize(("text", "rows"), [(school.essay(1), 1), ("모르겠다", 2)], ids=["long", "short"])
def test_hand_ins_with_no_marks_are_told_to_be_one_students_by_a_long_text(text, rows):
    given = (notebook("가", number, 0, **{"assignment-notes": {"q1": text}}) for number in ("", "20301"))
    assert len(rows_of(*given)) == rows


def test_a_mistyped_number_hides_no_missing_pupil():
    roll = "학번\t이름\n20301\t가\n20302\t가\n20303\t나\n20304\t다\n20305\t라"
    given = [notebook("가", "20302"), notebook("나", "20305", 2), notebook("다", seed=3), notebook("마", "20301", 4)]
    assert [(row["number"], row["name"], flags(row)) for row in rows_of(*given, roll=roll)] == [
        ("20301", "가", ["missing", "same_number"]),
        ("20302", "가", []),
        ("20303", "나", ["signed_as"]),
        ("20304", "다", []),
        ("20305", "라", ["missing"]),
        ("20301", "마", ["off_roll", "same_number"]),
    ]


def test_a_namesake_in_a_class_with_no_roll_adds_nothing_to_a_pupil_on_one():
    rows = rows_of(notebook("가", "20301", 1, CELL), notebook("가", "20401", 2, GATE), roll="20301 가")
    assert [(row["group"], row["score"]) for row in rows] == [("2-3", ONE), ("2-4", ONE)]


def test_the_teacher_joins_and_splits_rows():
    right, typo, roll = notebook("김하늘", "20301", 1, CELL), notebook("김하눌", "20301", 2, GATE), "20301 김하늘"
    assert len(rows_of(right, typo, roll=roll)) == 2
    for key in ("20301|김하늘", id_of(right)):
        [row] = rows_of(right, typo, roll=roll, placed={id_of(typo): key})
        assert (row["name"], row["score"], flags(row)) == ("김하늘", 2 * ONE, ["duplicate", "signed_as"])
    assert [row["score"] for row in rows_of(right, roll=roll, placed={id_of(right): id_of(right)})] == [None, ONE]


NAMES, NUMBERS = st.sampled_from(["", "가", "나"]), st.sampled_from(["", "1", "20301", "20302", "20401", "x"])


@QUICK
@given(
    st.lists(st.tuples(NAMES, NUMBERS, st.integers(1, 2)), max_size=6), st.lists(st.tuples(NUMBERS, NAMES)), st.data()
)
def test_every_hand_in_is_in_one_row_whatever_was_decided_and_in_whatever_order(signed, roll, data):
    room = room_of(
        *(notebook(*one, saved=place) for place, one in enumerate(signed)), roll="\n".join(map(" ".join, roll))
    )
    ids = [one["id"] for one in room["submissions"]]
    keys = st.sampled_from([*ids, "20301|가", "gone"])
    rows = lab.results({**room, "placed": data.draw(st.dictionaries(keys, keys))})["students"]
    held = [key for row in rows for key in row["keys"]]
    assert len(set(held)) == len(held)
    assert set(ids) <= set(held)
    assert lab.results({**room, "submissions": room["submissions"][::-1]}) == lab.results(room)


@pytest.mark.parametrize("roll", ["번호\t성명\t성별\n1\t가\t여\n2\t나\t남", "반,번호,이름\n3,1,가\n3,2,나"])
def test_a_roll_without_the_whole_number_takes_its_class_from_the_hand_ins(roll):
    rows = rows_of(notebook("가", "20301"), roll=roll)
    assert [(row["number"], flags(row)) for row in rows] == [("20301", []), ("20302", ["missing"])]


def test_a_number_in_the_box_for_the_name_finds_its_pupil():
    given = notebook("20301 가람", "", 1, CELL), notebook("20302", "나래", 2, CELL)
    rows = rows_of(*given, roll="20301 가람\n20302 나래")
    assert [(row["score"], flags(row)) for row in rows] == [(ONE, [])] * 2
