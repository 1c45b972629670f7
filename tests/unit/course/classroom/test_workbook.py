"""From hand-ins to totals, tallies and the sheets that go into NEIS."""

import pytest

from gatelab.course.classroom import lab
from gatelab.course.quiz import bank
from unit import school
from unit.classrooms import (
    read,
    room_from,
    room_of,
    sheets_of,
    zipped,
)
from unit.notebooks import COURSE, notebook, thirty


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


def test_a_level_that_was_removed_gives_no_points_and_is_not_full_marks():
    rubric = {**school.RUBRIC, "levels": school.RUBRIC["levels"][1:], "base": 0}
    levels = [{"why": "a", "how": "b"}, {"why": "b", "how": "b"}]
    assert lab.totals(rubric, levels) == {"totals": [None, 7], "mean": 7, "full": 7}


@pytest.mark.parametrize(
    "text", ["<r><t>x</t></r>", "+1", "{=A1}", "http://localhost/", "a\x01b", "😀" * 40_000], ids=range(6)
)
def test_a_students_words_reach_the_workbook_whole_and_as_text(text):
    sheets = sheets_of(room_of(notebook("\ud83d", **{"shapes-text": text})))
    assert "".join(line[5] for line in sheets["세특 근거"][1:]) == text


def test_predictions_are_counted_and_not_graded():
    def guessing(name, guess):
        return notebook(name, predictions={"lstm.leak": {"guess": guess, "actual": "none", "values": {}}})

    found = lab.results(room_of(guessing("가", "half"), guessing("나", "none"), guessing("다", "half")))
    [tally] = found["classes"]
    assert tally["predictions"] == [{"id": "lstm.leak", "guesses": [("half", 2), ("none", 1)], "actual": "none"}]
    assert {row["score"] for row in found["students"]} == {0}
