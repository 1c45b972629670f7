import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.notebook import lab
from gatelab.course.notebook.merge import merge, undo
from gatelab.course.progress.record import read
from gatelab.errors import Refusal
from unit.notebooks import as_file, notebook

texts = st.text("ab 가\n", max_size=6)
notes = st.dictionaries(st.sampled_from(["question", "method", "limits"]), texts)
sheets = st.fixed_dictionaries(
    {
        "code": st.none() | texts.filter(bool),
        "setAside": st.lists(texts.filter(bool), max_size=2),
        "solved": st.booleans(),
        "passed": st.none() | texts.filter(bool),
    }
)
marks = st.dictionaries(st.sampled_from(["lstm.cell", "gru.count"]), st.sampled_from(["0r1:100", "0r2:70", "0o1:0"]))


@st.composite
def notebooks(draw):
    written = {"forecast-notes": draw(notes), "shapes-text": draw(texts), "code.rnn": draw(sheets)}
    made = notebook("가", marks=draw(marks), **written)
    made["stored"]["code.rnn"]["version"] = 2
    made["shelved"]["cell/mine"] = {"version": 1, "data": {"code": draw(texts)}}
    for entry in [*made["stored"].values(), *made["shelved"].values()]:
        entry["at"] = draw(st.integers(0, 2))
    return made


def merged(mine, theirs, **options):
    changes = merge(mine, theirs, **options)
    return {**mine, **{part: mine[part] | changes[part] for part in ("stored", "shelved")}}


def data(made, name):
    return made["stored"][name]["data"]


def points(made):
    return {question: mark["points"] for question, mark in read(data(made, "progress")).marks.items()}


def codes(sheet):
    return {sheet["code"], sheet["passed"], *sheet["setAside"]} - {None}


@given(notebooks(), notebooks())
def test_a_merge_drops_no_text_code_or_mark_and_a_second_one_adds_nothing(mine, theirs):
    both = merged(mine, theirs)
    for one in (mine, theirs):
        assert data(one, "shapes-text").strip() in data(both, "shapes-text")
        assert all(text.strip() in data(both, "forecast-notes")[k] for k, text in data(one, "forecast-notes").items())
        assert codes(data(one, "code.rnn")) <= codes(data(both, "code.rnn"))
        assert data(both, "code.rnn")["solved"] >= data(one, "code.rnn")["solved"]
        assert one["shelved"]["cell/mine"]["data"] in [entry["data"] for entry in both["shelved"].values()]
        assert all(points(both)[question] >= earned for question, earned in points(one).items())
    again = merged(both, theirs)
    assert data(again, "shapes-text").strip() == data(both, "shapes-text").strip()
    assert (codes(data(again, "code.rnn")), len(again["shelved"])) == (
        codes(data(both, "code.rnn")),
        len(both["shelved"]),
    )


@given(notebooks(), notebooks())
def test_undo_restores_what_was_and_spares_what_was_done_since(mine, theirs):
    changes = merge(mine, theirs)["stored"]
    now = json.loads(json.dumps(mine["stored"] | changes))
    now["forecast-notes"]["data"]["later"] = "나중 글"
    replaced = {name: mine["stored"][name] for name in changes}
    undone = {"stored": now | undo(replaced, changes, now)}
    assert data(undone, "forecast-notes") == {**data(mine, "forecast-notes"), "later": "나중 글"}
    for name in ("shapes-text", "code.rnn"):
        assert data(undone, name) == data(mine, name)
    assert points(undone) == points(mine)


def test_a_finished_text_replaces_its_draft_and_one_character_replaces_nothing():
    def question(home, school):
        mine = notebook(**{"forecast-notes": {"question": home}})
        mine["stored"]["forecast-notes"]["at"] = 9
        theirs = notebook(**{"forecast-notes": {"question": school}})
        return data(merged(mine, theirs), "forecast-notes")["question"], merge(mine, theirs)["kept_both"]

    assert question("서울은", "서울은 더워질까?") == ("서울은 더워질까?", 0)
    assert question("ㅁ", "서울은 더워질까?") == ("ㅁ / 서울은 더워질까?", 1)


def test_undo_takes_out_mistakes_that_came_with_no_new_mark():
    mine, theirs = (notebook(marks={"gru.count": "0r2:70"}, slips={"gru.count": made}) for made in ([], ["no_bias"]))
    changes = merge(mine, theirs)["stored"]
    assert undo(mine["stored"], changes, mine["stored"] | changes)["answers"]["data"] == data(mine, "answers")


@pytest.mark.parametrize("damage", [None, 7, "text", []])
def test_a_whole_entry_replaces_a_damaged_one_however_new(damage):
    mine, theirs = notebook(**{"forecast-notes": damage}), notebook(**{"forecast-notes": {"question": "왜?"}})
    mine["stored"]["forecast-notes"]["at"] = 9
    assert data(merged(mine, theirs), "forecast-notes") == {"question": "왜?"}


def test_the_first_guess_stands():
    guesses = [{"predictions": {"lstm.a": {"guess": guess, "actual": None}}} for guess in ("first", "second")]
    older, newer = (notebook(**one) for one in guesses)
    newer["stored"]["predictions"]["at"] = 9
    for pair in ((older, newer), (newer, older)):
        assert data(merged(*pair), "predictions")["lstm.a"]["guess"] == "first"


def test_graded_marks_stay_out_and_a_classmates_notebook_is_refused():
    theirs = notebook("김 하늘", marks={"gru.gate": "0r1:100"}, lessons=["gru"])
    assert merge(notebook("김하늘"), lab.read(as_file(theirs)), graded=True)["stored"] == {}
    with pytest.raises(Refusal) as caught:
        merge(notebook("김바다"), theirs)
    assert caught.value.code == "handin.someone_else"


def test_a_file_keeps_its_assignment_and_one_damaged_entry_costs_no_other():
    sent = notebook("가", lessons=["gru"], **{"shapes-text": "글"})
    sent["stored"] |= {
        "a/b": {"version": 1, "data": 1},
        "predictions": 7,
        "progress": {"version": 1, "data": "GL1;5;/lstm.cell=0r1:100/gru.ga"},
    }
    opened = lab.read(as_file({**sent, "saved": 1e18}))
    assert (opened["damaged"], opened["saved"]) == (["a/b", "predictions", "progress"], 0)
    both = merged(notebook(), opened)
    assert (data(both, "shapes-text"), points(both)) == ("글", {"lstm.cell": 100})
    assert data(both, "assignment") == {"lessons": ["gru"]}
