import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.notebook import lab
from gatelab.course.quiz import bank
from gatelab.errors import Refusal
from unit.notebooks import COURSE, RELEASE_1_CODE, as_file, notebook, progress_code, thirty

QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "seed", "questions", "slips", "guess", "code", "lstm.cell"]), inner)
    ),
    max_leaves=6,
)


def work_of(content):
    return lab.listing(lab.read(content))["work"]


def test_a_release_1_code_opens_even_when_a_messenger_wrapped_it():
    wrapped = "\ufeff" + "\r\n ".join(RELEASE_1_CODE[at : at + 20] for at in range(0, len(RELEASE_1_CODE), 20))
    marks = work_of(wrapped.encode())["marks"]
    assert marks["lstm.cell"] == {"round": 0, "attempts": 2, "state": "right", "points": 70}
    assert len(marks) == RELEASE_1_CODE.count("=") - RELEASE_1_CODE.count("=0o0:0") == 2


def test_the_lessons_that_count_have_the_questions_of_release_1():
    """A further question would lower every stored score, and undo completions. It belongs in a new lesson."""
    assert {name for lesson in COURSE for name in bank.ids_of(lesson)} == {
        part.partition("=")[0] for part in RELEASE_1_CODE.split("/")[1:-1]
    }


def test_the_code_holds_what_it_says_and_nothing_written():
    original = thirty()[0]
    code = lab.code(original)
    whole, short = work_of(as_file(original)), work_of(code.encode())
    assert len(code) < 1000
    assert short == {**whole, "writing": [], "code": [{"name": "rnn", "code": "", "solved": True}]}
    assert b"SUM" not in zlib.decompress(base64.urlsafe_b64decode(code[5:] + "=="))


@QUICK
@given(st.data())
def test_a_code_that_was_cut_or_changed_is_never_misread(data):
    code = lab.code(thirty()[3])
    at = data.draw(st.integers(5, len(code) - 2))
    for bad in (code[:at], code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]):
        try:
            assert lab.read(bad.encode()) == lab.read(code.encode())
        except Refusal as refusal:
            assert refusal.code == "handin.damaged_code"


@QUICK
@given(st.sampled_from(["student", "answers", "predictions", "code.rnn", "forecast-notes", "shapes-text"]), ANY_JSON)
def test_an_entry_of_any_shape_spoils_no_other(name, data):
    document = notebook("가", marks={"lstm.cell": "0r1:100"}, **{name: data})
    for content in (as_file(document), lab.code(document).encode()):
        work = work_of(content)
        assert lab.marks(work)["lessons"]["lstm"]["score"] == 20


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "handin.foreign"),
        (b"date,value", "handin.foreign"),
        (b"GL2;anything", "handin.newer_code"),
        (RELEASE_1_CODE.replace(":70", ":99").encode(), "handin.damaged_code"),
        (progress_code("GL1;1;/gru.gate=0r1:101").encode(), "handin.damaged_code"),
        (b"GLH1." + base64.urlsafe_b64encode(zlib.compress(b" " * 5_000_000)), "handin.damaged_code"),
        (as_file(notebook())[:-9], "stored.unreadable"),
        (as_file({**notebook(), "version": 2}), "stored.newer"),
        (as_file({**notebook(), "stored": None}), "stored.damaged"),
        (json.dumps({"format": "gatelab-project"}).encode(), "stored.damaged"),
        (b'{"format": "gatelab-notebook", "stored": ' + b"[" * 3000 + b"]" * 3000 + b"}", "stored.unreadable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_cause(content, code):
    with pytest.raises(Refusal) as caught:
        lab.read(content)
    assert caught.value.code == code
