import base64
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from gatelab.course.classroom import lab
from gatelab.course.classroom.roll import Pupil, match, read_roll
from gatelab.course.notebook.codes import hand_in_code
from gatelab.course.quiz import bank
from unit.notebooks import COURSE, RELEASE_1_CODE, as_file, notebook, thirty

CELL = {"lstm.cell": "0r1:100"}


def room_of(*given, roll="", lessons=(), grades=None):
    contents = [one if isinstance(one, bytes) else as_file(one) for one in given]
    received = [one for content in contents for one in lab.read(content, "file.json")["received"]]
    submissions = [one["submission"] for one in received]
    return {
        "submissions": submissions,
        "roll": roll,
        "course": COURSE,
        "core": COURSE,
        "lessons": list(lessons),
        "grades": grades or {},
    }


def rows_of(*given, **options):
    return lab.results(room_of(*given, **options))["students"]


def sheets_of(room):
    content = base64.b64decode(lab.export(room, "ko", {"lstm": "5강"}))
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def test_thirty_notebooks_become_a_table_and_a_workbook():
    notebooks = thirty()
    levels = dict.fromkeys(["question", "data", "experiment", "evaluation"], "high") | {"limits": "low"}
    room = room_of(*reversed(notebooks), grades={"20301|=1+1": levels})
    found = lab.results(room)
    for row, given_in in zip(found["students"], notebooks, strict=True):
        code = given_in["stored"]["progress"]["data"]
        points = {part.split("=")[0]: int(part.split(":")[1]) for part in code.split("/")[1:-1]}
        means = [sum(points.get(name, 0) for name in bank.ids_of(one)) / len(bank.ids_of(one)) for one in COURSE]
        assert row["score"] == int(sum(means) / 13 + 0.5)
        assert (row["name"], row["flags"]) == (given_in["stored"]["student"]["data"]["name"], [])
    [slip] = found["slips"]
    assert (len(slip["students"]), slip["tried"], slip["slip"]["headline"]["en"]) == (
        12,
        30,
        "Read f as the share erased",
    )

    sheets = sheets_of(room)
    assert [line[:3] for line in sheets["점수"][1:]] == [
        [r["number"], r["name"], r["score"]] for r in found["students"]
    ]
    assert sheets["점수"][1][-7:-1] == [4, 4, 4, 4, 2, 18]
    assert sheets["점수"][2][-2] == ""
    assert sheets["문제별"][1][sheets["문제별"][0].index("5강 2번")] == 70
    assert [line[4] for line in sheets["세특 근거"] if line[1] == "=1+1"] == [
        "=SUM(0)",
        "f를 지우는 비율로 읽음",
        "h = 0",
    ]


@pytest.mark.parametrize(
    "text", ["<r><t>x</t></r>", "+1", "{=A1}", "http://localhost/", "a\x01b", "😀" * 40_000], ids=range(6)
)
def test_a_students_words_reach_the_workbook_whole_and_as_text(text):
    sheets = sheets_of(room_of(notebook("\ud83d", **{"shapes-text": text})))
    assert "".join(line[4] for line in sheets["세특 근거"][1:]) == text


def test_the_lessons_that_count_are_the_teachers_or_the_assignments_or_those_begun():
    assert [row["score"] for row in rows_of(notebook("가", marks=CELL))] == [20]
    assert [row["score"] for row in rows_of(notebook("가", marks=CELL, lessons=["lstm", "gru"]))] == [10]
    assert [row["score"] for row in rows_of(notebook("가", marks=CELL, lessons=["lstm"]), lessons=["gru"])] == [0]


def test_a_later_code_gives_the_marks_and_the_file_gives_the_writing():
    later = notebook("김 하늘", "20301", marks=CELL, saved=1.8e12)
    [row] = rows_of(hand_in_code(later).encode(), notebook("김하늘", "２０３０１", **{"shapes-text": "글"}))
    assert (row["score"], row["flags"], row["work"]["writing"][0]["text"]) == (20, ["duplicate"], "글")
    assert [one["score"] for one in row["handed_in"]] == [20, 0]


def test_students_stay_apart_and_overlaps_are_flagged():
    rows = rows_of(
        notebook("가", "1", 5, CELL),
        notebook("나", "2", 5, CELL),
        notebook("다", "3", 5),  # answered nothing, so shares nothing
        notebook("라", "3", 6),
        notebook("마", "", 7, CELL),
        notebook("마", "", 8, CELL),
    )
    assert [row["flags"] for row in rows] == [["shared_seed"]] * 2 + [["same_number"]] * 2 + [["namesake"]] * 2
    assert [row["score"] for row in rows] == [20, 20, 0, 0, 20, 20]
    assert rows[0]["shares_seed_with"] == ["나"]
    assert len({row["key"] for row in rows}) == 6


