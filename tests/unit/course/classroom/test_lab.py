import base64
import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.classroom import copying, lab
from gatelab.course.notebook.assignment import of_lessons
from gatelab.course.notebook.codes import hand_in_code
from gatelab.course.quiz import bank
from unit import school
from unit.notebooks import COURSE, RELEASE_1_CODE, as_file, notebook, thirty

STORED = Path(__file__).parents[2] / "stored"
CELL, GATE = {"lstm.cell": "0r1:100"}, {"lstm.gate": "0r1:100"}
ONE = round(100 / len(bank.ids_of("lstm")))
QUICK = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def read(one, source="file.json"):
    return lab.read(one if isinstance(one, bytes) else as_file(one), source)


def room_from(book, **changes):
    submissions = list({one["submission"]["id"]: one["submission"] for one in book["received"]}.values())
    kept = {name: book[name] for name in ("assignment", "rolls", "placed", "counted")}
    return {**kept, "submissions": submissions, "deadline": None, **changes}


def room_of(*given, roll="", lessons=("lstm",), **changes):
    book = lab.paste(roll, "명렬", is_roll=True)["book"]
    book["received"] = [one for content in given for one in read(content)["book"]["received"]]
    return room_from({**book, "assignment": of_lessons(list(lessons))}, **changes)


def rows_of(*given, **options):
    return lab.results(room_of(*given, **options))["students"]


def id_of(one):
    return read(one)["book"]["received"][0]["submission"]["id"]


def flags(row):
    return [flag["code"].removeprefix("classroom.") for flag in row["flags"]]


def sheets_of(room, grades=None):
    content = base64.b64decode(lab.export(room, school.RUBRIC, grades or {}, "ko", {"lstm": "5강"}))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    return school.sheets_in(content)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, one in files.items():
            archive.writestr(name, one)
    return content.getvalue()


def test_four_classes_give_the_right_sheets_and_the_same_once_saved():
    found = read(zipped(school.files()), "제출.zip")
    assert [one["source"] for one in found["rejected"]] == [school.CUT_SHORT]
    book = {**found["book"], "assignment": school.ASSIGNMENT}
    sheets = sheets_of(room_from(book, deadline=school.DEADLINE))
    school.check(sheets)
    reopened = read({"format": "gatelab-class", "version": 2, **book})
    assert (reopened["book"], reopened["rejected"]) == (book, [])
    assert sheets_of(room_from(reopened["book"], deadline=school.DEADLINE)) == sheets


def test_thirty_notebooks_become_a_table_and_a_workbook():
    notebooks = thirty()
    room = room_of(*reversed(notebooks), lessons=COURSE)
    found = lab.results(room)
    for row, given_in in zip(found["students"], notebooks, strict=True):
        code = given_in["stored"]["progress"]["data"]
        points = {part.split("=")[0]: int(part.split(":")[1]) for part in code.split("/")[1:-1]}
        means = [sum(points.get(name, 0) for name in bank.ids_of(one)) / len(bank.ids_of(one)) for one in COURSE]
        assert row["score"] == int(sum(means) / 13 + 0.5)
        assert (row["name"], row["flags"]) == (given_in["stored"]["student"]["data"]["name"], [])
    [mistake] = found["classes"][0]["mistakes"]
    name = mistake["misconception"]["name"]
    assert (len(mistake["students"]), mistake["tried"], name["en"]) == (12, 30, "Read f as the share erased")

    grade = {"levels": {"why": "a", "how": "b"}, "comment": "=잘함", "note": "탐구", "report": ""}
    sheets = sheets_of(room, {found["students"][0]["keys"][0]: grade})
    head, first, second, *_ = sheets["2-3반"]
    assert head[:5] == ["반", "번호", "이름", "수행평가", "문제 점수"]
    assert (first[:7], first[-4:-2]) == (
        [3, 1, "=1+1", 13.5, found["students"][0]["score"], 10, 3.5],
        ["=잘함", "탐구"],
    )
    assert second[3] == ""
    assert sheets["문제별"][1][sheets["문제별"][0].index(f"5강 {bank.ids_of('lstm').index('lstm.cell') + 1}번")] == 70
    assert [line[5] for line in sheets["세특 근거"] if line[2] == "=1+1"] == ["=SUM(0)", name["ko"], "h = 0"]
    assert sheets["많이 틀린 것"][1][:4] == ["2-3", name["ko"], 12, 30]


