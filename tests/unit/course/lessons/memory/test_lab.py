"""Lesson 7's questions to the networks of a race, and what the lesson says of their answers."""

import json

import numpy as np
import pytest

from gatelab.course.lessons.memory import lab as memory
from gatelab.course.race import lab as race
from gatelab.errors import Refusal
from gatelab.jobs import finish
from gatelab.tasks.memory import PASS_MARK, STEPS, WORDS

DEFAULT, SHORT = race.usual_rules(), race.usual_rules(distance=5)
NAMES = list("abcdefghijkl")


def sentence(opener="jokingly", verdict="good", fillers=None):
    return {"opener": opener, "verdict": verdict, "fillers": fillers}


def test_a_words_gradient_is_that_of_the_lead_in_score():
    reply = memory.ask(SHORT, None, sentence(fillers=[3]))
    network = race.untrained("gru", SHORT, np.float64)
    nudges = 1e-6 * np.eye(3 * WORDS).reshape(-1, 3, WORDS)
    x = np.eye(WORDS)[reply["sentence"]]
    slopes = np.diff(network.predict(x + nudges) - network.predict(x - nudges)) / 2e-6
    sizes = np.linalg.norm(slopes.reshape(3, -1), axis=1)
    np.testing.assert_allclose(reply["answers"]["gru"]["gradients"], sizes, rtol=1e-5)


@pytest.mark.parametrize(("fillers", "trained"), [([], False), ([0, 7, 1, 2], True), (None, True), ([7] * 200, False)])
def test_any_length_is_answered_and_other_lengths_are_flagged(fillers, trained):
    reply = memory.ask(SHORT, None, sentence(fillers=fillers))
    assert reply["trained_length"] is trained
    assert json.dumps(reply, allow_nan=False)
    assert len(memory.gates(SHORT, "rnn", None, sentence(fillers=fillers), NAMES)["flipped"][0]) == len(
        reply["sentence"]
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: memory.ask(DEFAULT, None, sentence(fillers=[8])),
        lambda: memory.ask(DEFAULT, None, sentence(fillers=[0] * 201)),
    ],
)
def test_refusals(call):
    with pytest.raises(Refusal):
        call()


@pytest.mark.pyodide_only
def test_what_the_lesson_says_of_the_default_race():
    result = finish(race.run(DEFAULT, STEPS))
    last, weights = result["scores"][-1], result["weights"]
    assert last["passed_at"]["rnn"] is None
    assert 0.4 < last["accuracy"]["rnn"] < 0.6
    assert min(last["accuracy"]["lstm"], last["accuracy"]["gru"]) > PASS_MARK

    for verdict in ("good", "bad"):
        replies = [memory.ask(DEFAULT, weights, sentence(opener, verdict)) for opener in ("jokingly", "sincerely")]
        assert len({reply["answers"]["rnn"]["liked"] for reply in replies}) == 1
        for reply in replies:
            rnn, lstm, gru = reply["answers"].values()
            assert lstm["right"] and gru["right"]
            assert reply["fainter"] == pytest.approx(lstm["gradients"][0] / rnn["gradients"][0])
            assert rnn["trace"][-2] < 1e-6 < 1 < min(lstm["trace"][-2], gru["trace"][-2])
            assert rnn["gradients"][0] < 1e-6 * rnn["gradients"][-1]

    gates = memory.gates(DEFAULT, "lstm", weights["lstm"], sentence(), NAMES)
    unit, values = gates["unit"], gates["walk"]["values"]
    assert np.median(values["f"][unit]) > 0.8
    assert values["c"][unit][-2] * gates["flipped"][unit][-2] < 0
