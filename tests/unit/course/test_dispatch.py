import contextlib
import json
import re
import string
import sys
from pathlib import Path

import numpy as np
import pytest

import gatelab
from gatelab.course import dispatch
from gatelab.course.bridge import CALLS
from gatelab.errors import Refusal
from gatelab.messages import catalogue


@pytest.fixture
def ask(monkeypatch):
    """Runs a function through the dispatcher to its end, and gives the replies."""

    def run(function, attachments=None, **arguments):
        replies = []
        monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
        later = json.dumps({"rest": ["not_here_yet", "encodings.not_here_yet"], "course": ["/not/here.toml"]})
        dispatcher = dispatch.Dispatcher(lambda _, text: replies.append(json.loads(text)), later)
        monkeypatch.setitem(CALLS, "stepper.probe", function)
        more = dispatcher.begin(1, "stepper.probe", json.dumps(arguments), attachments or {})
        while more:
            more = dispatcher.advance(1)
        assert dispatcher.jobs == {}
        return replies

    return run


def test_a_call_takes_arguments_and_bytes_and_gives_plain_data(ask):
    replies = ask(
        lambda data, scale: np.array(list(data)) * scale, {"a": memoryview(b"\1\2")}, data={"$file": "a"}, scale=3
    )
    assert replies == [{"result": [3, 6]}]


def test_a_file_is_held_for_later_calls_until_it_is_dropped(monkeypatch):
    seen = []
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    monkeypatch.setitem(CALLS, "stepper.probe", lambda files: seen.extend(files))
    dispatcher = dispatch.Dispatcher(lambda *_: None)
    for attachments in ({"a": memoryview(b"12")}, {}, {"a": None}):
        dispatcher.begin(1, "stepper.probe", '{"files": [{"$file": "a"}]}', attachments)
    assert seen == [b"12", b"12", {"$file": "a"}]
    assert seen[0] is seen[1]


def test_a_job_hands_over_its_progress_even_when_it_then_fails(ask):
    def job():
        yield from (1, None, 2)
        raise Refusal("area.name", limit=3)

    *progress, end = ask(job)
    assert [item for reply in progress for item in reply["progress"]] == [1, 2]
    assert end == {"refusal": {"code": "area.name", "values": {"limit": 3}}}


def test_a_job_runs_in_slices(ask, monkeypatch):
    def job():
        yield from "ab"
        return "end"

    monkeypatch.setattr(dispatch, "SLICE_SECONDS", 0)
    assert ask(job) == [{"progress": ["a"]}, {"progress": ["b"]}, {"progress": []}, {"result": "end"}]


def test_nan_never_crosses(ask):
    def yields_nan():
        yield float("nan")

    def returns_nan():
        yield
        return np.float32("nan")

    for function in (lambda: [float("inf")], yields_nan, returns_nan):
        assert list(ask(function)[-1]) == ["crash"]


def test_the_part_that_holds_a_missing_file_is_named(ask):
    def goes_on_without():
        yield
        with contextlib.suppress(Exception):
            __import__("not_here_yet")

    assert ask(lambda: __import__("not_here_yet")) == [{"missing": "rest", "name": "not_here_yet"}]
    assert ask(goes_on_without)[-1]["missing"] == "rest"
    assert ask(lambda: b"a".decode("not_here_yet"))[0]["missing"] == "rest"
    assert ask(Path("/not/here.toml").read_text)[0]["missing"] == "course"
    assert list(ask(lambda: __import__("not_anywhere"))[0]) == ["crash"]


def test_deeply_nested_arguments_are_refused():
    replies = []
    dispatcher = dispatch.Dispatcher(lambda _, text: replies.append(json.loads(text)))
    dispatcher.begin(1, "stepper.read", '{"characters":' + "[" * 3000 + "]" * 3000 + "}", {})
    assert replies[0]["refusal"]["code"] == "json.too_deep"


LIBRARY = Path(gatelab.__file__).parent
MESSAGES = {
    f"{file.stem}.{name}": words
    for file in (LIBRARY / "messages").glob("*.toml")
    for name, words in catalogue(file).items()
}


def test_every_message_has_both_languages_with_the_same_plain_slots():
    def slots(sentence):
        return {(name, form) for _, name, form, _ in string.Formatter().parse(sentence) if name}

    for code, words in MESSAGES.items():
        assert re.search("[가-힣]", words["ko"]) or not re.search("[a-z]{3}", words["ko"]), code
        assert slots(words["ko"]) == slots(words["en"]), code
        assert not any(form for _, form in slots(words["en"])), f"the page cannot format {code}"


def test_every_refusal_has_words():
    source = "".join(file.read_text(encoding="utf-8") for file in LIBRARY.rglob("*.py"))
    codes = set(re.findall(r'Refusal\(\s*"([\w.]+)"', source))
    assert len(codes) > 5
    assert codes - set(MESSAGES) == set()
