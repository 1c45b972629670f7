"""What `#/why` draws, and what its words say of that."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.cells import RNN
from gatelab.course import belt
from gatelab.course.gate_learning import lab as gate_learning
from gatelab.course.why import lab as why
from gatelab.course.why import learning
from gatelab.errors import Refusal

SAMPLES = [
    ["열쇠는", "7번", "사물함에", "잘", "넣어", "뒀어", "몇\u00a0번?"],
    ["Locker", "7", "now", "holds", "the", "lab", "key", "Which?"],
]


@pytest.mark.parametrize("words", SAMPLES)
def test_the_story(words):
    chosen, everything = why.read(words, None, None, 1), why.read(words, None, list(range(len(words))), 1)
    assert chosen["rnn"]["left"][-1] < 0.02
    assert chosen["rnn"]["said"] != 7
    assert everything["lstm"]["left"][-1] == pytest.approx(1)
    assert everything["lstm"]["said"] > 7
    assert chosen["lstm"]["said"] == 7
    assert why.read(words, None, None, 0.5)["lstm"]["left"][-1] < 0.04


def test_what_is_left_of_a_word_is_the_gradient_that_reaches_it():
    streams = why.read(SAMPLES[0], None, None, 1)
    xs = np.arctanh(streams["values"])[:, None]
    cell = RNN.from_weights(W=[[1]], U=[[belt.RNN_U]], b=[0])
    nudge = cell.run(xs + 1e-6 * (np.arange(len(xs)) == 1)[:, None]).h - cell.run(xs).h
    np.testing.assert_allclose(streams["rnn"]["left"], nudge[:, 0] / nudge[1, 0], rtol=1e-4)
    assert streams["back"][1] == streams["rnn"]["left"][-1]


@settings(max_examples=50, derandomize=True)
@given(st.lists(st.text(min_size=1), min_size=1, max_size=12), st.none() | st.integers(0, 11), st.floats(0, 1))
def test_any_sentence_is_drawn_and_the_belts_bands_add_up_to_its_answer(words, mark, keep):
    streams = why.read(words, mark, list(range(len(words))), keep)
    lstm = streams["lstm"]
    assert np.isfinite([lstm["layers"], streams["rnn"]["layers"]]).all()
    assert 10 * sum(lstm["layers"][-1]) == pytest.approx(lstm["said"], abs=0.501)
    assert lstm["left"][-1] == pytest.approx(keep ** (len(words) - 1 - streams["mark"]), abs=1e-6)


@pytest.mark.parametrize("count", range(2, why.MOST_WORDS + 1))
def test_the_farther_the_marked_word_is_from_the_end_the_less_the_rnn_keeps(count):
    left = [why.read(["a"] * count, mark, None, 1)["rnn"]["left"][-1] for mark in range(count)]
    assert (np.diff(left) > 0).all()


@pytest.mark.parametrize("count", [0, why.MOST_WORDS + 1])
def test_too_few_or_too_many_words(count):
    with pytest.raises(Refusal, match="12"):
        why.read(["a"] * count, None, None, 1)


@pytest.mark.pyodide_only
@pytest.mark.parametrize("words", SAMPLES)
def test_the_valves_learn_to_open_for_the_digit(words):
    first, *_, last = (frame["lstm"] for frame in learning.train(words))
    assert first["said"] != 7 == last["said"]
    assert first["gates"] == pytest.approx([0.5] * len(words), abs=0.15)
    gates = last["gates"]
    assert gates.pop(1) > 0.7 > 0.2 > max(gates)


@pytest.mark.pyodide_only
@pytest.mark.parametrize("text", ["열쇠는 7번 사물함에 두었어요", "Key 7 opens the lab"])
def test_untrained_it_does_not_happen_to_know_lesson_5s_sentence(text):
    untrained = next(gate_learning.train(gate_learning.SEED))
    assert gate_learning.recall(untrained["weights"], list(text))["right"] is False
