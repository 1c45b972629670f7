"""What a teacher drops or pastes."""

import pytest

from gatelab.course.classroom import lab
from gatelab.course.notebook.assignment import of_lessons
from gatelab.course.notebook.codes import hand_in_code
from unit.classrooms import (
    CELL,
    STORED,
    read,
    room_of,
    rows_of,
    zipped,
)
from unit.notebooks import RELEASE_1_CODE, notebook


def test_a_code_from_before_assignments_had_names_opens_whole():
    code = (
        b"GLH1.eNpVjjEOwjAMRe_iOWpdUFUpFTMLNwgZQmuhiiQtcSKGqnfHZQDxJ-vZ_8mm6fCXCpUBzzmAVcaqFTiXkWIGvUJ0gUDDtbgBERTEEm6Uh"
        b"BzwiA1sCpY03xMxCztfmr7t611VDeT9CdNBd1gv6dFK10V-UeJdy0Qj6FbBsxDnaY4f-i3-nbCfFlkboORYmFXgHct3IM4w8c5k3iT2DYr9Qus"
    )
    work = room_of(code)["submissions"][0]["work"]
    assert (work["name"], work["number"], work["assignment"]) == ("가", "20301", of_lessons(["lstm"]))
    assert (work["marks"]["lstm.cell"]["points"], work["slips"]) == (70, {"lstm.cell": ["erased"]})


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


def test_a_huge_seed_is_left_out_of_a_hand_in():
    document = notebook("가", seed=9, marks=CELL, slips={"lstm.cell": ["erased"]})
    document["stored"]["answers"]["data"]["questions"]["lstm.cell"]["seed"] = 10**22
    assert read(document)["book"]["received"][0]["submission"]["work"]["seeds"] == [9]


def test_a_heading_may_give_an_example_of_a_number():
    found = lab.paste("학번(예: 20301),이름 예) 2301,코드\n20302,나래,", "form", is_roll=False)
    assert [one["source"] for one in found["rejected"]] == ["form:2 20302 나래"]


def test_the_assignment_s_own_page_is_told_from_a_hand_in():
    [refused] = read(b"<!doctype html>" + bytes(6_000_000), "과제.html")["rejected"]
    assert refused["why"]["code"] == "classroom.page"