def test_a_total_needs_every_criterion_and_is_never_under_the_base_score():
    levels = [{"why": "a", "how": "a"}, {"why": "b", "how": "b"}, {"why": "a"}, {"why": "a", "how": "gone"}]
    assert lab.totals(school.RUBRIC, levels) == {"totals": [20, 8, None, None], "mean": 14, "full": 20}


@pytest.mark.parametrize(
    "text", ["<r><t>x</t></r>", "+1", "{=A1}", "http://localhost/", "a\x01b", "😀" * 40_000], ids=range(6)
)
def test_a_students_words_reach_the_workbook_whole_and_as_text(text):
    sheets = sheets_of(room_of(notebook("\ud83d", **{"shapes-text": text})))
    assert "".join(line[5] for line in sheets["세특 근거"][1:]) == text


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


def test_a_code_from_before_assignments_had_names_opens_whole():
    code = (
        b"GLH1.eNpVjjEOwjAMRe_iOWpdUFUpFTMLNwgZQmuhiiQtcSKGqnfHZQDxJ-vZ_8mm6fCXCpUBzzmAVcaqFTiXkWIGvUJ0gUDDtbgBERTEEm6Uh"
        b"BzwiA1sCpY03xMxCztfmr7t611VDeT9CdNBd1gv6dFK10V-UeJdy0Qj6FbBsxDnaY4f-i3-nbCfFlkboORYmFXgHct3IM4w8c5k3iT2DYr9Qus"
    )
    work = room_of(code)["submissions"][0]["work"]
    assert (work["name"], work["number"], work["assignment"]) == ("가", "20301", of_lessons(["lstm"]))
    assert (work["marks"]["lstm.cell"]["points"], work["slips"]) == (70, {"lstm.cell": ["erased"]})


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


def test_a_row_keeps_its_key_when_the_student_adds_their_number():
    before = notebook("가", "", 5, CELL)
    [row] = rows_of(before, notebook("가", "20301", 5, GATE, saved=1.8e12))
    assert (row["number"], row["score"]) == ("20301", 2 * ONE)
    assert rows_of(before)[0]["keys"][0] in row["keys"]


@pytest.mark.parametrize(("text", "rows"), [(school.essay(1), 1), ("모르겠다", 2)], ids=["long", "short"])
def test_hand_ins_with_no_marks_are_told_to_be_one_students_by_a_long_text(text, rows):
    given = (notebook("가", number, 0, **{"assignment-notes": {"q1": text}}) for number in ("", "20301"))
    assert len(rows_of(*given)) == rows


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


def test_texts_are_alike_only_when_one_is_nearly_the_other():
    texts = [school.essay(seed) for seed in range(60)]
    texts += [texts[3].replace("기온", "온도", 2) + " 내 생각이다.", "모르겠다", "모르겠다", ""]
    assert copying.alike(texts) == [(3, 60)]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("20301 김하늘\n20302 이 바다", []),
        ("우리 반 친구들\n20301 김하늘 여\n20302 이 바다 남\n20303 박산\n20304 최강", []),
        ("번호\t학번\t성명\t성별\n1\t20301\t김하늘\t여\n2\t20302\t이 바다\t남\n\n", ["번호", "학번", "성명"]),
        ("2027학년도 2학년 3반 명렬표\n번호\t성명\t성별\n1\t김하늘\t여\n2\t이 바다\t남\n계\t2명", ["번호", "성명"]),
        ("학번,성별,이름\n20301,여,김하늘\n20302,남,이 바다", ["학번", "이름"]),
        (
            "학년\t반\t번호\t이름\t생년월일\n2\t3\t1\t김하늘\t2010.03.04.\n2\t3\t2\t이 바다\t20101230",
            ["학년", "반", "번호", "이름"],
        ),
        ("2-3\n번호 성명 성별 생년월일\n1 김하늘 여 2010-03-04\n2 이 바다 남 101230", []),
        ("2\t3\t1\t김하늘\n2\t3\t2\t이 바다", []),
        ("2학년 3반 1번 김하늘\n2학년 3반 2번 이 바다", []),
        ("김하늘,20301\r\n이 바다,20302", []),
        ("2301김하늘, 2302이 바다", []),
    ],
)
def test_a_roll_is_read_however_it_was_pasted(text, columns):
    [roll] = lab.paste(text, "명렬", is_roll=True)["book"]["rolls"]
    assert roll["pupils"][:2] == [{"number": "20301", "name": "김하늘"}, {"number": "20302", "name": "이 바다"}]
    assert roll["columns"] == columns
    assert all(one["number"] for one in roll["pupils"])


