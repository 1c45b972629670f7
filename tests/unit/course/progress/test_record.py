import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.progress.marks import is_begun
from gatelab.course.progress.merge import merge
from gatelab.course.progress.record import Progress, read, read_code
from gatelab.errors import Refusal

QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)
VERSION_1 = "GL1;123456789;gru/gru.blend=0r2:70/gru.budget=0s2:0/gru.count=1o1:40/gru.gate=0r1:100/90sx"
MARKS = st.fixed_dictionaries(
    {
        "round": st.integers(0, 2),
        "attempts": st.integers(0, 3),
        "state": st.sampled_from(["open", "right", "shown"]),
        "points": st.sampled_from([0, 40, 100]),
    }
).filter(is_begun)


@st.composite
def progresses(draw):
    found = Progress(
        draw(st.integers(1, 2)), "gru", draw(st.dictionaries(st.sampled_from(["a.x", "a.y", "b.x"]), MARKS))
    )
    for question in found.marks:
        found.answers[question] = {
            **found.answer_to(question),
            "slips": draw(st.lists(st.sampled_from("pq"), max_size=3)),
        }
    return found


def test_the_first_release_s_record_is_written_back_as_it_was():
    assert read_code(VERSION_1).code() == VERSION_1


def test_damage_costs_only_the_damaged_part_but_a_pasted_code_is_refused_whole():
    whole = read(VERSION_1)
    for text, lost in [(VERSION_1.replace("0s2", "0?2"), "gru.budget"), (VERSION_1[:-6], "gru.gate")]:
        assert read(text).damaged
        assert read(text).marks == {question: mark for question, mark in whole.marks.items() if question != lost}
        with pytest.raises(Refusal):
            read_code(text)
    answers = whole.stored()["answers"]
    answers["questions"]["gru.gate"]["seed"] = 10**22
    answers["questions"]["gru.blend"]["slips"] = ["flipped"]
    found = read("??" + VERSION_1, answers)
    assert (found.seed, found.answers["gru.gate"]["seed"]) == (123456789, 123456789)
    assert found.mistakes == {"gru.blend": ["flipped"]}
    assert [read(data, data).damaged for data in (None, "", 5, [], {"seed": []}, "x")] == [False] * 2 + [True] * 4


@QUICK
@given(progresses(), progresses())
def test_a_merge_keeps_the_best_points_and_every_mistake_and_can_be_repeated(a, b):
    merged = merge(a, b)
    assert read(**merged.stored()) == merged == merge(merged, b) == merge(merged, merged)
    assert merged.marks.keys() == a.marks.keys() | b.marks.keys()
    for question, mark in merged.marks.items():
        copies = [copy for copy in (a, b) if question in copy.marks]
        assert mark["points"] == max(copy.marks[question]["points"] for copy in copies)
        assert set(merged.answers[question]["slips"]) == {m for copy in copies for m in copy.answers[question]["slips"]}
        place = (merged.answers[question]["seed"], mark["round"], mark["state"])
        assert place in [
            (c.answers[question]["seed"], c.marks[question]["round"], c.marks[question]["state"]) for c in copies
        ]
