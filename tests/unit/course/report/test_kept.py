import json
from pathlib import Path

import pytest

from gatelab.course.notebook.file import checked, notebook_of
from gatelab.course.report.kept import filled, lab_facts
from gatelab.course.report.lab import check, own_words
from gatelab.errors import Refusal

PROJECT_1 = json.loads((Path(__file__).parents[2] / "stored" / "project-v1.json").read_bytes())
OUTCOME = {"verdict": "Better", "measure": "MAE", "network": 0.75, "method": "Last value", "simple": 0.5}


def notebook(block, notes, student=None, **report):
    block = {"kind": "written", "name": "prediction", "label": "", "prompt": "", "text": ""} | block
    report = {"format": "gatelab-report", "version": 2, "language": "en", "title": "", "byline": "May 1"} | report
    made = notebook_of({"classify-notes": {"version": 1, "data": notes}, "student": {"version": 1, "data": student}})
    report["sections"] = [{"heading": "", "blocks": [block]}]
    made["shelved"]["report/classify"] = {"version": 1, "data": report}
    return made


def shown(made):
    report = filled(made)["classify"]
    return report["byline"], report["sections"][0]["blocks"][0]


@pytest.mark.parametrize(
    ("first", "now", "remark"),
    [("up", " up", "written before"), ("", "up", "written after"), ("up", "down", "first read: “up”"), ("", "", "")],
)
def test_words_byline_and_remark_come_from_the_notebook_as_it_is_now(first, now, remark):
    byline, block = shown(notebook({"first": first}, {"prediction": now}, {"name": "가람", "number": "10101"}))
    assert (byline, block["text"]) == ("10101 가람 · May 1", now)
    assert remark in block.get("remark", "")
    assert bool(remark) == ("remark" in block)


def test_a_version_1_report_takes_the_newer_words_and_drops_its_remark_on_the_old():
    old = {"text": "draft", "remark": "written before"}
    byline, block = shown(notebook(old, {"prediction": "final"}, {"name": "B"}, version=1, byline="A · May 1"))
    assert (byline, block["text"], "remark" in block) == ("B · May 1", "final", False)
    byline, block = shown(notebook(old, None, version=1, byline="A · May 1"))
    assert (byline, block["text"], block["remark"]) == ("A · May 1", "draft", "written before")


@pytest.mark.parametrize(("notes", "own"), [({}, []), ({"prediction": "Gates keep. Mine too."}, [("", "Mine too.")])])
def test_a_draft_is_shown_but_is_not_the_students_writing(notes, own):
    (report,) = filled(notebook({"text": "Gates keep. Gates forget."}, notes)).values()
    assert report["sections"][0]["blocks"][0]["text"].startswith("Gates keep.")
    assert own_words(check(report)) == own


@pytest.mark.parametrize(("higher_is_better", "gain"), [(True, 0.5), (False, -0.5)])
def test_the_facts_beside_a_rubric(higher_is_better, gain):
    outcome = OUTCOME | {"higher_is_better": higher_is_better}
    about = {"runs": ["a"], "comparisons": [], "complete": True, "runs_made": 4, "outcome": outcome}
    facts = {"lab": "classify", "runs": 4, "comparisons": 0, "outcome": outcome, "gain": gain}
    assert lab_facts(notebook({}, {}, about=about)) == [facts]


def test_a_version_1_project_becomes_notebook_entries():
    made, (run,) = checked(PROJECT_1), PROJECT_1["runs"]
    assert made["stored"]["forecast-notes"]["data"]["question"] == "내일은 몇 걸음?"
    assert made["shelved"][f"forecast-run/{run['id']}"]["data"] == run
    assert made["shelved"][f"forecast-file/{run['file']}"]["data"] == {"$bytes": PROJECT_1["files"][run["file"]]}
    assert [(facts["lab"], facts["runs"]) for facts in lab_facts(made)] == [("forecast", 1)]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 99}, "newer"),
        ({"notes": None}, "'notes'"),
        ({"runs": [[1]]}, "'runs'"),
        ({"focus": {"what": []}}, "'focus'"),
        ({"files": {}}, "'runs'"),
        ({"files": {"a": "not base64"}}, "'files'"),
    ],
)
def test_a_damaged_project_is_refused_by_its_part(damage, cause):
    with pytest.raises(Refusal, match=cause):
        checked(PROJECT_1 | damage)