@pytest.mark.parametrize("roll", ["번호\t성명\t성별\n1\t가\t여\n2\t나\t남", "반,번호,이름\n3,1,가\n3,2,나"])
def test_a_roll_without_the_whole_number_takes_its_class_from_the_hand_ins(roll):
    rows = rows_of(notebook("가", "20301"), roll=roll)
    assert [(row["number"], flags(row)) for row in rows] == [("20301", []), ("20302", ["missing"])]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2학년 3반\n번호,성명,번호,성명\n1,가,3,다\n2,나,,", ["20301", "20302", "20303"]),
        ("1반,,2반,\n번호,성명,번호,성명\n1,가,1,다\n2,나", ["1-1", "1-2", "2-1"]),
        ("번호,1반,2반\n1,가,다\n2,나,", ["1-1", "1-2", "2-1"]),
        ("반/번호,성명\n1/1,가\n1/2,나\n2/1,다", ["1-1", "1-2", "2-1"]),
    ],
)
def test_a_roll_may_hold_tables_side_by_side_or_several_classes(text, numbers):
    pupils = [tuple(one.values()) for roll in lab.paste(text, "", True)["book"]["rolls"] for one in roll["pupils"]]
    assert pupils == list(zip(numbers, "가나다", strict=True))


def test_a_name_may_end_in_a_digit():
    [roll] = lab.paste("20301 학생 1\n2\t학생2\n=1+1", "", is_roll=True)["book"]["rolls"]
    assert [tuple(one.values()) for one in roll["pupils"]] == [("20301", "학생 1"), ("2", "학생2"), ("", "=1+1")]


def test_a_workbook_gives_a_roll_for_each_sheet():
    from gatelab.course.classroom.workbook import write

    head = [("번호", 5), ("성명", 5)]
    rolls = read(write([("1반", (head, [[1, "가"]])), ("2반", (head, [[1, "나"]]))]), "명렬.xlsx")["book"]["rolls"]
    assert [roll["pupils"] for roll in rolls] == [[{"number": "1-1", "name": "가"}], [{"number": "2-1", "name": "나"}]]


@pytest.mark.parametrize("form", ["utf-8-sig", "cp949", "zip"])
def test_a_forms_answers_are_read_by_row_and_each_bad_one_is_named(form):
    code = hand_in_code(notebook("가", "20301", marks=CELL))
    answers = [("가", code), ("나", code[:-20]), ("다", "못 했어요"), ("20304,라", RELEASE_1_CODE)]
    paragraph = "재미있었다. 그런데 조금 어려웠다.\n1, 2, 3번은 특히 그랬다."
    lines = (f'"2027. 3. 2 오후 1:05:00",{who},"{paragraph}","{said}"' for who, said in answers)
    text = "타임스탬프,이름,소감,코드\n" + "\n".join(lines)
    content = zipped({"응답.csv": text}) if form == "zip" else text.encode(form)
    assert [(one["source"], one["why"]["code"]) for one in read(content, "응답.csv")["rejected"]] == [
        ("응답.csv:3 나", "handin.damaged_code"),
        ("응답.csv:4 다 못 했어요", "handin.foreign"),
    ]
    assert [(row["number"], row["name"]) for row in rows_of(content)] == [("20301", "가"), ("20304", "라")]