def test_the_roll_shows_who_is_missing():
    roll = "학번\t이름\n20301\t가\n20302\t가\n20303\t나\n20304\t다"
    rows = rows_of(notebook("가", "20302"), notebook("나", "20330"), notebook("다"), notebook("라", "9"), roll=roll)
    assert [(row["number"], row["flags"]) for row in rows] == [
        ("20301", ["missing"]),
        ("20302", []),
        ("20330", ["unlike_roll"]),
        ("20304", []),
        ("9", ["off_roll"]),
    ]
    assert [row["rubric_points"] for row in rows[:2]] == [0, None]


@pytest.mark.parametrize(
    "text",
    [
        "20301 김하늘\n20302 이 바다",
        "번호\t학번\t성명\t성별\n1\t20301\t김하늘\t여\n2\t20302\t이 바다\t남\n\n",
        "2\t3\t1\t김하늘\n2\t3\t2\t이 바다",
        "2학년 3반 1번 김하늘\n2학년 3반 2번 이 바다",
        "김하늘,20301\r\n이 바다,20302",
        "20301김하늘, 20302이 바다",
    ],
)
def test_a_roll_is_read_however_it_was_pasted(text):
    assert read_roll(text) == [Pupil("20301", "김하늘"), Pupil("20302", "이 바다")]


PUPILS = st.lists(st.builds(Pupil, st.sampled_from(["", "1", "2", "3"]), st.sampled_from(["", "가", "나"])), max_size=5)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(PUPILS, PUPILS)
def test_a_hand_in_counts_for_one_pupil_with_whom_it_shares_something(roll, handed_in):
    pairs = match(roll, handed_in)
    assert len(set(pairs.values())) == len(pairs)
    assert all(any(a == b for a, b in zip(roll[p], handed_in[h], strict=True)) for p, h in pairs.items())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949"])
def test_a_forms_answers_are_read_and_each_bad_line_is_named(encoding):
    code = hand_in_code(notebook("가", "20301", marks=CELL))
    answers = [("가", code), ("나", code[:-20]), ("다", "못 했어요"), ("20304,라", RELEASE_1_CODE)]
    text = "타임스탬프,이름,코드\n" + "\n".join(f'"2027. 3. 2 오후 1:05:00",{who},"{said}"' for who, said in answers)
    intake = lab.read(text.encode(encoding), "응답.csv")
    assert [(one["source"], one["code"]) for one in intake["rejected"]] == [
        ("응답.csv:3 나", "handin.damaged_code"),
        ("응답.csv:4 다 못 했어요", "handin.foreign"),
    ]
    assert [(row["number"], row["name"]) for row in rows_of(text.encode(encoding))] == [
        ("20301", "가"),
        ("20304", "라"),
    ]


def test_a_release_1_project_is_a_hand_in_too():
    [row] = rows_of((Path(__file__).parents[2] / "stored" / "project-v1.json").read_bytes())
    assert row["work"]["runs"] > 0
    assert row["work"]["writing"]


def test_predictions_are_counted_and_not_graded():
    def guessing(name, guess):
        return notebook(name, predictions={"lstm.leak": {"guess": guess, "actual": "none", "values": {}}})

    found = lab.results(room_of(guessing("가", "half"), guessing("나", "none"), guessing("다", "half")))
    assert found["predictions"] == [{"id": "lstm.leak", "guesses": [("half", 2), ("none", 1)], "actual": "none"}]
    assert {row["score"] for row in found["students"]} == {0}


def test_a_name_may_end_in_a_digit():
    assert read_roll("20301 학생 1\n2\t학생2\n=1+1") == [
        Pupil("20301", "학생 1"),
        Pupil("2", "학생2"),
        Pupil("", "=1+1"),
    ]


def test_a_damaged_report_is_flagged_and_costs_no_marks():
    document = notebook("가", marks=CELL)
    document["shelved"]["report/forecast"] = {"version": 1, "data": {"sections": None}}
    assert [(row["score"], row["flags"]) for row in rows_of(document)] == [(20, ["damaged_report"])]


def test_a_lesson_outside_the_core_lowers_nobodys_score():
    room = room_of(notebook("가", marks=CELL), notebook("나", marks={**CELL, "gru.gate": "0r1:100"}))
    assert [row["score"] for row in lab.results({**room, "core": ["lstm"]})["students"]] == [20, 20]
