"""A saved class, whole, old or damaged."""

import json

from gatelab.course.classroom import lab
from unit.classrooms import (
    ONE,
    STORED,
    flags,
    read,
    room_from,
)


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