def test_a_first_line_with_a_name_and_no_code_is_listed():
    found = lab.paste(f"김하늘\n이바다 {RELEASE_1_CODE}", "줄", is_roll=False)
    assert ([one["source"] for one in found["rejected"]], len(found["book"]["received"])) == (["줄:1 김하늘"], 1)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (zipped({"word/document.xml": "", "[Content_Types].xml": ""}), "classroom.word"),
        (zipped({"a.json": "{}"})[:-9], "classroom.bad_zip"),
        (zipped({}), "classroom.foreign"),
        (b"%PDF-1.4", "classroom.foreign"),
        (b"date,value\n2020,1", "classroom.foreign"),
        (b"", "classroom.foreign"),
        (b'{"format": "gatelab-class", "version": 3}', "stored.newer"),
        (b'{"format": "gatelab-assignment", "version": 1, "data": "", "assignment": {"due": 1}}', "stored.damaged"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, code):
    assert [one["why"]["code"] for one in read(content)["rejected"]] == [code]


def test_a_release_1_project_is_a_hand_in_too():
    [received] = read((STORED / "project-v1.json").read_bytes())["book"]["received"]
    assert received["submission"]["work"]["runs"] > 0
    assert received["submission"]["work"]["writing"]


def test_predictions_are_counted_and_not_graded():
    def guessing(name, guess):
        return notebook(name, predictions={"lstm.leak": {"guess": guess, "actual": "none", "values": {}}})

    found = lab.results(room_of(guessing("가", "half"), guessing("나", "none"), guessing("다", "half")))
    [tally] = found["classes"]
    assert tally["predictions"] == [{"id": "lstm.leak", "guesses": [("half", 2), ("none", 1)], "actual": "none"}]
    assert {row["score"] for row in found["students"]} == {0}


def test_a_damaged_report_is_flagged_and_costs_no_marks():
    document = notebook("가", marks=CELL)
    document["shelved"]["report/forecast"] = {"version": 1, "data": {"sections": None}}
    assert [(row["score"], flags(row)) for row in rows_of(document)] == [(ONE, ["damaged"])]


def version_1():
    return json.loads((STORED / "class-v1.json").read_text("utf-8"))


def test_a_class_of_version_1_opens_with_its_scores_roll_reports_and_grades():
    found = read(version_1())
    book, rows = found["book"], lab.results(room_from(found["book"]))["students"]
    assert (found["rejected"], book["assignment"]["lessons"]) == ([], ["lstm"])
    levels = [[book["grades"][key]["levels"] for key in row["keys"] if key in book["grades"]] for row in rows]
    assert [(row["number"], row["name"], row["score"], own) for row, own in zip(rows, levels, strict=True)] == [
        ("20301", "가", ONE, [{"question": "high"}]),
        ("20302", "나", 2 * ONE, [{"question": "middle"}]),
        ("20303", "다", None, [{"question": "none"}]),
        ("20304", "라", ONE, [{"question": "low"}]),
    ]
    assert [len(one["reports"]) for one in book["received"]] == [1, 0, 0]


def test_a_bad_entry_in_a_saved_class_costs_no_other():
    saved = version_1()
    first, second, _ = (one["submission"]["work"] for one in saved["received"])
    first["marks"]["lstm.cell"]["points"], second["seeds"] = 900, [1e22]
    saved["received"].append({"submission": 5})
    saved["grades"]["20309|마"] = 7
    found = read(saved)
    assert [one["why"]["code"] for one in found["rejected"]] == ["stored.damaged"] * 2
    rows = lab.results(room_from(found["book"]))["students"]
    assert [(row["score"], flags(row)) for row in rows[:2]] == [(None, ["damaged"]), (2 * ONE, [])]
    assert (len(found["book"]["grades"]), len(found["book"]["received"][0]["reports"])) == (4, 1)


def test_a_huge_seed_is_left_out_of_a_hand_in():
    document = notebook("가", seed=9, marks=CELL, slips={"lstm.cell": ["erased"]})
    document["stored"]["answers"]["data"]["questions"]["lstm.cell"]["seed"] = 10**22
    assert read(document)["book"]["received"][0]["submission"]["work"]["seeds"] == [9]
